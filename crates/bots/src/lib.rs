//! Astralida's bots, the arena that measures them, and the analysis of finished games.
//!
//! Nothing here sees a table's seed: a bot is given the position and the die that it has thrown.

pub mod analysis;
pub mod arena;
mod chance;
mod evaluation;
mod level;
mod search;
mod simple;

pub use evaluation::tuning;
pub use level::Level;
