//! The tarot's faces, which are drawn in `public/tarot.svg`.

use leptos_meta::Title;
use rules::sympathia::{Card, Face};
use ui::{assets::asset, language::locale, prelude::*};

use super::book::card_name;

#[component]
pub fn Tarot(card: Card) -> impl IntoView {
    let suit = match card.face() {
        Face::Trump(_) => None,
        Face::Minor(_, suit) => Some(suit.id()),
    };
    let href = asset(&format!("tarot.svg#{}", card.id()));
    view! {
        <span class="tarot" data-suit=suit>
            <svg viewBox="0 0 100 124" aria-hidden="true"><use href=href/></svg>
            <span class="tarot-name">{card_name(card)}</span>
        </span>
    }
}

pub fn keywords(card: Card) -> String {
    content::sympathia::tarot(locale(), card).keywords.join(", ")
}

/// A hand too large to read on a phone makes two fans.
#[component]
pub fn Fan(cards: Vec<Card>) -> impl IntoView {
    const WIDEST: usize = 5;
    let card =
        |(place, card): (usize, Card)| view! { <li style=format!("--place:{place}")><Tarot card/></li> };
    let fan = |cards: &[Card]| {
        let (style, cards) =
            (format!("--cards:{}", cards.len()), Vec::from_iter(cards.iter().copied().enumerate().map(card)));
        view! { <ul class="tarot-fan" style=style>{cards}</ul> }
    };
    let row = if cards.len() > WIDEST { cards.len().div_ceil(2) } else { WIDEST };
    Vec::from_iter(cards.chunks(row).map(fan))
}

/// The whole deck, for anybody to read.
#[component]
pub fn DeckPage() -> impl IntoView {
    let entry = |card| view! { <li><Tarot card/><small>{keywords(card)}</small></li> };
    view! {
        <Title text=t!("story-deck")/>
        <section class="page">
            <h1>{t!("story-deck")}</h1>
            <p class="prose">{t!("story-deck-about")}</p>
            <ul class="grid tarot-deck">{Card::all().map(entry).collect_view()}</ul>
        </section>
    }
}
