//! Finished games: searching them, carrying them in and out as records, and what they say of a player.

mod duplicates;
mod encounters;
mod opponents;
mod profile;
mod ratings;
mod records;
mod search;

pub(crate) use encounters::{adopt_encounters, note_encounters};
pub(crate) use ratings::rate;
pub use ratings::{PROVISIONAL_GAMES, PROVISIONAL_OPPONENTS};
pub use records::MAX_IMPORTED_RECORDS;
pub use search::HistoryPage;

use crate::Service;

#[derive(Clone, Copy)]
pub struct History<'a> {
    service: &'a Service,
}

impl Service {
    pub fn history(&self) -> History<'_> {
        History { service: self }
    }
}
