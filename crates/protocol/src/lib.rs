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
pub mod lessons;
pub mod live;
pub mod notifications;
pub mod people;
pub mod preferences;
pub mod rooms;
pub mod routes;
pub mod sympathia;
pub mod tables;
mod time;
pub mod tournaments;
mod viewer;
pub mod webhooks;

pub use error::{AppError, Detail, ErrorKind};
pub use time::Timestamp;
pub use viewer::{AccountId, Viewer};
