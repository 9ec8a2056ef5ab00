//! What a card or the day's sky may bear on.

use i18n::Locale;
use rules::{
    sympathia::{Card, Phase},
    zodiac::{Planet, Sign},
};
use serde::Deserialize;

use crate::translated::{ById, Texts, Translated};

#[derive(Debug, Deserialize)]
pub struct TarotText {
    pub name: String,
    pub keywords: Vec<String>,
}

pub fn tarot(locale: Locale, card: Card) -> &'static TarotText {
    static DECK: Texts<ById<TarotText>> = Texts::new(|| Translated::parse("sympathia/tarot"));
    &DECK.get(locale)[&card.id()]
}

#[derive(Deserialize)]
struct Sky {
    planets: ById<Vec<String>>,
    phases: ById<Vec<String>>,
    signs: ById<Vec<String>>,
}

static SKY: Texts<Sky> = Texts::new(|| Translated::parse("sympathia/sky"));

/// Empty for Uranus, Neptune and Pluto, which rule no weekday.
pub fn planet_keywords(locale: Locale, planet: Planet) -> &'static [String] {
    SKY.get(locale).planets.get(planet.id()).map_or(&[], Vec::as_slice)
}

pub fn phase_keywords(locale: Locale, phase: Phase) -> &'static [String] {
    &SKY.get(locale).phases[phase.id()]
}

pub fn sign_keywords(locale: Locale, sign: Sign) -> &'static [String] {
    &SKY.get(locale).signs[sign.id()]
}
