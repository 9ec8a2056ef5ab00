use serde::{Deserialize, Serialize};

use super::{Astralirs, Card, Cause, Placement};
use crate::{
    id_enum,
    zodiac::{Cell, Planet},
};

id_enum! {
    /// The five angles that count.
    pub enum AspectKind as "aspect" {
        Conjunction = "conjunction",
        Sextile = "sextile",
        Square = "square",
        Trine = "trine",
        Opposition = "opposition",
    }
}

id_enum! {
    /// A harmonious aspect pays and a tense one costs.
    pub enum Character as "character" {
        Harmonious = "harmonious",
        Tense = "tense",
    }
}

impl AspectKind {
    /// The aspect that two cells make, if any.
    #[inline]
    pub const fn between(a: Cell, b: Cell) -> Option<Self> {
        match a.steps_to(b) {
            0 => Some(Self::Conjunction),
            6 | 30 => Some(Self::Sextile),
            9 | 27 => Some(Self::Square),
            12 | 24 => Some(Self::Trine),
            18 => Some(Self::Opposition),
            _ => None,
        }
    }

    pub const fn cells_apart(self) -> u8 {
        [0, 6, 9, 12, 18][self.index()]
    }

    /// Whether the base is the sum of strengths squared, rather than twice the sum.
    #[inline]
    pub const fn squares_the_sum(self) -> bool {
        !matches!(self, Self::Sextile | Self::Opposition)
    }

    /// The base for a sum of two strengths.
    pub(super) const fn base(self, sum: u8) -> Astralirs {
        let sum = sum as Astralirs;
        if self.squares_the_sum() { sum * sum } else { 2 * sum }
    }

    /// The planets matter only to a conjunction.
    #[inline]
    pub const fn character(self, a: Planet, b: Planet) -> Character {
        match self {
            Self::Square | Self::Opposition => Character::Tense,
            Self::Conjunction if a.nature().weight() + b.nature().weight() < 0 => Character::Tense,
            Self::Conjunction | Self::Sextile | Self::Trine => Character::Harmonious,
        }
    }
}

impl Character {
    /// What an aspect of this character pays, or costs if it is tense.
    pub(super) const fn value(self, base: Astralirs, domiciles: u32, in_exile: bool) -> Astralirs {
        match (in_exile, self) {
            (true, Self::Tense) => 0,
            (true, Self::Harmonious) => base,
            (false, _) => base << domiciles,
        }
    }
}

/// An aspect between two planets, with every term of its sum.
///
/// ```
/// use rules::astralida::Sky;
/// use rules::zodiac::{Cell, Planet};
///
/// let mut sky = Sky { ascendant: Cell::wrapping(15), ..Sky::default() };
/// sky.cells[Planet::Jupiter] = Cell::wrapping(24);
///
/// let trine = sky.aspect(Planet::Mars, Planet::Jupiter).unwrap();
/// assert_eq!((trine.base(), trine.doublings().count(), trine.value()), (144, 3, 1152));
/// assert_eq!(trine.card().to_string(), "mars-jupiter-harmonious");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aspect {
    pub kind: AspectKind,
    /// The planet from which the aspect is seen.
    pub from: Placement,
    /// The other planet.
    pub to: Placement,
}

impl Aspect {
    pub const fn character(self) -> Character {
        self.kind.character(self.from.planet, self.to.planet)
    }

    pub const fn base(self) -> Astralirs {
        self.kind.base(self.from.strength() + self.to.strength())
    }

    pub fn in_exile(self) -> bool {
        self.from.in_exile() || self.to.in_exile()
    }

    /// Each reason for which either planet is in exile.
    pub fn exiles(self) -> impl Iterator<Item = Cause> {
        self.from.exiles().chain(self.to.exiles())
    }

    /// The domiciles that double the base: none if either planet is in exile.
    pub fn doublings(self) -> impl Iterator<Item = Cause> {
        let apply = !self.in_exile();
        self.from.domiciles().chain(self.to.domiciles()).filter(move |_| apply)
    }

    /// What the aspect pays, or costs if it is tense.
    pub fn value(self) -> Astralirs {
        self.character().value(self.base(), self.doublings().count() as u32, self.in_exile())
    }

    /// What working through it costs.
    pub fn price(self) -> Astralirs {
        2 * self.value()
    }

    /// The card that working through it gives.
    pub const fn card(self) -> Card {
        Card::of_pair(self.from.planet, self.to.planet, self.character())
    }
}
