//! Where and when somebody was born: the world's towns, and the history of their clocks.

mod search;
mod towns;
mod zones;

pub use search::{named, search};
pub use towns::{Town, nearest};
pub use zones::{Clocks, SURE_FROM, Zone};

/// In degrees, positive to the north and to the east.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coordinates {
    pub latitude: f64,
    pub longitude: f64,
}
