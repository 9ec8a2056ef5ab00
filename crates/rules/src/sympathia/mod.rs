//! Sympathia, the storytelling game.
//!
//! A [`Story`] is the position: small, secrets included, and moved by [`Event`]s. A [`Chronicle`] is
//! what everybody may read of those events, and a [`Record`] is the file that holds them. A [`Replay`]
//! writes the chronicle, from the start or from a [`Bookmark`].

mod action;
mod aspect;
mod bookmark;
mod character;
mod chronicle;
mod command;
mod day;
mod deck;
mod excerpt;
mod leaving;
mod play;
mod reading;
mod record;
mod refusal;
mod replay;
mod setup;
mod stake;
mod story;
mod summary;
mod tally;
mod tarot;
mod text;
mod writing;

pub use aspect::{Aspect, AspectId, winners};
pub use bookmark::{Bookmark, Outline};
pub use character::{Character, Colour, Emblem};
pub use chronicle::{Chronicle, Entry, Hold, Loss, Passage, Persona, Scene};
pub use command::{Command, Event, Strike};
pub use day::{Day, Phase, YEARS};
pub use deck::{Draw, FULL_HAND};
pub use excerpt::Excerpt;
pub use play::Effects;
pub use record::Record;
pub use refusal::Refusal;
pub use replay::Replay;
pub use setup::{ASPECTS_TO_WIN, DAYS_PER_TURN, LONE_PLAYER, Narrator, Options, Premise, Setup};
pub use stake::{Claim, Ground, Side};
pub use story::{Player, Step, Story};
pub use summary::{SeatSummary, Summary};
pub use tally::{Item, Outcome, STRIKES_A_SIDE, Tally, UNRULED_FREE_POINTS, Verdict};
pub use tarot::{Card, Face, Rank, Suit};
pub use text::Limit;
pub use writing::Chapter;

/// A seated Narrator has the last.
pub use crate::Seat;
