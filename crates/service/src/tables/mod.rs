//! Tables of any game.
//!
//! Whatever alters a table is a function from the table to a [`Change`], which the one writer commits
//! only if the table's revision is still the one that the function saw. If not, it runs again.

mod account_data;
mod alarms;
mod arrivals;
mod blocks;
mod caps;
mod change;
mod chat;
mod check;
mod clocks;
mod collection;
mod create;
mod events;
mod heartbeat;
mod holidays;
mod imports;
mod lists;
mod load;
mod moves;
mod names;
mod notes;
mod rematch;
mod reported;
mod results;
mod save;
mod scheduler;
mod seating;
mod seen;
mod table;
mod writer;

use std::sync::Arc;

pub(crate) use account_data::adopt;
pub(crate) use caps::lock_account;
use change::Change;
pub(crate) use create::{Resumed, ResumedPlayer, random_id};
pub use imports::MAX_IMPORTED_GAMES;
pub use lists::PAGE_SIZE;
pub use moves::Submission;
use protocol::{Viewer, refusal, tables::TableId};
pub use reported::ReportedText;
pub use seen::SeenTable;
use table::Table;

use crate::{Result, Service};

/// Each attempt that fails means that another change has succeeded, so this is far more than a
/// table's players can use up.
const ATTEMPTS: usize = 32;

/// What the tables of one instance share.
#[derive(Default)]
pub(crate) struct Shared {
    cache: load::Cache,
    writer: writer::Writer,
    heartbeat: heartbeat::Heartbeat,
    scheduler: scheduler::Scheduler,
}

#[derive(Clone, Copy)]
pub struct Tables<'a> {
    pub(crate) service: &'a Service,
}

impl Service {
    pub fn tables(&self) -> Tables<'_> {
        Tables { service: self }
    }
}

impl Tables<'_> {
    /// The table, for anyone who may see it.
    pub async fn open(
        &self,
        id: TableId,
        viewer: Option<&Viewer>,
        invite: Option<&str>,
    ) -> Result<SeenTable> {
        let table = self.load(id).await?;
        table.admit(viewer.map(|viewer| viewer.id), invite)?;
        Ok(self.seen(table, viewer))
    }

    fn shared(&self) -> &Shared {
        &self.service.tables
    }

    fn seen(&self, table: Arc<Table>, viewer: Option<&Viewer>) -> SeenTable {
        SeenTable::new(self.service.clone(), table, viewer)
    }

    async fn change(&self, id: TableId, edit: impl Fn(&mut Change) -> Result<()>) -> Result<Arc<Table>> {
        // The commit checks the revision, so the first attempt need not ask the database.
        let mut cached = self.shared().cache.get(id);
        for _ in 0..ATTEMPTS {
            let is_guess = cached.is_some();
            let table = match cached.take() {
                Some(table) => table,
                None => self.load(id).await?,
            };
            let mut change = Change::to(table, self.service.now());
            match edit(&mut change) {
                Err(_) if is_guess => continue,
                edited => edited?,
            }
            if let Some(table) = self.commit(change).await? {
                return Ok(table);
            }
        }
        Err(refusal!(Unavailable, "busy"))
    }

    /// A change that a person makes, and so sees.
    async fn change_as(
        &self,
        id: TableId,
        me: &Viewer,
        edit: impl Fn(&mut Change) -> Result<()>,
    ) -> Result<SeenTable> {
        let in_person = |change: &mut Change| {
            change.settled.push(me.id);
            change.arrive(me.id);
            edit(change)
        };
        Ok(self.seen(self.change(id, in_person).await?, Some(me)))
    }
}
