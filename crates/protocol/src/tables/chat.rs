use serde::{Deserialize, Serialize};

use super::TableId;
use crate::Timestamp;

/// How many messages are read at once.
pub const CHAT_PAGE: u16 = 200;
pub const MAX_CHAT_LENGTH: usize = 1_000;
pub const MAX_NOTE_LENGTH: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ChatMessage {
    /// Counts the table's messages from 1.
    pub number: u32,
    /// Empty for a guest, and None once the account is deleted.
    pub author: Option<String>,
    pub yours: bool,
    /// None if the operator has hidden it.
    pub text: Option<String>,
    pub at: Timestamp,
}

/// Points at something that a player wrote, so that it can be reported and hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TextRef {
    Chat {
        table: TableId,
        number: u32,
    },
    Event {
        table: TableId,
        number: u32,
    },
    /// What the host wrote when making the table.
    Premise {
        table: TableId,
    },
}

impl TextRef {
    pub const fn table(self) -> TableId {
        let (Self::Chat { table, .. } | Self::Event { table, .. } | Self::Premise { table }) = self;
        table
    }
}
