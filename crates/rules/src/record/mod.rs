//! Reads the record of either game, in whatever form an editor saved it.
//!
//! ```
//! let error = rules::record::read(br#"{"format": "astralida", "version": 7}"#).unwrap_err();
//! assert_eq!(error.code, "bad-record");
//! assert_eq!(error.field.as_deref(), Some("version"));
//! ```

mod error;
mod field;
mod text;

pub use error::RecordError;
pub(crate) use field::{Field, Object};

use serde::Serialize;

use crate::{astralida, sympathia};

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
}

/// Decodes a file, hands it to the game that its `format` names, and replays it.
pub fn read(bytes: &[u8]) -> Result<AnyRecord, RecordError> {
    let json = text::json(bytes)?;
    let root = Field::root(&json)?;
    if root.list().is_ok_and(|mut items| items.next().is_some_and(|first| first.object().is_ok())) {
        return Err(RecordError::bad_record("the file is a list of records: give one of them at a time"));
    }
    read_one(&root)
}

/// Reads a file of one record, a list of them, or one on each line.
///
/// Where there are several, an error comes with the place of the record at fault, counted from 0.
pub fn read_all(bytes: &[u8]) -> Result<Vec<AnyRecord>, (Option<usize>, RecordError)> {
    let json = text::json(bytes).map_err(|error| (None, error))?;
    let roots = Field::roots(&json).map_err(|error| (None, error))?;
    let read = |(place, root)| read_one(root).map_err(|error| ((roots.len() > 1).then_some(place), error));
    roots.iter().enumerate().map(read).collect()
}

fn read_one(root: &Field) -> Result<AnyRecord, RecordError> {
    let root = root.object()?;
    let format = root.field("format")?;
    match format.text()?.trim().to_ascii_lowercase().as_str() {
        astralida::Record::FORMAT => astralida::Record::read(&root).map(AnyRecord::Astralida),
        sympathia::Record::FORMAT => sympathia::Record::read(&root).map(AnyRecord::Sympathia),
        _ => Err(format.error("unknown game")),
    }
}
