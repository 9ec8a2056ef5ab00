//! Who sits at a table, which both games build on: the players' names, and the form that gathers them.

#[cfg(feature = "ssr")]
mod face;
mod names;
#[cfg(feature = "ssr")]
pub mod new_table;
#[cfg(feature = "ssr")]
pub mod pace;

#[cfg(feature = "ssr")]
pub use face::BotFace;
pub use names::{PlayerName, bot_name, game_name, names_of, player_name, whose_move};
