//! What a live connection carries: only word that something changed, never the thing itself.

use std::{fmt, str::FromStr};

use crate::{rooms::RoomId, tables::TableId};

/// Tells a page what to fetch again. On the wire it is a word and perhaps an id: `chat 0f3k9w2m7a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hint {
    /// The table that the page follows has changed, or one of the viewer's own.
    Table(TableId),
    Chat(TableId),
    Presence(TableId),
    /// The tournament or the class that the page follows has changed.
    Room(RoomId),
    /// The viewer's inbox has changed.
    News,
    /// The list of open tables has changed.
    Lobby,
    /// Anything may have changed. Every connection starts with this.
    Resync,
}

impl Hint {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Table(_) => "table",
            Self::Chat(_) => "chat",
            Self::Presence(_) => "presence",
            Self::Room(_) => "room",
            Self::News => "news",
            Self::Lobby => "lobby",
            Self::Resync => "resync",
        }
    }

    pub const fn table(self) -> Option<TableId> {
        match self {
            Self::Table(id) | Self::Chat(id) | Self::Presence(id) => Some(id),
            Self::Room(_) | Self::News | Self::Lobby | Self::Resync => None,
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (*self, self.table()) {
            (Self::Room(id), _) | (_, Some(id)) => write!(f, "{} {id}", self.name()),
            _ => f.write_str(self.name()),
        }
    }
}

impl FromStr for Hint {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (name, id) = text.split_once(' ').unwrap_or((text, ""));
        let candidates: &[Self] = match id.parse() {
            Ok(id) => &[Self::Table(id), Self::Chat(id), Self::Presence(id), Self::Room(id)],
            Err(_) => &[Self::News, Self::Lobby, Self::Resync],
        };
        candidates.iter().copied().find(|hint| hint.name() == name).ok_or(())
    }
}

/// The WebSocket of pages: `/live?table=ID&room=ID&invite=KEY&lobby=true`, each part optional.
pub const SOCKET_PATH: &str = "/live";

/// Sent in place of a hint after this many silent seconds, so that a page can tell a dead connection.
pub const KEEP_ALIVE: (&str, u64) = ("ping", 25);
