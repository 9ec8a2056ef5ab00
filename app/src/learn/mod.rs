//! The tutorial, the rules, the glossary, the album, the real sky and the free board.

mod exercise;
mod free_board;
#[cfg(feature = "ssr")]
pub mod pages;
