//! Astralida's bots, the arena that measures them, and the analysis of finished games.
//!
//! Nothing here sees a table's seed: a bot is given the position and the die that it has thrown.

pub mod arena;
mod chance;
mod level;
mod simple;

pub use level::Level;
