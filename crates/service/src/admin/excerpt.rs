//! The little of a table that a report shows.

use std::cmp::Ordering;

use protocol::{
    AccountId,
    tables::{GameKind, TableId},
};

/// How many messages or passages an operator sees on each side of a reported one.
pub(crate) const CONTEXT: usize = 3;

/// All that an operator may read of a table.
#[derive(Default)]
pub(crate) struct Excerpt {
    pub table: Option<ExcerptSource>,
    pub before: Vec<Writing>,
    pub reported: Writing,
    pub after: Vec<Writing>,
}

pub(crate) struct ExcerptSource {
    pub id: TableId,
    pub game: GameKind,
    pub public: bool,
    pub accounts: Vec<AccountId>,
}

#[derive(Default)]
pub(crate) struct Writing {
    pub author: Option<AccountId>,
    /// None if it has been hidden or erased.
    pub text: Option<String>,
}

impl Excerpt {
    /// The writing with this number, and its nearest neighbours.
    pub fn around(number: u32, writings: Vec<(i64, Writing)>) -> Self {
        let mut excerpt = Self::default();
        for (other, writing) in writings {
            match other.cmp(&number.into()) {
                Ordering::Less => excerpt.before.push(writing),
                Ordering::Equal => excerpt.reported = writing,
                Ordering::Greater => excerpt.after.push(writing),
            }
        }
        excerpt.before.drain(..excerpt.before.len().saturating_sub(CONTEXT));
        excerpt.after.truncate(CONTEXT);
        excerpt
    }
}
