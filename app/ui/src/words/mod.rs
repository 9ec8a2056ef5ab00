//! The vocabulary of astrology in the reader's language, in each form that sentences need.

mod term;

use rules::{
    astralida::{AspectKind, Astralirs, Card, Character},
    zodiac::{Cell, Dignity, Element, House, Nature, Planet, Sign},
};
pub use term::{Explained, Notion, Term};

use crate::language::locale;

/// "Moon", as a label.
pub fn planet(planet: Planet) -> String {
    t!("planet-name", planet = planet.id())
}

/// "the Moon", «Луну»: what somebody moves or buys.
pub fn planet_object(planet: Planet) -> String {
    t!("planet-object", planet = planet.id())
}

/// "with the Moon", «с Луной».
pub fn with_planet(planet: Planet) -> String {
    t!("planet-with", planet = planet.id())
}

/// "Mars in Aries", «Марс в Овне».
pub fn planet_in_sign(planet: Planet, sign: Sign) -> String {
    t!("planet-in-sign", planet = planet.id(), sign = sign.id())
}

/// "Mars in house VIII".
pub fn planet_in_house(planet: Planet, house: House) -> String {
    t!("planet-in-house", planet = planet.id(), numeral = house.numeral())
}

pub fn sign(sign: Sign) -> String {
    t!("sign-name", sign = sign.id())
}

/// "Leo 2/3": the second of Leo's three cells.
pub fn cell(cell: Cell) -> String {
    format!("{} {}/{}", sign(cell.sign()), cell.index() % Cell::PER_SIGN + 1, Cell::PER_SIGN)
}

pub fn element(element: Element) -> String {
    t!("element-name", element = element.id())
}

pub fn house(house: House) -> String {
    t!("house-name", numeral = house.numeral())
}

pub fn aspect(kind: AspectKind) -> String {
    t!("aspect-name", aspect = kind.id())
}

pub fn character(character: Character) -> String {
    t!("character-name", character = character.id())
}

pub fn dignity(dignity: Dignity) -> String {
    t!("dignity-name", dignity = dignity.id())
}

pub fn nature(nature: Nature) -> String {
    t!("nature-name", nature = nature.id())
}

/// "Mars–Jupiter, harmonious".
pub fn card(card: Card) -> String {
    let (first, second) = card.planets();
    t!("card-name", first = planet(first), second = planet(second), character = card.character().id())
}

/// "1,152 astralirs", «2 астралиры».
pub fn astralirs(count: Astralirs) -> String {
    t!("astralirs", count = count)
}

/// "1,152".
pub fn number(count: Astralirs) -> String {
    i18n::number(locale(), count)
}

/// What an aspect does to a purse: "+72" if it is harmonious, "−72" if it is tense.
pub fn change(character: Character, amount: Astralirs) -> String {
    signed(i64::from(amount) * if character == Character::Tense { -1 } else { 1 })
}

/// "+72", "−16" or "0".
pub fn signed(change: i64) -> String {
    format!("{}{}", if change > 0 { "+" } else { "" }, i18n::number(locale(), change))
}
