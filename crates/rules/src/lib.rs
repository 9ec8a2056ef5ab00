//! Both games as pure state machines: no I/O, no clock and no ambient randomness.

mod table;

pub mod astralida;
pub mod dice;
pub mod id;
pub mod record;
pub mod sympathia;
pub mod text;
pub mod zodiac;

pub use id::UnknownId;

/// A place in the order of play, from 0.
pub type Seat = usize;
