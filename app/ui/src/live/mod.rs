//! Keeps a page up to date.
//!
//! A page has one WebSocket, whatever its islands. It carries only hints that something has changed, and each
//! island then fetches its own view afresh, so nothing can be missed or doubled.

mod badge;
mod follower;
mod health;
mod pending;
mod regions;
mod socket;

pub use badge::{Badge, count_unread};
pub use health::ConnectionNotice;
use leptos::prelude::*;
#[cfg(feature = "ssr")]
pub use pending::Pending;
pub use pending::renew_while_pending;
use protocol::{AppError, live::Hint, rooms::RoomId, tables::TableId};
pub use regions::{LiveRegions, renew_regions, yield_to_forms};
use serde::{Deserialize, Serialize};
pub use socket::connect_if_followed;

/// What an island wants to hear of.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Topic {
    /// A table and its game.
    Table(TableId),
    /// A table, who is present at it, and the viewer's other games.
    Company(TableId),
    Chat(TableId),
    /// A tournament, a class, or a table on its big screen.
    Room(RoomId),
    /// The viewer's games and inbox.
    Games,
    /// The open tables, and the viewer's games.
    Lobby,
}

impl Topic {
    fn hears(self, hint: Hint) -> bool {
        match (self, hint) {
            (_, Hint::Resync)
            | (Self::Company(_) | Self::Games | Self::Lobby, Hint::Table(_))
            | (Self::Games | Self::Lobby, Hint::News)
            | (Self::Lobby, Hint::Lobby) => true,
            (Self::Table(followed), Hint::Table(id))
            | (Self::Company(followed), Hint::Presence(id))
            | (Self::Room(followed), Hint::Room(id) | Hint::Table(id))
            | (Self::Chat(followed), Hint::Chat(id)) => followed == id,
            _ => false,
        }
    }
}

/// Calls `refetch` whenever the topic may have changed, and after every break in the connection.
///
/// Calls never overlap, and one that cannot reach the site is made again. Call this once, in an island's body;
/// on the server it does nothing.
pub fn follow<F>(topic: Topic, refetch: impl Fn() -> F + 'static)
where
    F: Future<Output = Result<(), AppError>> + 'static,
{
    if cfg!(feature = "hydrate") {
        follower::add(topic, Box::new(move || Box::pin(refetch())));
        socket::widen(topic);
    }
}

/// Has the table's followers fetch again now, without waiting for the socket to say so.
pub fn refresh(table: TableId) {
    follower::tell(Hint::Table(table));
}

/// The key of the invitation by which the browser came to this page.
pub fn invite() -> Option<String> {
    let query = location().search().ok()?;
    query.split(['?', '&']).find_map(|pair| pair.strip_prefix("invite=")).map(str::to_owned)
}

/// Whether the page is in a tab that the player can see.
fn is_in_sight() -> bool {
    !document().hidden()
}
