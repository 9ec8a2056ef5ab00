//! Astralida's bots, the arena that measures them, the analysis of finished games, and Sympathia's rivals.
//!
//! No bot sees a table's seed: it is given the position and the die that it has thrown.

pub mod analysis;
pub mod arena;
mod chance;
pub mod deal;
mod evaluation;
mod level;
pub mod rival;
mod search;
mod simple;
mod styles;

pub use evaluation::tuning;
pub use level::Level;
