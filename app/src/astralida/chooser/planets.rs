use leptos::ev::PointerEvent;
use rules::{
    astralida::{Character, Outcome},
    zodiac::{Planet, PlanetSet},
};
use ui::{
    glyphs::{Glyph, Symbol},
    prelude::*,
    words::{self, Notion},
};

use crate::astralida::{Choice, Draft};

/// One tile for each planet that could move.
#[component]
pub fn Planets(
    draft: Draft,
    name: &'static str,
    legend: String,
    planets: Memo<PlanetSet>,
    /// With fewer planets than this, they are not shown.
    fewest: usize,
) -> impl IntoView {
    let picked = Memo::new(move |_| {
        let Choice { planet, free, .. } = draft.choice();
        [planet, free].into_iter().flatten().find(|&picked| planets.get().contains(picked))
    });
    let is_hidden = Signal::derive(move || planets.get().len() < fewest);
    let help = Notion::Prospect.key();
    // For where the tiles must fit two rows.
    let columns = move || format!("--columns:{}", planets.get().len().div_ceil(2));
    view! {
        <fieldset class="chooser-planets" data-field=name style=columns hidden=move || is_hidden.get()>
            <legend class="eyebrow" data-brief=t!("play-pick-brief", field = name)>{legend}</legend>
            <a class="term chooser-help" href=help.clone() data-term=help aria-label=t!("play-prospect-help")>"?"</a>
            {keyed(move || planets.get(), |&planet| planet, move |planet| view! { <Tile draft name planet picked is_hidden/> })}
        </fieldset>
    }
}

#[component]
fn Tile(
    draft: Draft,
    name: &'static str,
    planet: Planet,
    picked: Memo<Option<Planet>>,
    is_hidden: Signal<bool>,
) -> impl IntoView {
    let prospect =
        Memo::new(move |_| if is_hidden.get() { None } else { draft.trying(planet).map(Prospect::of) });
    let is_picked = move || picked.get() == Some(planet);
    let hover = move |event: PointerEvent, planet| {
        if event.pointer_type() == "mouse" {
            draft.hovered.set(planet);
        }
    };
    view! {
        <label class="tile" class:leads={move || prospect.get().is_some_and(|prospect| prospect.cards > 0)} on:pointerenter=move |event| hover(event, Some(planet)) on:pointerleave=move |event| hover(event, None)>
            <input
                type="radio"
                name=name
                value=planet.id()
                required
                checked=is_picked
                prop:checked=is_picked
                on:change=move |_| {
                    draft.hovered.set(None);
                    draft.pick(planet);
                }
            />
            <span class="tile-name"><Glyph of=planet/><span>{words::planet(planet)}</span></span>
            {dynamic(move || prospect.get().map(Prospect::view))}
        </label>
    }
}

/// What a pick would earn, cost and open up.
#[derive(Clone, Copy, PartialEq)]
struct Prospect {
    earned: u32,
    paid: u32,
    cards: usize,
    planets: usize,
}

impl Prospect {
    fn of(outcome: Outcome) -> Self {
        let count = |is_open: &dyn Fn(Planet) -> bool| {
            Planet::ALL.into_iter().filter(|&other| is_open(other)).count()
        };
        Self {
            earned: outcome.earned(),
            paid: outcome.paid(),
            cards: count(&|other| outcome.can_work(other).is_ok()),
            planets: count(&|other| outcome.can_buy(other).is_ok()),
        }
    }

    fn view(self) -> impl IntoView {
        let Self { earned, paid, cards, planets } = self;
        let figure = |character: Character, amount| {
            (amount > 0).then(|| view! { <b class=character.id()>{words::change(character, amount)}</b> })
        };
        let opening =
            |symbol: Symbol, count| (count > 0).then(|| view! { <span><Glyph of=symbol/>{count}</span> });
        view! {
            <span class="visually-hidden">
                {t!("play-prospect", earned = earned, paid = paid, cards = cards, planets = planets)}
            </span>
            <span class="tile-figures" aria-hidden="true">
                {figure(Character::Harmonious, earned)}
                {figure(Character::Tense, paid)}
                {(earned + paid == 0).then_some("0")}
            </span>
            <span class="tile-openings" aria-hidden="true">
                {opening(Symbol::CARD, cards)}
                {opening(Symbol::PLANET, planets)}
            </span>
        }
    }
}
