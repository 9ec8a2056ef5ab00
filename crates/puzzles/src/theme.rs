use std::str::FromStr;

use rules::{
    UnknownId,
    astralida::{Flip, Outcome, Position},
};
use serde::{Deserialize, Serialize};

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// The fullest purse.
    Earn,
    /// The least paid out.
    Pay,
    /// A card.
    Card,
    /// The fullest purse, where a house's doubling decides which turn that is.
    House,
    /// A token turned back, and then the fullest purse.
    Exile,
    /// A planet.
    Buy,
    /// The game, on its last turn.
    Win,
}

impl Theme {
    /// In the order in which a newcomer meets them.
    pub const ALL: [Self; 7] =
        [Self::Earn, Self::Pay, Self::Card, Self::House, Self::Exile, Self::Buy, Self::Win];

    pub const fn id(self) -> &'static str {
        ["earn", "pay", "card", "house", "exile", "buy", "win"][self as usize]
    }

    /// How well a turn does what is asked, given the position that it leaves. None if it does not do it at all.
    pub(crate) fn merit(self, turn: &Outcome, after: &Position) -> Option<i64> {
        let purse = i64::from(turn.purse_after);
        match self {
            Self::Earn | Self::House => Some(purse),
            Self::Pay => Some(purse - i64::from(turn.earned())),
            Self::Card => turn.worked.map(|_| 0),
            Self::Exile => (turn.flip == Some(Flip::Restored)).then_some(purse),
            Self::Buy => turn.turn.buy.map(|_| 0),
            Self::Win => (after.winners() == [turn.seat]).then_some(0),
        }
    }
}

impl FromStr for Theme {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        let named = Self::ALL.into_iter().find(|theme| theme.id().eq_ignore_ascii_case(id.trim()));
        named.ok_or(UnknownId("theme"))
    }
}
