use super::Cell;
use crate::id_enum;

id_enum! {
    /// The twelve signs, counter-clockwise from Aries.
    pub enum Sign as "sign" {
        Aries = "aries",
        Taurus = "taurus",
        Gemini = "gemini",
        Cancer = "cancer",
        Leo = "leo",
        Virgo = "virgo",
        Libra = "libra",
        Scorpio = "scorpio",
        Sagittarius = "sagittarius",
        Capricorn = "capricorn",
        Aquarius = "aquarius",
        Pisces = "pisces",
    }
}

id_enum! {
    /// The four elements, which the signs take in turn.
    pub enum Element as "element" {
        Fire = "fire",
        Earth = "earth",
        Air = "air",
        Water = "water",
    }
}

impl Sign {
    pub const fn element(self) -> Element {
        Element::ALL[self.index() % Element::ALL.len()]
    }

    /// The first of the sign's three cells.
    pub const fn first_cell(self) -> Cell {
        Cell::wrapping(self.index() * Cell::PER_SIGN)
    }
}
