mod missed;
mod overview;
mod sheet;
mod shipped;
mod verdict;

pub use missed::MissedCardPage;
pub use overview::{NextPuzzlePage, PuzzlesPage};
pub use shipped::PuzzlePage;
