//! Astralida's hundred cards.

use i18n::Locale;
use rules::{astralida::Card, zodiac::Planet};
use serde::Deserialize;

use crate::translated::{ById, Texts, Translated};

/// What is printed on a card.
#[derive(Debug, Deserialize)]
pub struct CardText {
    pub title: String,
    /// One paragraph of 50 to 90 words.
    pub text: String,
}

pub fn planet(locale: Locale, planet: Planet) -> &'static CardText {
    static PLANETS: Texts<ById<CardText>> = Texts::new(|| Translated::parse("cards/planets"));
    &PLANETS.get(locale)[planet.id()]
}

pub fn aspect(locale: Locale, card: Card) -> &'static CardText {
    static ASPECTS: Texts<ById<CardText>> = Texts::new(|| Translated::parse("cards/aspects"));
    &ASPECTS.get(locale)[&card.id()]
}
