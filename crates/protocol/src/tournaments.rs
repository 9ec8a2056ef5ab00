//! Tournaments: several games at many tables, with standings.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    rooms::{Member, RoomId},
    tables::{BotLevel, GameKind, GameOptions, NewTable, Status, TableId, TurnLimit},
};

pub const GAMES: RangeInclusive<u32> = 1..=20;
pub const MAX_BOTS: usize = 8;
/// Meets the odd player at tables of two, and plays a seat that the organiser gives to a bot.
pub const STAND_IN: BotLevel = BotLevel::Yardstick;

#[derive(Clone, Debug)]
pub struct NewTournament {
    pub name: String,
    pub games: u32,
    pub same_deal: bool,
    /// The organiser starts each game.
    pub by_hand: bool,
    /// Anybody can find it, enter it and watch it.
    pub listed: bool,
    /// The terms of every table. Its `seats` are the most that one may have.
    pub table: NewTable,
}

/// A table's place in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub tournament: RoomId,
    /// From 1.
    pub game: u32,
}

/// A tournament as one viewer sees it. It has no field for a seed, or for anybody's turns.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Tournament {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub id: RoomId,
    /// Empty once its organiser's account has been deleted.
    pub name: String,
    pub status: Status,
    /// The game in play, from 1: before the start the first, and between games the one that has ended.
    pub game: u32,
    pub games: u32,
    pub table_size: u8,
    pub same_deal: bool,
    pub by_hand: bool,
    pub listed: bool,
    pub paused: bool,
    pub table: TableTerms,
    pub is_organiser: bool,
    /// Only for the organiser.
    pub invite: Option<String>,
    pub you: Option<Member>,
    /// Your table, while you are playing at it.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub your_table: Option<TableId>,
    /// Those of `game`.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
    pub tables: Vec<TableId>,
    /// The same tables, with who sits at each.
    pub seating: Vec<SeatedTable>,
    /// The table on the big screen.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub featured: Option<TableId>,
    /// Best first.
    pub standings: Vec<TournamentStanding>,
    /// For the organiser: latecomers, and those who went before playing.
    pub outside: Vec<Member>,
}

impl Tournament {
    pub fn is_between_games(&self) -> bool {
        self.status == Status::Playing && self.seating.iter().all(|table| table.is_over)
    }

    pub fn player(&self, number: u32) -> Option<&Member> {
        self.standings.iter().map(|line| &line.player).find(|player| player.number == number)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TableTerms {
    pub game: GameKind,
    pub turn_limit: TurnLimit,
    #[serde(serialize_with = "as_object")]
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    pub options: GameOptions,
}

fn as_object<S: serde::Serializer>(options: &GameOptions, serializer: S) -> Result<S::Ok, S::Error> {
    options.read::<serde_json::Value>().map_err(serde::ser::Error::custom)?.serialize(serializer)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SeatedTable {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub id: TableId,
    /// From 1.
    pub number: u32,
    /// The players' numbers, by seat. 0 is the bot that meets an odd player.
    pub players: Vec<u32>,
    pub is_over: bool,
    pub may_watch: bool,
    /// For the organiser, while it runs.
    pub progress: Option<TableProgress>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TableProgress {
    pub round: u32,
    pub rounds: u32,
    /// The numbers of the players whom it awaits.
    pub awaiting: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentStanding {
    /// From 1. Those who tie on points, wins, score and reserve share a place.
    pub place: u32,
    #[serde(flatten)]
    pub player: Member,
    pub points: u32,
    pub wins: u32,
    /// Cards, in all.
    pub score: u32,
    /// Wealth, in all.
    pub reserve: u32,
    /// The points of each game so far, from 0 to 100. Null for one that was missed or has not ended.
    pub games: Vec<Option<u32>>,
}

named_enum! {
    pub enum OrderKind {
        /// The first game, or the next.
        Start = "start",
        Pause = "pause",
        Resume = "resume",
        /// At one `table`, or at all.
        MoreTime = "more-time",
        /// Makes the game in play the last.
        Finish = "finish",
        /// Enters a bot of this `level`.
        AddBot = "add-bot",
        Admit = "admit",
        Remove = "remove",
        /// A bot plays the rest of this `player`'s game.
        SeatBot = "seat-bot",
        /// Ranks this `table` as it stands.
        EndTable = "end-table",
        /// Puts this `table` on the big screen, or with none the standings.
        Feature = "feature",
    }
}

/// Something that the organiser does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Order {
    pub action: OrderKind,
    /// A player's `number`.
    pub player: Option<u32>,
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub table: Option<TableId>,
    pub level: Option<BotLevel>,
}

impl From<OrderKind> for Order {
    fn from(action: OrderKind) -> Self {
        Self { action, player: None, table: None, level: None }
    }
}
