use std::fmt::{self, Display};

use serde::Serialize;

/// Why a file is not the record of a legal game. It serialises as `astralida replay` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RecordError {
    /// The event at fault, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<usize>,
    /// `bad-record`, `bad-seed`, or the code of the rule that the event breaks.
    pub code: &'static str,
    /// The path of the field at fault, like `seats[1].planet`. The message names it too.
    #[serde(skip)]
    pub field: Option<String>,
    /// In English.
    pub message: String,
}

impl RecordError {
    /// The file as a whole is no record.
    pub fn bad_record(problem: impl Display) -> Self {
        Self { event: None, code: "bad-record", field: None, message: problem.to_string() }
    }

    pub(crate) fn bad_field(path: &str, problem: impl Display) -> Self {
        Self { field: Some(path.to_owned()), ..Self::bad_record(format_args!("{path}: {problem}")) }
    }

    pub(crate) fn bad_seed(event: Option<usize>, problem: impl Display) -> Self {
        Self { event, code: "bad-seed", field: None, message: problem.to_string() }
    }

    pub(crate) fn illegal(event: usize, code: &'static str, problem: impl Display) -> Self {
        Self { event: Some(event), code, field: None, message: problem.to_string() }
    }
}

impl Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(event) = self.event {
            write!(f, "event {event}: ")?;
        }
        write!(f, "{} ({})", self.message, self.code)
    }
}

impl std::error::Error for RecordError {}
