use jiff::Timestamp;
use serde::Serialize;

use super::{Field, Problem, RecordError};

/// When a game was played. A record of either game may say so, and its replay does not depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Played {
    pub started: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished: Option<Timestamp>,
}

impl Played {
    pub(super) const KEY: &str = "played";

    /// When the record stops. One of a game that was still running is dated by its start.
    pub fn end(self) -> Timestamp {
        self.finished.unwrap_or(self.started)
    }

    /// The JSON of a record, with these dates as its last key.
    pub fn add_to(self, record: String) -> String {
        match (record.strip_suffix('}'), serde_json::to_string(&self)) {
            (Some(fields), Ok(dates)) => format!(r#"{fields},"{}":{dates}}}"#, Self::KEY),
            _ => record,
        }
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
