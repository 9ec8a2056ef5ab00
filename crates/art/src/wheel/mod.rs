//! Where everything lies on the wheel, and the drawing of the parts that never change.
//!
//! The wheel is 1000 units wide, with the origin at its centre. Angles start at nine o'clock
//! and grow counter-clockwise, as the cells and the houses do.

mod artwork;
pub mod chart;
mod polar;
pub mod radius;
mod track;

pub use artwork::artwork;
pub use polar::{CELL_DEGREES, Polar, SIGN_DEGREES, cell_at, degrees_of, sector, shortest_way};
pub use track::Track;

pub const VIEW_BOX: &str = "-500 -500 1000 1000";
