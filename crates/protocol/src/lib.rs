//! What crosses the wire: commands, each viewer's views, and errors.

#[macro_use]
mod named_enum;

pub mod admin;
pub mod astralida;
pub mod charts;
pub mod daily;
mod error;
pub mod history;
pub mod input;
pub mod ladder;
pub mod live;
pub mod notifications;
pub mod routes;
pub mod sympathia;
pub mod tables;
mod time;
mod viewer;

pub use error::{AppError, Detail, ErrorKind};
pub use time::Timestamp;
pub use viewer::{AccountId, Viewer};
