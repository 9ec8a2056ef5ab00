//! What crosses the wire: commands, each viewer's views, and errors.

mod error;
mod time;
mod viewer;

pub use error::{AppError, Detail, ErrorKind};
pub use time::Timestamp;
pub use viewer::{AccountId, Viewer};
