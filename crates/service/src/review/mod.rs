//! Learning from games of Astralida: the analysis of finished ones, and practice from any position.

mod analysis;
mod ending;
mod practice;

pub(crate) use analysis::Queue;
pub use analysis::{Analysed, MAX_QUEUED_ANALYSES};
pub use ending::{DecidingTurn, Ending, WonBy, WonCard};
use protocol::{refusal, tables::Status};
use rules::astralida::Record;

use crate::{Result, SeenTable, Service};

#[derive(Clone, Copy)]
pub struct Review<'a> {
    service: &'a Service,
}

impl Service {
    pub fn review(&self) -> Review<'_> {
        Review { service: self }
    }
}

impl Review<'_> {
    /// The game to review. One that is still running is refused, since advice on it would be help.
    pub async fn record(self, seen: &SeenTable) -> Result<Record> {
        require_finished(seen)?;
        self.service.astralida().record(seen).await
    }
}

fn require_finished(seen: &SeenTable) -> Result<()> {
    match seen.table().status {
        Status::Over => Ok(()),
        Status::Open | Status::Playing => Err(refusal!(Conflict, "game-running")),
    }
}
