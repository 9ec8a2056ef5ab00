//! How a player wants to be told, and to play.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default)]
pub struct Preferences {
    /// As the tz database names it: `Europe/Paris`. Without one, hours and dates are in UTC.
    pub time_zone: Option<String>,
    /// The hour of the one mail a day, from 0 to 23. Without it, news is mailed as it happens.
    pub digest_hour: Option<u8>,
    pub quiet_hours: Option<QuietHours>,
    /// After a move, the page goes on to the next game that awaits you.
    pub straight_to_next: bool,
    /// A turn with only one legal choice plays itself.
    pub play_forced_turns: bool,
}

/// When no mail and no push come. Both are hours from 0 to 23, and the span may cross midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct QuietHours {
    pub from: u8,
    pub until: u8,
}
