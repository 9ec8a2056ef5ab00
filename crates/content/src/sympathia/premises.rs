//! Stories that a table can start in a minute.

use i18n::Locale;
use jiff::civil::Date;
use rules::sympathia::Character;
use serde::Deserialize;

use crate::translated::{Texts, Translated};

#[derive(Debug, Deserialize)]
pub struct Premise {
    /// The same in every language.
    pub id: String,
    pub title: String,
    pub first_day: Date,
    pub text: String,
    /// In the same order in every language.
    pub characters: [Character; 6],
}

#[derive(Deserialize)]
struct Shelf {
    premises: Vec<Premise>,
}

/// By first day, the earliest first.
pub fn premises(locale: Locale) -> &'static [Premise] {
    static SHELF: Texts<Shelf> = Texts::new(|| Translated::parse("sympathia/premises"));
    &SHELF.get(locale).premises
}

pub fn premise(locale: Locale, id: &str) -> Option<&'static Premise> {
    premises(locale).iter().find(|premise| premise.id == id)
}
