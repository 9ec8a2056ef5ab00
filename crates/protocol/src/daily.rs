//! The daily game: one deal a day, the same for everybody.

use jiff::civil::Date;
use serde::Serialize;

use crate::{
    Timestamp,
    tables::{BotLevel, TableId},
};

pub const ROUNDS: u16 = 12;

/// One day's game as a viewer sees it. It has no field for the seed, or for anybody's turns.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DailyGame {
    /// In UTC.
    #[cfg_attr(feature = "openapi", schema(value_type = String, format = Date))]
    pub date: Date,
    /// A game must be finished before this to be ranked.
    pub ends_at: Timestamp,
    pub bot: BotLevel,
    /// The SHA-256 of the seed that all the day's tables share.
    pub commitment: String,
    /// How many members are ranked.
    pub players: u32,
    /// The best hundred of them.
    pub standings: Vec<DailyStanding>,
    /// Where `master` would have come.
    pub master: Placed,
    /// Where the viewer's game stands, or would if they signed up. None unless it was finished in time.
    pub you: Option<Placed>,
    /// The viewer's one try at this day.
    pub attempt: Attempt,
}

/// How a game ended for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = DailyScore))]
pub struct Score {
    pub cards: u32,
    /// The purse, and 1000 for each planet.
    pub wealth: u32,
    /// Those who resigned rank below all the others.
    pub resigned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = DailyPlace))]
pub struct Placed {
    /// From 1. Equal scores share a place.
    pub place: u32,
    #[serde(flatten)]
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DailyStanding {
    pub name: String,
    #[serde(flatten)]
    pub placed: Placed,
    /// Null while the day's games are secret.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub table: Option<TableId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = DailyAttempt))]
#[serde(tag = "state", rename_all = "kebab-case")]
pub enum Attempt {
    #[default]
    NotBegun,
    Playing {
        #[cfg_attr(feature = "openapi", schema(value_type = String))]
        table: TableId,
    },
    Finished {
        #[cfg_attr(feature = "openapi", schema(value_type = String))]
        table: TableId,
        score: Score,
        /// Against the day's bot.
        won: bool,
        /// On its own day.
        in_time: bool,
    },
}

/// A viewer's try at one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct DatedAttempt {
    pub date: Date,
    #[serde(flatten)]
    pub attempt: Attempt,
}

/// Where a viewer stands today.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub today: Attempt,
    /// The days running, up to today or yesterday, whose games they played to the end in time.
    pub streak: u32,
    pub best_streak: u32,
}
