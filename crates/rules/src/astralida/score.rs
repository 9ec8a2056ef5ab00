//! Scoring by table look-ups. The tables are built at compile time from the rules in `aspect`.

use super::{AspectKind, Astralirs, Card, Character, Sky};
use crate::{
    table::table,
    zodiac::{Cell, Dignity, Planet, PlanetSet},
};

/// A planet's strength, domiciles and exiles in fields of one word, so that one addition sums two planets.
type Force = u16;

const DOMICILE: Force = 1 << 4;
const EXILE: Force = 1 << 7;

const fn dignity(planet: usize, cell: usize) -> Dignity {
    Planet::ALL[planet].dignity(Cell::wrapping(cell).sign())
}

/// By planet, and by steps from the ascendant.
static HOUSE_FORCE: [[Force; Cell::COUNT]; 10] = table!([0; Cell::COUNT]; 10, |planet| {
    table!(0; Cell::COUNT, |steps| match dignity(planet, steps) {
        Dignity::Domicile => DOMICILE,
        Dignity::Exile => EXILE,
        _ => 0,
    })
});

/// By planet and cell. A sign gives what its house does, and strength.
static SIGN_FORCE: [[Force; Cell::COUNT]; 10] = table!([0; Cell::COUNT]; 10, |planet| {
    table!(0; Cell::COUNT, |cell| HOUSE_FORCE[planet][cell] + dignity(planet, cell).strength() as Force)
});

/// By the steps between two planets. Only those that make an aspect are ever looked up.
static KIND: [AspectKind; Cell::COUNT] = table!(AspectKind::Conjunction; Cell::COUNT, |steps| {
    match AspectKind::between(Cell::wrapping(0), Cell::wrapping(steps)) {
        Some(kind) => kind,
        None => AspectKind::Conjunction,
    }
});

/// Whether two cells are in aspect. Rows are padded to a power of two, which spares a bounds check.
static IN_ASPECT: [[bool; 64]; Cell::COUNT] = table!([false; 64]; Cell::COUNT, |cell| {
    table!(false; 64, |other| AspectKind::between(Cell::wrapping(cell), Cell::wrapping(other)).is_some())
});

/// By kind of aspect and its two planets.
static CARD: [[[Card; 10]; 10]; 5] = {
    const BLANK: Card = Card::of_pair(Planet::Sun, Planet::Moon, Character::Tense);
    table!([[BLANK; 10]; 10]; 5, |kind| table!([BLANK; 10]; 10, |from| table!(BLANK; 10, |to| {
        let (from, to) = (Planet::ALL[from], Planet::ALL[to]);
        Card::of_pair(from, to, AspectKind::ALL[kind].character(from, to))
    })))
};

/// By kind, character and summed force, with any number of exiles counted as one. Negative if tense.
static GAIN: [[[i16; 256]; 2]; 5] = table!([[0; 256]; 2]; 5, |kind| table!([0; 256]; 2, |character| {
    table!(0; 256, |force| {
        let (character, force) = (Character::ALL[character], force as Force);
        let base = AspectKind::ALL[kind].base((force % DOMICILE) as u8);
        let value = character.value(base, (force % EXILE / DOMICILE) as u32, force >= EXILE) as i16;
        if matches!(character, Character::Tense) { -value } else { value }
    })
}));

/// A planet on a cell, ready for scoring.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    planet: Planet,
    cell: Cell,
    force: Force,
}

/// An aspect's worth without its reasons: the quick twin of [`Aspect`](super::Aspect).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub card: Card,
    /// The value, negative if the aspect is tense.
    pub gain: i32,
    pub in_exile: bool,
}

impl Score {
    /// What working through the aspect costs.
    #[inline]
    pub const fn price(self) -> Astralirs {
        2 * self.gain.unsigned_abs()
    }
}

impl Token {
    #[inline]
    pub const fn in_exile(self) -> bool {
        self.force >= EXILE
    }

    #[inline]
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The score of two tokens that are known to be in aspect.
    #[inline]
    pub fn score(self, other: Self) -> Score {
        let kind = KIND[self.cell.steps_to(other.cell)].index();
        let card = CARD[kind][self.planet.index()][other.planet.index()];
        let force = self.force + other.force;
        let in_exile = force >= EXILE;
        let gain =
            GAIN[kind][card.character().index()][usize::from(force % EXILE + EXILE * Force::from(in_exile))];
        Score { card, gain: gain.into(), in_exile }
    }
}

impl Sky {
    #[inline]
    pub fn token(&self, planet: Planet) -> Token {
        self.token_at(planet, self.cells[planet], self.flipped.contains(planet))
    }

    /// The token as it would be on another cell.
    #[inline]
    pub fn token_at(&self, planet: Planet, cell: Cell, flipped: bool) -> Token {
        let by_sign = SIGN_FORCE[planet.index()][cell.index()];
        let by_house = HOUSE_FORCE[planet.index()][self.ascendant.steps_to(cell)];
        Token { planet, cell, force: by_sign + by_house + EXILE * Force::from(flipped) }
    }

    /// The planets in aspect to a cell, or on it.
    #[inline]
    pub fn aspecting(&self, cell: Cell) -> PlanetSet {
        let cells = &IN_ASPECT[cell.index()];
        PlanetSet::from_fn(|planet| cells[self.cells[planet].index() % 64])
    }
}
