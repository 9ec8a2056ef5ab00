//! One-turn puzzles of Astralida. The rules alone judge an answer: no bot is asked.
//!
//! ```
//! let puzzle = puzzles::get(1).unwrap().puzzle;
//! assert!(puzzle.judge(puzzle.best().turn)?.solved);
//! # Ok::<(), rules::astralida::Refusal>(())
//! ```

mod missed;
mod progress;
mod puzzle;
mod shipped;
mod theme;

pub use missed::MissedCard;
pub use progress::{Attempt, Progress, RUN_TO_RISE, ThemeProgress};
pub use puzzle::{Puzzle, Verdict};
pub use shipped::{LEVELS, PuzzleId, Shipped, all, get};
pub use theme::Theme;
