//! Sympathia, the storytelling game.

mod phase;
mod tarot;

pub use phase::Phase;
pub use tarot::{Card, Face, Rank, Suit};
