//! Reads the record of either game, in whatever form an editor saved it.
//!
//! ```
//! let error = rules::record::read(br#"{"format": "astralida", "version": 7}"#).unwrap_err();
//! assert_eq!(error.code, "bad-record");
//! assert_eq!(error.field.as_deref(), Some("version"));
//! ```

mod error;
mod field;
mod played;
mod problem;
mod text;

pub use error::RecordError;
pub(crate) use field::{Field, Object};
pub use played::{Dated, Played};
pub use problem::Problem;
use serde::Serialize;

use crate::{astralida, dice::Commitment, sympathia};

/// The largest file that is read.
pub const MAX_BYTES: usize = 8 << 20;
/// How deep lists and objects may nest.
pub const MAX_DEPTH: usize = 64;
/// How many items and keys a file may hold in all: about as many as `MAX_BYTES` of exported games.
pub const MAX_VALUES: usize = 1_000_000;

/// A record that has been replayed and found legal.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum AnyRecord {
    Astralida(astralida::Record),
    Sympathia(sympathia::Record),
}

impl AnyRecord {
    pub fn astralida(self) -> Option<astralida::Record> {
        match self {
            Self::Astralida(record) => Some(record),
            Self::Sympathia(_) => None,
        }
    }

    /// By seat.
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Astralida(record) => record.names.iter().map(String::as_str).collect(),
            Self::Sympathia(record) => record.names().collect(),
        }
    }

    pub fn commitment(&self) -> Option<Commitment> {
        match self {
            Self::Astralida(record) => record.dice.map(|dice| dice.commitment),
            Self::Sympathia(record) => record.commitment(),
        }
    }

    /// Whether both have the same dice, start and events, whoever they say played.
    pub fn is_same_play(&self, other: &Self) -> bool {
        self.commitment() == other.commitment()
            && match (self, other) {
                (Self::Astralida(a), Self::Astralida(b)) => {
                    a.options == b.options && a.setup == b.setup && a.events == b.events
                }
                (Self::Sympathia(a), Self::Sympathia(b)) => {
                    a.story().setup() == b.story().setup() && a.events().eq(b.events())
                }
                _ => false,
            }
    }
}

/// Decodes a file, hands it to the game that its `format` names, and replays it.
pub fn read(bytes: &[u8]) -> Result<AnyRecord, RecordError> {
    let json = text::json(bytes)?;
    let root = Field::root(&json)?;
    if root.list().is_ok_and(|mut items| items.next().is_some_and(|first| first.object().is_ok())) {
        return Err(Problem::SeveralRecords.into());
    }
    Ok(read_one(&root)?.record)
}

/// Reads a file of one record, a list of them, or one on each line.
///
/// Where there are several, an error comes with the place of the record at fault, counted from 0.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Dated>, (Option<usize>, RecordError)> {
    let json = text::json(bytes).map_err(|problem| (None, problem.into()))?;
    let roots = Field::roots(&json).map_err(|error| (None, error))?;
    let read = |(place, root)| read_one(root).map_err(|error| ((roots.len() > 1).then_some(place), error));
    roots.iter().enumerate().map(read).collect()
}

fn read_one(root: &Field) -> Result<Dated, RecordError> {
    let root = root.object()?;
    let played = root.optional(Played::KEY, Played::read)?;
    let format = root.field("format")?;
    let record = match format.keyword().as_str() {
        astralida::Record::FORMAT => AnyRecord::Astralida(astralida::Record::read(&root)?),
        sympathia::Record::FORMAT => AnyRecord::Sympathia(sympathia::Record::read(&root)?),
        _ => {
            return Err(
                format.error(Problem::not_one_of([astralida::Record::FORMAT, sympathia::Record::FORMAT]))
            );
        }
    };
    Ok(Dated { record, played })
}
