//! Games that people write: seats that change hands, consent to show the result, and how far a player has read.

use serde::Serialize;

use super::Player;
use crate::Timestamp;

named_enum! {
    /// How seats that were given up are offered.
    pub enum SeatOffer {
        /// To whoever has the link, who can also read the table.
        Link = "link",
        /// To anybody, in the lobby too.
        Lobby = "lobby",
    }
}

/// The seats of a running game that newcomers could take.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Vacancy {
    pub seats: Vec<usize>,
    pub offer: Option<SeatOffer>,
    /// The key of the offer's link, for those who are still playing.
    pub invite: Option<String>,
    /// The offers that the viewer may make.
    pub may_offer: Vec<SeatOffer>,
}

/// Somebody whose seat a newcomer has taken.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Predecessor {
    pub player: Player,
    /// The number of the event by which the newcomer took it.
    pub until: u32,
}

/// Whether a finished game is on show, as one of its authors sees it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Showing {
    pub shown: bool,
    pub you_agree: bool,
    /// All its authors are guests, and one must sign up first.
    pub needs_member: bool,
    /// The other authors who have not agreed.
    pub waiting_for: Vec<Player>,
}

/// Where a player stopped reading on their last visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ReadingMark {
    /// The number of the first event that they had not seen.
    pub event: u32,
    pub at: Timestamp,
}
