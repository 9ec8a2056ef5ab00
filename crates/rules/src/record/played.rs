use jiff::Timestamp;
use serde::Serialize;

use super::{AnyRecord, Field, Problem, RecordError};

/// When a game was played. A record of either game may say so, and its replay does not depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Played {
    pub started: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished: Option<Timestamp>,
}

/// A record, with its dates if it has any.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Dated<Record = AnyRecord> {
    #[serde(flatten)]
    pub record: Record,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<Played>,
}

impl Played {
    pub(super) const KEY: &str = "played";

    /// When the record stops. One of a game that was still running is dated by its start.
    pub fn end(self) -> Timestamp {
        self.finished.unwrap_or(self.started)
    }

    pub(super) fn read(field: &Field) -> Result<Self, RecordError> {
        let (dates, moment) = (field.object()?, |field: &Field| field.parsed(Problem::NotMoment));
        let (started, finished) = (moment(&dates.field("started")?)?, dates.optional("finished", moment)?);
        if finished.is_some_and(|finished| finished < started) {
            return Err(field.error(Problem::EndsBeforeStart));
        }
        Ok(Self { started, finished })
    }
}
