//! The islands that every table has, whatever its game.

mod bar;
mod chat;
mod clocks;
mod company;
mod invitation;
mod names;
mod next_game;
mod notes;
mod notices;
mod resign;

pub use bar::{TableBar, review_link};
pub use chat::{Chat, Say};
pub use clocks::Clocks;
pub use company::Company;
pub use invitation::Invitation;
pub use names::{PlayerName, bot_name, game_name, names_of, player_name, whose_move};
pub use notes::{Notes, SaveNote};
pub use notices::rematch_news;
