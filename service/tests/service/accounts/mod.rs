mod entry;

use std::fmt::Debug;

use service::Result;

/// The code with which this was refused.
#[track_caller]
pub fn refusal<T: Debug>(outcome: Result<T>) -> String {
    outcome.expect_err("it is refused").code
}
