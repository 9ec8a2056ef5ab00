//! Puzzles of one turn. Only the choice of a move is an island: the server judges it, and draws the verdict.

mod board;
#[cfg(feature = "ssr")]
pub mod pages;
