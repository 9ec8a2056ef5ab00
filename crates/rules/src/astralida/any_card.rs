use std::{fmt, str::FromStr};

use super::Card;
use crate::{UnknownId, serde_as_text, zodiac::Planet};

/// One of the box's hundred cards. Its id is the planet's or the aspect card's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AnyCard {
    Planet(Planet),
    Aspect(Card),
}

impl AnyCard {
    /// The ten planet cards, then the 90 aspect cards.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Planet::ALL.into_iter().map(Self::Planet).chain(Card::all().map(Self::Aspect))
    }

    /// In planet order. A planet's own card has it twice.
    pub const fn planets(self) -> (Planet, Planet) {
        match self {
            Self::Planet(planet) => (planet, planet),
            Self::Aspect(card) => card.planets(),
        }
    }
}

impl From<Planet> for AnyCard {
    fn from(planet: Planet) -> Self {
        Self::Planet(planet)
    }
}

impl From<Card> for AnyCard {
    fn from(card: Card) -> Self {
        Self::Aspect(card)
    }
}

impl fmt::Display for AnyCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Planet(planet) => planet.fmt(f),
            Self::Aspect(card) => card.fmt(f),
        }
    }
}

impl FromStr for AnyCard {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        id.parse().map(Self::Planet).or_else(|_| id.parse().map(Self::Aspect))
    }
}

serde_as_text!(AnyCard);
