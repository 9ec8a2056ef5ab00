//! Lists of tables: a player's own, and the lobby.

mod emblem;
mod lobby;
mod mine;
mod tile;

pub use emblem::Emblem;
pub use lobby::{LobbyPage, WaysToPlay};
pub use mine::{MyGamesPage, NextGamePage, unfinished, unread_chats};
