use serde::{Deserialize, Serialize};

use crate::zodiac::{Dignity, House, Planet, Sign};

/// Where a planet stands, which decides all that it brings to an aspect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub planet: Planet,
    pub sign: Sign,
    pub house: House,
    pub flipped: bool,
}

/// Why a planet doubles an aspect, or why it is in exile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Sign(Planet, Sign),
    House(Planet, House),
    /// Only ever a cause of exile.
    Flipped(Planet),
}

impl Placement {
    pub const fn dignity(self) -> Dignity {
        self.planet.dignity(self.sign)
    }

    /// The sign's alone: neither a house nor a flip changes it.
    pub const fn strength(self) -> u8 {
        self.dignity().strength()
    }

    /// The sign and the house, where they are this planet's domicile.
    pub fn domiciles(self) -> impl Iterator<Item = Cause> {
        self.places(Dignity::Domicile)
    }

    /// Each reason for which the planet is in exile.
    pub fn exiles(self) -> impl Iterator<Item = Cause> {
        self.places(Dignity::Exile).chain(self.flipped.then_some(Cause::Flipped(self.planet)))
    }

    pub fn in_exile(self) -> bool {
        self.exiles().next().is_some()
    }

    fn places(self, dignity: Dignity) -> impl Iterator<Item = Cause> {
        let Self { planet, sign, house, .. } = self;
        let by_sign = (planet.dignity(sign) == dignity).then_some(Cause::Sign(planet, sign));
        let by_house = (planet.dignity(house.sign()) == dignity).then_some(Cause::House(planet, house));
        by_sign.into_iter().chain(by_house)
    }
}
