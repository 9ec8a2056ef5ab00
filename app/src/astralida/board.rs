use rules::{
    astralida::{Outcome, Position},
    zodiac::{Planet, PlanetSet},
};
use ui::{prelude::*, words::Notion};

use super::Draft;
use crate::astralida::wheel::{AspectLines, Coins, Crowd, Gauge, Owners, Tokens, Wheel};

/// A position on the wheel. A tap points the gauge at a planet, or picks it for the draft.
#[component]
pub fn Board(
    #[prop(into)] position: Signal<Position>,
    /// Shown, and open to taps, while it is a draft for this very position.
    #[prop(optional)]
    draft: Option<Draft>,
    /// A turn to show with arrows where there is no draft, such as a better one.
    #[prop(optional, into)]
    suggested: Signal<Option<Outcome>>,
    /// The turn that has just led to this position, whose coins are seen to move.
    #[prop(optional, into)]
    played: Signal<Option<Outcome>>,
) -> impl IntoView {
    let live_draft = move || {
        draft.filter(|draft| draft.outcome.read().is_some() && draft.position.get() == position.get())
    };
    let preview = Memo::new(move |_| match live_draft() {
        Some(draft) => draft.hovered.get().and_then(|planet| draft.trying(planet)).or(draft.outcome.get()),
        None => suggested.get(),
    });
    let sky = Memo::new(move |_| *position.read().sky());
    let coming_sky = Memo::new(move |_| preview.get().map_or_else(|| sky.get(), |outcome| *outcome.sky()));
    let owners = Memo::new(move |_| Owners::from_fn(|planet| position.read().owner(planet)));
    let moves = Memo::new(move |_| {
        preview.get().into_iter().flat_map(|it| [Some(it.moved), it.free]).flatten().collect()
    });
    // Also while the wheel is still catching up with the draft's position.
    let pickable = Memo::new(move |_| {
        let Some(draft) = draft else { return PlanetSet::EMPTY };
        Some(draft.own_planets()).filter(|own| own.len() > 1).unwrap_or_default() | draft.free_planets()
    });
    let picked = Memo::new(move |_| {
        let choice = live_draft().map(Draft::choice).unwrap_or_default();
        [choice.planet, choice.free].into_iter().flatten().collect::<PlanetSet>()
    });

    let (pointed, crowd) = (RwSignal::new(None::<Planet>), RwSignal::new(PlanetSet::EMPTY));
    let forget = move |_: &_, _: Option<&_>, _| {
        pointed.set(None);
        crowd.set(PlanetSet::EMPTY);
    };
    Effect::watch(move || (sky.get(), picked.get()), forget, false);
    let apex =
        Memo::new(move |_| pointed.get().or_else(|| Some(preview.get().or(played.get())?.turn.planet)));
    let on_pick = move |planet| match draft {
        Some(draft) if (pickable.get_untracked() & !picked.get_untracked()).contains(planet) => {
            draft.pick(planet)
        }
        _ => pointed.update(|pointed| *pointed = Some(planet).filter(|_| *pointed != Some(planet))),
    };
    let on_hover = move |planet| draft.into_iter().for_each(|draft| draft.hovered.set(planet));

    view! {
        <div class="board">
            <Wheel sky label=t!("play-wheel")>
                <Gauge sky=coming_sky apex/>
                <AspectLines sky=coming_sky focus=apex/>
                <Coins paid=played/>
                <Tokens sky owners pickable picked moves crowd on_pick on_hover/>
            </Wheel>
            <Crowd crowd on_pick/>
            <p class="board-round" data-term=Notion::Round.key()>
                <span class="eyebrow">{t!("play-round")}</span>" "
                <span><b>{move || position.read().round()}</b>"/"{move || position.read().options().rounds}</span>
            </p>
            <p class="board-legend" aria-hidden="true">
                <span class="harmonious">{t!("play-legend-pays")}</span>
                <span class="tense">{t!("play-legend-costs")}</span>
            </p>
        </div>
    }
}
