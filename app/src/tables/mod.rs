//! What every table has, whatever its game: the lobby, the waiting room, clocks, chat and notes.

mod bar;
mod chat;
mod clocks;
mod company;
#[cfg(feature = "ssr")]
pub mod games;
mod next_game;
mod notes;
mod notices;
#[cfg(feature = "ssr")]
pub mod pages;
mod resign;

pub use bar::TableBar;
pub use chat::{Chat, Say};
pub use clocks::Clocks;
pub use company::{Company, PageLink};
pub use notes::{Notes, SaveNote};
