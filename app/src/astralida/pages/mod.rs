//! Astralida's pages, and its part of those that every game has.

mod chosen_sky;
mod coach;
mod ending;
mod listing;
mod new_table;
mod plan;
mod review;
mod screen;
mod table;

pub use chosen_sky::{PlayFromSky, chosen_cells};
pub use ending::ending;
pub use listing::{result, terms, thumbnail, title};
pub use new_table::{NewAstralidaPage, PlayBotButton};
pub use plan::{plan_link, plan_page};
pub use review::{ReviewPage, hint_in_words};
pub use screen::{screen, turn_sums};
pub use table::play;
