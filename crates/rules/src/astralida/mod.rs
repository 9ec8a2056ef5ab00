//! Astralida: move planets round the zodiac, settle the aspects that form, and work through them for cards.
//!
//! A game is a [`Position`] and the [`Event`]s played on it.
//!
//! ```
//! use rules::astralida::{Deal, Event, Options, Phase, Position};
//! use rules::dice::Seed;
//!
//! let seed = Seed::new([1; 32]);
//! let mut position = Position::new(Options::default(), &Deal::new(&seed, 2)?.setup)?;
//! while !position.is_over() {
//!     let die = position.next_die(&seed);
//!     let event = match (position.phase(), position.to_move()) {
//!         (Phase::Turn, Some(seat)) => Event::Turn { seat, die, turn: position.legal_turns(die).last().unwrap() },
//!         _ => Event::Houses { die },
//!     };
//!     position.play(event)?;
//! }
//! assert_eq!(position.round(), 24);
//! assert!(!position.winners().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_card;
mod aspect;
mod card;
mod event;
mod legal;
mod options;
mod order;
mod outcome;
mod placement;
mod play;
mod position;
mod reader;
mod record;
mod refusal;
mod score;
mod setup;
mod sky;
mod standings;
mod stored;

pub use any_card::AnyCard;
pub use aspect::{Aspect, AspectKind, Character};
pub use card::{Card, CardSet};
pub use event::{Event, EventType, Turn};
pub use legal::Choice;
pub use options::Options;
pub use order::Order;
pub use outcome::{Flip, Move, Outcome, Party, Payment};
pub use placement::{Cause, Placement};
pub use position::{Phase, Player, Position};
pub use record::Record;
pub use refusal::{Invalid, Refusal};
pub use score::{Score, Token};
pub use setup::{Deal, Setup, Throw};
pub use sky::Sky;
pub use standings::{SeatSummary, Standing, Summary};

/// The game's money.
pub type Astralirs = u32;

pub use crate::Seat;

pub const MIN_SEATS: usize = 2;
pub const MAX_SEATS: usize = 9;
/// What a free planet costs, and what an owned one adds to a seat's wealth.
pub const PLANET_PRICE: Astralirs = 1000;
/// The first round in which an aspect may be worked through.
pub const FIRST_WORKING_ROUND: u16 = 4;
/// The missed deadline in a row that resigns a player.
pub const MISSES_TO_RESIGN: u8 = 3;
