//! Cards as they lie on the table. The pictures are files that the browser keeps, so a card costs one `<img>`.

use protocol::routes;
use rules::astralida::AnyCard;
use ui::{prelude::*, words};

/// The card's own page.
pub fn address(card: impl Into<AnyCard>) -> String {
    routes::card(card.into())
}

pub fn picture(card: impl Into<AnyCard>) -> String {
    routes::card_art(card.into(), "svg")
}

/// "Mars", or "Mars–Jupiter, harmonious".
pub fn name(card: AnyCard) -> String {
    match card {
        AnyCard::Planet(planet) => words::planet(planet),
        AnyCard::Aspect(card) => words::card(card),
    }
}

/// As wide as the CSS property `--card-width`. A small one shows its glyphs down its left edge, for a fanned hand.
#[component]
pub fn CardFace(#[prop(into)] card: AnyCard, #[prop(optional, into)] title: Option<String>) -> impl IntoView {
    view! {
        <span class="card-face">
            <img src=picture(card) alt=name(card) loading="lazy"/>
            {title.map(|title| view! { <span class="card-title">{title}</span> })}
        </span>
    }
}

#[component]
pub fn CardBack() -> impl IntoView {
    view! { <span class="card-face"><img src=routes::card_art("back", "svg") alt=""/></span> }
}

/// A card with its text, which is beside it where there is room.
#[component]
pub fn CardReading(#[prop(into)] card: AnyCard, title: String, text: String) -> impl IntoView {
    view! {
        <div class="card-reading">
            <CardFace card title/>
            <div class="stack">
                <a class="eyebrow" href=address(card)>{name(card)}</a>
                <p>{text}</p>
            </div>
        </div>
    }
}
