use serde::{Deserialize, Serialize};

use crate::Timestamp;

pub const HOLIDAY_DAYS_A_YEAR: u32 = 30;

named_enum! {
    /// The time that a player has for each turn.
    #[derive(Default)]
    pub enum TurnLimit {
        Live = "2m",
        OneDay = "1d",
        #[default]
        ThreeDays = "3d",
        SevenDays = "7d",
        Unlimited = "none",
    }
}

/// The time of a player who is awaited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TurnClock {
    pub since: Timestamp,
    /// With holidays, gifts of time and the site's downtime already added.
    pub deadline: Option<Timestamp>,
    /// The viewer may give this player more time.
    pub may_extend: bool,
    /// The viewer may start the seven-day clock, as this player has idled for 30 days with no limit.
    pub may_hurry: bool,
}

/// An account's own holiday allowance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Holiday {
    /// The end of the holiday in progress.
    pub until: Option<Timestamp>,
    /// Thirty, less the days of the holidays begun in the last 365 days.
    pub days_left: u32,
}
