use std::sync::Arc;

use protocol::AppError;
use serde::de::DeserializeOwned;

use crate::request::extension;

/// A posted form, attached to the request for the page that is rendered in answer to it.
#[derive(Debug)]
pub struct Submission {
    pub action: String,
    pub fields: Vec<(String, String)>,
    /// The server function's answer, as JSON.
    pub outcome: Result<Vec<u8>, AppError>,
}

fn submission() -> Option<Arc<Submission>> {
    extension()
}

/// Why the form that was just posted was refused.
pub fn refusal() -> Option<AppError> {
    submission()?.outcome.as_ref().err().cloned()
}

pub(super) fn was_refused(action: &str) -> bool {
    submission().is_some_and(|posted| posted.action == action && posted.outcome.is_err())
}

/// What was in a field of this action's form, if it has just been refused.
pub fn typed(action: &str, field: &str) -> Option<String> {
    let posted = submission().filter(|posted| posted.action == action && posted.outcome.is_err())?;
    posted.fields.iter().find(|(name, _)| name == field).map(|(_, value)| value.clone())
}

/// What this action has just returned to a form that `shows_result`.
pub fn answer<T: DeserializeOwned>(action: &str) -> Option<T> {
    let posted = submission().filter(|posted| posted.action == action)?;
    serde_json::from_slice(posted.outcome.as_ref().ok()?).ok()
}
