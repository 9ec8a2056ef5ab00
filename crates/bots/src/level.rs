use std::{fmt, str::FromStr};

use rules::{
    UnknownId,
    astralida::{Position, Turn},
    dice::Die,
};
use serde::{Deserialize, Serialize};

use crate::{
    chance::Chance,
    search::Search,
    simple::{novice, yardstick},
    styles::{adept, buyer, hoarder, spoiler},
};

/// The rungs of the ladder, from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Novice,
    Hoarder,
    Buyer,
    Spoiler,
    Yardstick,
    Adept,
    Master,
}

impl Level {
    pub const ALL: [Self; 7] =
        [Self::Novice, Self::Hoarder, Self::Buyer, Self::Spoiler, Self::Yardstick, Self::Adept, Self::Master];

    pub const fn id(self) -> &'static str {
        ["novice", "hoarder", "buyer", "spoiler", "yardstick", "adept", "master"][self as usize]
    }

    /// The bot's turn for the seat to move, or `None` if no turn is awaited. The same `seed` gives the same turn.
    pub fn choose(self, position: &Position, die: Die, seed: u64) -> Option<Turn> {
        self.choose_by(position, die, &mut Chance::new(seed))
    }

    #[inline]
    pub(crate) fn choose_by(self, position: &Position, die: Die, chance: &mut Chance) -> Option<Turn> {
        match self {
            Self::Novice => novice(position, die, chance),
            Self::Hoarder => hoarder(position, die, chance),
            Self::Buyer => buyer(position, die, chance),
            Self::Spoiler => spoiler(position, die, chance),
            Self::Yardstick => yardstick(position, die, chance),
            Self::Adept => adept(position, die, chance),
            Self::Master => Search::MASTER.choose(position, die, chance),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Level {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        let named = Self::ALL.into_iter().find(|level| level.id().eq_ignore_ascii_case(id.trim()));
        named.ok_or(UnknownId("bot: choose novice, hoarder, buyer, spoiler, yardstick, adept or master"))
    }
}
