//! Telling players of their turns, challenges, deadlines and results.

mod queue;

pub(crate) use protocol::notifications::NoticeKind;
pub(crate) use queue::{Notice, queue, settle};
