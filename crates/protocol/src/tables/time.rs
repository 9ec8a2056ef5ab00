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
        /// Whatever is in the player's [`TimeBank`].
        Bank = "bank",
    }
}

impl TurnLimit {
    /// Whether the players are expected to stay at the table.
    pub fn is_live(self, bank: Option<TimeBank>) -> bool {
        self == Self::Live || bank.is_some_and(TimeBank::is_live)
    }
}

/// Time that a player keeps from turn to turn, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TimeBank {
    /// What each player starts with.
    pub reserve: u32,
    /// Added after each of their turns.
    pub increment: u32,
    /// The most that they can have.
    pub cap: u32,
}

impl TimeBank {
    pub const LONGEST_LIVE_CAP: u32 = 3 * 60 * 60;

    pub const fn is_live(self) -> bool {
        self.cap <= Self::LONGEST_LIVE_CAP
    }
}

/// The time of a player who is awaited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TurnClock {
    pub since: Timestamp,
    /// With holidays, weekends, pauses, gifts of time and the site's downtime already added.
    pub deadline: Option<Timestamp>,
    /// The viewer may give this player more time.
    pub may_extend: bool,
    /// The viewer may start the seven-day clock, as this player has idled for 30 days with no limit.
    pub may_hurry: bool,
}

/// A span in which a clock stands still, such as a holiday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Absence {
    pub starts_at: Timestamp,
    pub ends_at: Timestamp,
}

impl Absence {
    /// The end of the one that is in progress.
    pub fn until(all: &[Self], now: Timestamp) -> Option<Timestamp> {
        all.iter().find(|away| (away.starts_at..away.ends_at).contains(&now)).map(|away| away.ends_at)
    }
}

/// An account's own holiday allowance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Holiday {
    /// The end of the holiday in progress.
    pub until: Option<Timestamp>,
    /// How long a holiday that began now could be. Those begun within any 365 days have thirty between them.
    pub days_left: u32,
    /// Those that have yet to begin, earliest first.
    pub booked: Vec<Absence>,
}
