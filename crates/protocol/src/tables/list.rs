//! A player's list of their unfinished games.

use serde::{Deserialize, Serialize};

use super::GameKind;

pub const MAX_TABLE_NAME_LENGTH: usize = 60;

named_enum! {
    /// The order within each of the list's parts: your moves, challenges, running games and open tables.
    #[derive(Default)]
    pub enum ListOrder {
        /// The nearest deadline first, and games put off for later last.
        #[default]
        Urgency = "urgency",
        /// The latest move first.
        Activity = "activity",
        Newest = "newest",
        /// By your own name for the table, or else by a player's.
        Name = "name",
    }
}

named_enum! {
    #[derive(Default)]
    pub enum ListFilter {
        #[default]
        All = "all",
        YourMove = "your-move",
        Waiting = "waiting",
        Challenges = "challenges",
        UnreadChat = "unread-chat",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(default)]
pub struct ListQuery {
    #[cfg_attr(feature = "openapi", param(inline))]
    pub sort: ListOrder,
    #[cfg_attr(feature = "openapi", param(inline))]
    pub show: ListFilter,
    #[cfg_attr(feature = "openapi", param(inline))]
    pub game: Option<GameKind>,
    /// A part of your name for a table, or of a player's.
    pub search: String,
    /// How many games to pass over, for a later page.
    pub skip: u32,
}

/// What one player has set for one table. No other sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct OwnSettings {
    pub name: Option<String>,
    /// Only its reminders are mailed, pushed or posted.
    pub muted: bool,
    /// It is at the back of the list until it moves on.
    pub later: bool,
}
