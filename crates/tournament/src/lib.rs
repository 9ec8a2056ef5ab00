//! Who sits with whom in a tournament, and who leads it. It knows no game, and has no randomness of its own.
//!
//! ```
//! assert_eq!(tournament::table_sizes(11, 4), [4, 4, 3]);
//! ```

mod seating;
mod standings;

pub use seating::{Past, table_sizes};
pub use standings::{Line, standings};

/// Counts from 1.
pub type Player = u32;

/// Meets the odd player at tables of two, and has no standing.
pub const STAND_IN: Player = 0;

/// One player at one table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    /// From 1.
    pub game: u32,
    /// Tells the tables of one game apart.
    pub table: u32,
    pub seat: usize,
    pub player: Player,
    /// What the deal gave this seat, such as a planet.
    pub role: String,
    /// None until the table has ended.
    pub finish: Option<Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// At the table, from 1.
    pub rank: u8,
    pub score: u32,
    /// What decides between equal scores.
    pub reserve: u32,
    pub has_left: bool,
    /// The table went its whole length, so its scores compare with those of another.
    pub played_out: bool,
}

/// The sittings of each table of each game.
fn tables(sittings: &[Sitting]) -> impl Iterator<Item = Vec<&Sitting>> {
    let mut tables = std::collections::BTreeMap::<_, Vec<_>>::new();
    for sitting in sittings {
        tables.entry((sitting.game, sitting.table)).or_default().push(sitting);
    }
    tables.into_values()
}
