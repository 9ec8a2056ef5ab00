//! What the players of a running game can agree on.

use serde::Serialize;

use crate::Timestamp;

named_enum! {
    pub enum Motion {
        /// Stops every clock. Moves can still be made.
        Pause = "pause",
        /// Ends a pause at once, where one player alone would have to give a day's notice.
        Resume = "resume",
        /// Ends the game with no result.
        CallOff = "call-off",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Proposal {
    pub motion: Motion,
    /// Seats, the proposer's first.
    pub agreed: Vec<usize>,
    pub yet_to_answer: Vec<usize>,
    pub expires_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Pause {
    pub since: Timestamp,
    /// Null until somebody has given notice.
    pub until: Option<Timestamp>,
}
