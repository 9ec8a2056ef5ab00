//! Finished games, and what they add up to for each player.

use serde::{Deserialize, Serialize};

use crate::{
    Timestamp,
    tables::{BotLevel, GameKind, TableId},
};

named_enum! {
    /// How a game ended for one player. A shared win is a win.
    pub enum Verdict {
        Won = "won",
        Lost = "lost",
    }
}

/// A search of one's own finished games. Whatever is left out or empty matches every game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct Search {
    pub game: Option<GameKind>,
    /// An account's name, a bot's level, or a name at a shared device or in an imported record.
    pub opponent: Option<String>,
    /// The planet that you started with.
    #[cfg_attr(feature = "openapi", param(value_type = Option<String>))]
    pub planet: Option<rules::zodiac::Planet>,
    #[cfg_attr(feature = "openapi", param(inline))]
    pub result: Option<Verdict>,
    /// The first day, `YYYY-MM-DD` in UTC.
    pub from: Option<String>,
    /// The last day.
    pub to: Option<String>,
    /// The last game of the page before.
    #[cfg_attr(feature = "openapi", param(value_type = Option<String>))]
    pub after: Option<TableId>,
}

/// What anyone may know of a member.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Profile {
    pub name: String,
    /// None until the first rated game.
    pub rating: Option<Rating>,
    /// The rating after each of the latest rated games, earliest first.
    pub ratings: Vec<RatingPoint>,
    pub results: Vec<Tally>,
    /// The highest rung of the ladder that they have beaten.
    pub highest_bot: Option<BotLevel>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Rating {
    pub points: i32,
    pub games: u32,
    /// Too few games stand behind it to rank with the others.
    pub provisional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RatingPoint {
    pub points: i32,
    pub at: Timestamp,
}

/// A player's finished standard games of one kind, in one role.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Tally {
    pub game: GameKind,
    /// The starting planet, or `narrator`.
    pub role: Option<String>,
    pub played: u32,
    pub won: u32,
    /// Cards taken, or aspects won.
    pub score: u32,
}

/// A line of the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Leader {
    pub name: String,
    pub rating: Rating,
}
