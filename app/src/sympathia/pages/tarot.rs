//! The tarot's faces, composed from the emblems of `public/tarot.svg`.

use leptos::prelude::*;
use leptos_meta::Title;
use rules::sympathia::{Card, Face, Rank};

use super::book::card_name;
use crate::ui::{assets::asset, language::locale};

const NUMERALS: [&str; 22] = [
    "0", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV", "XV",
    "XVI", "XVII", "XVIII", "XIX", "XX", "XXI",
];

/// How many pips each row holds, from the ace to the ten.
const ROWS: [&[u8]; 10] =
    [&[1], &[2], &[1, 2], &[2, 2], &[2, 1, 2], &[2, 2, 2], &[2, 3, 2], &[3, 2, 3], &[3, 3, 3], &[3, 4, 3]];

#[component]
pub fn Tarot(card: Card) -> impl IntoView {
    let (numeral, suit, picture) = match card.face() {
        Face::Trump(number) => (Some(number), None, vec![emblem(&card.id(), 0.0, 22.0, 1.0)]),
        Face::Minor(Rank::Pip(count), suit) => (Some(count), Some(suit.id()), pips(count, suit.id())),
        Face::Minor(court, suit) => {
            let figure = match court {
                Rank::Page => "page",
                Rank::Knight => "knight",
                Rank::Queen => "queen",
                _ => "king",
            };
            (None, Some(suit.id()), vec![emblem(figure, 4.0, 26.0, 1.0), emblem(suit.id(), 17.0, 21.0, 0.95)])
        }
    };
    view! {
        <span class="tarot" data-suit=suit>
            <svg viewBox="-6 -2 112 128" aria-hidden="true">
                {numeral.map(|number| view! { <text x="50" y="13">{NUMERALS[usize::from(number)]}</text> })}
                {picture}
            </svg>
            <span class="tarot-name">{card_name(card)}</span>
        </span>
    }
}

fn emblem(id: &str, x: f32, y: f32, scale: f32) -> AnyView {
    let (href, place) =
        (asset(&format!("tarot.svg#{id}")), format!("translate({x:.1} {y:.1}) scale({scale})"));
    view! { <use href=href transform=place/> }.into_any()
}

fn pips(count: u8, suit: &str) -> Vec<AnyView> {
    let rows = ROWS[usize::from(count) - 1];
    let (scale, across, down) = match count {
        1 => (2.3, 0.0, 0.0),
        2 => (1.45, 48.0, 0.0),
        3 | 4 => (1.15, 46.0, 52.0),
        5 | 6 => (0.9, 52.0, 35.0),
        7..=9 => (0.8, 33.0, 35.0),
        _ => (0.72, 25.0, 35.0),
    };
    let centred = |place: usize, among: usize| place as f32 - (among - 1) as f32 / 2.0;
    let places = rows.iter().enumerate().flat_map(|(row, &pips)| {
        (0..pips.into()).map(move |pip| {
            (50.0 + across * centred(pip, pips.into()), 72.0 + down * centred(row, rows.len()))
        })
    });
    places.map(|(x, y)| emblem(suit, x, y, scale)).collect()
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
