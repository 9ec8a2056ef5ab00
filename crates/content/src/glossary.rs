//! A short page for each sign, house, aspect and dignity.

use i18n::Locale;
use rules::{
    astralida::AspectKind,
    zodiac::{Dignity, House, Sign},
};
use serde::Deserialize;

use crate::translated::{ById, Texts, Translated};

#[derive(Debug, Deserialize)]
pub struct Entry {
    pub title: String,
    /// One line, for a tooltip.
    pub gist: String,
    pub paragraphs: Vec<String>,
}

pub fn sign(locale: Locale, sign: Sign) -> &'static Entry {
    static SIGNS: Texts<ById<Entry>> = Texts::new(|| Translated::parse("glossary/signs"));
    &SIGNS.get(locale)[sign.id()]
}

pub fn house(locale: Locale, house: House) -> &'static Entry {
    static HOUSES: Texts<ById<Entry>> = Texts::new(|| Translated::parse("glossary/houses"));
    &HOUSES.get(locale)[&house.number().to_string()]
}

pub fn aspect(locale: Locale, kind: AspectKind) -> &'static Entry {
    static ASPECTS: Texts<ById<Entry>> = Texts::new(|| Translated::parse("glossary/aspects"));
    &ASPECTS.get(locale)[kind.id()]
}

pub fn dignity(locale: Locale, dignity: Dignity) -> &'static Entry {
    static DIGNITIES: Texts<ById<Entry>> = Texts::new(|| Translated::parse("glossary/dignities"));
    &DIGNITIES.get(locale)[dignity.id()]
}
