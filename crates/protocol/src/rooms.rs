//! What people gather in by a short code: a tournament, a class or a table.

use serde::{Deserialize, Serialize};

use crate::{
    Timestamp,
    tables::{BotLevel, Occupant, TableId},
};

/// Made and written as a table's. A table's own room has the table's id.
pub type RoomId = TableId;

pub const MAX_ROOM_NAME_LENGTH: usize = 80;
pub const MAX_MEMBERS: usize = 250;

named_enum! {
    pub enum RoomKind {
        Tournament = "tournament",
        Class = "class",
        Table = "table",
    }
}

named_enum! {
    pub enum MemberState {
        In = "in",
        /// Came after the start, and is yet to be admitted.
        Waiting = "waiting",
        Withdrawn = "withdrawn",
        Removed = "removed",
    }
}

/// A tournament's player, or a class's pupil.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = RoomMember))]
pub struct Member {
    /// From 1, in the order of arrival.
    pub number: u32,
    /// As at a table: a bot goes by its level, a guest by their nickname or `guest`, and namesakes are numbered.
    pub name: String,
    pub namesake: Option<u8>,
    pub occupant: Occupant,
    pub bot: Option<BotLevel>,
    pub state: MemberState,
    pub yours: bool,
}

/// A way in: a code to read out, and the link that it stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct JoinCode {
    /// Nine digits.
    pub code: String,
    pub expires_at: Timestamp,
    /// For a QR code.
    pub path: String,
}

/// What a room's host has to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RoomKeys {
    /// Null once nobody more can come in.
    pub join_code: Option<JoinCode>,
    /// The path of the big screen. At a table, only its host is given it.
    pub screen: Option<String>,
}

/// Where a code or an invitation leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Entrance {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub id: RoomId,
    pub kind: RoomKind,
    /// Empty for a table.
    pub name: String,
    pub invite: Option<String>,
    /// Whose place it hands to a new device.
    pub hands_over: Option<Member>,
    /// The viewer has a place there already.
    pub is_inside: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RoomSummary {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub id: RoomId,
    pub kind: RoomKind,
    pub name: String,
    pub members: u32,
    pub is_host: bool,
    pub created_at: Timestamp,
    pub finished_at: Option<Timestamp>,
}
