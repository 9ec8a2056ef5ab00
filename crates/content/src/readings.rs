//! What the tradition reads in a birth chart's signs. Each text is two or three sentences.

use i18n::Locale;
use rules::zodiac::{Planet, Sign};

use crate::translated::{ById, Texts, Translated};

/// The texts of Uranus, Neptune and Pluto speak of a generation, since these stay in a sign for years.
pub fn planet_in_sign(locale: Locale, planet: Planet, sign: Sign) -> &'static str {
    static PLANETS: Texts<ById<ById<String>>> = Texts::new(|| Translated::parse("readings/planets"));
    &PLANETS.get(locale)[planet.id()][sign.id()]
}

pub fn ascendant_in_sign(locale: Locale, sign: Sign) -> &'static str {
    static ASCENDANT: Texts<ById<String>> = Texts::new(|| Translated::parse("readings/ascendant"));
    &ASCENDANT.get(locale)[sign.id()]
}
