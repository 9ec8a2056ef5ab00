use std::fmt::{self, Display};

use serde::Serialize;

use super::Problem;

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
    /// What the message says, for wording it in another language.
    #[serde(skip)]
    pub problem: Option<Box<Problem>>,
    /// In English.
    pub message: String,
}

impl RecordError {
    /// The file as a whole is no record.
    pub fn bad_record(message: impl Display) -> Self {
        Self { event: None, code: "bad-record", field: None, problem: None, message: message.to_string() }
    }

    pub(crate) fn bad_field(path: &str, problem: Problem) -> Self {
        Self { field: Some(path.to_owned()), message: format!("{path}: {problem}"), ..problem.into() }
    }

    pub(crate) fn bad_seed(event: Option<usize>, message: impl Display) -> Self {
        Self { event, code: "bad-seed", ..Self::bad_record(message) }
    }

    /// The same fault, as that of an event which breaks the rule with this code.
    pub(crate) fn at_event(self, event: usize, code: &'static str) -> Self {
        Self { event: Some(event), code, ..self }
    }
}

impl From<Problem> for RecordError {
    fn from(problem: Problem) -> Self {
        let error = Self::bad_record(&problem);
        Self { problem: Some(Box::new(problem)), ..error }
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
