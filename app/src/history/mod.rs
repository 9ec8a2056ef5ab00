//! Finished games: a player's own, everybody's profiles, the leaderboard, and importing records.

mod games;
mod import;
mod leaderboard;
mod people;
mod profile;
mod search;

pub use import::{IMPORT_PATH, ImportPage, address_of_imported};
pub use leaderboard::LeaderboardPage;
pub use people::people_page;
pub use profile::ProfilePage;
pub use search::HistoryPage;
