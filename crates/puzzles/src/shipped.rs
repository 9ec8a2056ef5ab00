//! The puzzles in the binary. Accounts refer to them by number, so lines are only ever added to their file.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::Puzzle;

/// Counts from 1.
pub type PuzzleId = u16;

/// The hardest level. The easiest is 1.
pub const LEVELS: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shipped {
    pub id: PuzzleId,
    pub level: u8,
    #[serde(flatten)]
    pub puzzle: Puzzle,
}

/// In the order of their numbers.
pub fn all() -> &'static [Shipped] {
    static ALL: LazyLock<Vec<Shipped>> = LazyLock::new(|| {
        let read = |line| serde_json::from_str(line).expect("a test reads every shipped puzzle");
        include_str!("../puzzles.jsonl").lines().map(read).collect()
    });
    &ALL
}

pub fn get(id: PuzzleId) -> Option<&'static Shipped> {
    all().get(usize::from(id).checked_sub(1)?)
}
