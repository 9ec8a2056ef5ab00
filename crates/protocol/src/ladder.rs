//! How far a player has climbed the ladder of bots.

use serde::Serialize;

use crate::tables::BotLevel;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Climb {
    /// The strongest bot beaten.
    pub highest: Option<BotLevel>,
    /// The one above it. Null once `master` is beaten.
    pub next: Option<BotLevel>,
    /// Every bot, from the weakest.
    pub rungs: Vec<Rung>,
}

/// A player's games against one bot that count for the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Rung {
    pub bot: BotLevel,
    pub played: u32,
    pub won: u32,
}
