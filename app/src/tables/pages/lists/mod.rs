//! Lists of tables: a player's own, and the lobby.

mod emblem;
mod filter;
mod lobby;
mod mine;
mod tile;

pub use emblem::Emblem;
pub use lobby::{LobbyPage, WaysToPlay};
pub use mine::{MyGamesPage, NextGamePage, unfinished};
pub use tile::{offer, shelf, tile};
