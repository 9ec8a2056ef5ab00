use rules::astralida::{CardSet, Player, Position, Seat};
use ui::{
    glyphs::{Glyph, Symbol},
    prelude::*,
    words::{self, Explained, Notion, Term},
};

use super::{Names, names::SeatName, reading::CardLink};
use crate::astralida::cards::CardFace;

/// More cards than this would not fit a fan. Unfolding it shows them all.
const FANNED: usize = 9;

/// Everyone's purse, planets and hand.
#[component]
pub fn Seats(
    #[prop(into)] position: Signal<Position>,
    names: Names,
    #[prop(optional, into)] you: Signal<Option<Seat>>,
) -> impl IntoView {
    let seat = move |seat: Seat| {
        let player = Memo::new(move |_| position.read().players()[seat]);
        let is_to_move = move || position.read().to_move() == Some(seat);
        let planets = Memo::new(move |_| (player.read().planets, position.read().sky().flipped));
        let glyphs = move || planets.get().0.iter().map(|of| view! { <Glyph of/> }).collect_view();
        let planets = move || {
            let (planets, flipped) = planets.get();
            let one = |planet| {
                let state =
                    flipped.contains(planet).then(|| view! { " "<small>{t!("wheel-in-exile")}</small> });
                view! { <span><Explained term=Term::Planet(planet)/>{state}</span> }
            };
            planets.iter().map(one).collect_view()
        };
        let cards = Memo::new(move |_| player.read().cards);
        view! {
            <li class="seat" class:you=move || you.get() == Some(seat) data-seat=seat aria-current=move || is_to_move().then_some("true")>
                <p class="seat-head">
                    <SeatName seat names/>
                    <Purse player/>
                </p>
                <p class="seat-planets">
                    {dynamic(planets)}
                    <small hidden=move || player.read().is_playing()>{t!("play-resigned")}</small>
                    <small class="seat-you" hidden=move || you.get() != Some(seat)>{t!("play-you")}</small>
                </p>
                {dynamic(move || hand(cards.get()))}
                <p class="seat-glyphs" aria-hidden="true">{dynamic(glyphs)}</p>
                <p class="seat-count">
                    <span class="visually-hidden">{move || t!("play-cards", count = cards.get().len())}</span>
                    <span aria-hidden="true"><Glyph of=Symbol::CARD/>" "<b>{move || cards.get().len()}</b></span>
                </p>
            </li>
        }
    };
    view! {
        <ol class="seats" aria-label=t!("play-seats")>
            {(0..position.read_untracked().players().len()).map(seat).collect_view()}
        </ol>
    }
}

#[component]
fn Purse(player: Memo<Player>) -> impl IntoView {
    let purse = Memo::new(move |_| player.read().purse);
    let change = Memo::new(move |last: Option<&(u32, i64)>| {
        (purse.get(), last.map_or(0, |&(before, _)| i64::from(purse.get()) - i64::from(before)))
    });
    let float = |(_, change): (u32, i64)| {
        view! { <span class="purse-change" class:tense={change < 0} aria-hidden="true">{words::signed(change)}</span> }
    };
    view! {
        <span class="purse" data-term=Notion::Money.key()>
            <span class="visually-hidden">{move || words::astralirs(purse.get())}</span>
            <span aria-hidden="true"><Glyph of=Symbol::ASTRALIR/>" "<b>{move || words::number(purse.get())}</b></span>
            // Keyed, so that each change is a new element and floats up afresh.
            {keyed(move || Some(change.get()).filter(|change| change.1 != 0), |&change| change, float)}
        </span>
    }
}

fn hand(cards: CardSet) -> AnyView {
    let count = t!("play-cards", count = cards.len());
    if cards.is_empty() {
        return view! { <p class="hand"><small>{count}</small></p> };
    }
    let fanned = cards.len().min(FANNED);
    let in_fan = |(index, card)| view! { <span style=format!("--index:{index}")><CardFace card/></span> };
    let laid_out = |card| view! { <li><CardLink card><CardFace card/></CardLink></li> };
    view! {
        <details class="hand">
            <summary>
                <span class="fan" style=format!("--count:{fanned}") aria-hidden="true">
                    {cards.iter().take(fanned).enumerate().map(in_fan).collect_view()}
                </span>
                <b>{count}</b>
            </summary>
            <ul>{cards.iter().map(laid_out).collect_view()}</ul>
        </details>
    }
}
