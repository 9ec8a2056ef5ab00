use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Astralirs, Invalid};
use crate::zodiac::{ByPlanet, Planet};

/// What a table chooses before the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Options {
    pub rounds: u16,
    pub purse: Astralirs,
    /// Each planet starts with a purse that makes up for its luck: see [`Options::starting_purse`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub even_planets: bool,
    /// A flipped token also turns back on passing through its domicile.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub short_exile: bool,
}

/// Each planet's starting purse with `even_planets`, in hundredths of the table's purse.
const EVEN_PURSES: ByPlanet<Astralirs> = ByPlanet([50, 30, 120, 80, 130, 80, 140, 140, 100, 150]);
/// The same with `short_exile`, which does nothing for Saturn and Uranus: no die skips their two domiciles.
const EVEN_PURSES_IN_SHORT_EXILE: ByPlanet<Astralirs> =
    ByPlanet([60, 20, 150, 80, 130, 80, 290, 290, 140, 140]);

impl Default for Options {
    fn default() -> Self {
        Self { rounds: 24, purse: 500, even_planets: false, short_exile: false }
    }
}

impl Options {
    pub const ROUNDS: RangeInclusive<u16> = 1..=360;
    /// The lengths that the rulebook offers.
    pub const USUAL_ROUNDS: [u16; 3] = [12, 24, 36];
    pub const PURSE: RangeInclusive<Astralirs> = 0..=1_000_000;

    pub fn check(self) -> Result<Self, Invalid> {
        if !Self::ROUNDS.contains(&self.rounds) {
            Err(Invalid::Rounds)
        } else if !Self::PURSE.contains(&self.purse) {
            Err(Invalid::Purse)
        } else {
            Ok(self)
        }
    }

    /// What the seat that drew `planet` starts with.
    pub fn starting_purse(self, planet: Planet) -> Astralirs {
        let hundredths = match (self.even_planets, self.short_exile) {
            (false, _) => return self.purse,
            (true, false) => EVEN_PURSES[planet],
            (true, true) => EVEN_PURSES_IN_SHORT_EXILE[planet],
        };
        self.purse.saturating_mul(hundredths) / 100
    }

    /// The lowest version of the record that can hold these options.
    pub const fn record_version(self) -> u8 {
        if self.even_planets || self.short_exile { 2 } else { 1 }
    }
}
