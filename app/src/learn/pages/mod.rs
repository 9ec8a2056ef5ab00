pub mod album;
pub mod cardboard;
mod diagram;
pub mod free_board;
pub mod glossary;
pub mod real_sky;
pub mod rulebook;
pub mod tutorial;
