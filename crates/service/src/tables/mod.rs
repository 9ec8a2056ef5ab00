//! Tables of any game.
//!
//! Whatever alters a table is a function from the table to a [`Change`], which the one writer commits
//! only if the table's revision is still the one that the function saw. If not, it runs again.

mod account_data;
mod agreement;
mod alarms;
mod arrivals;
mod blocks;
mod caps;
mod change;
mod chat;
mod check;
#[cfg(test)]
mod clock_properties;
mod clocks;
mod create;
mod events;
mod fixtures;
mod heartbeat;
mod holidays;
mod imports;
mod length;
mod lists;
mod load;
mod moves;
mod my_games;
mod names;
mod notes;
mod orders;
mod own_settings;
mod pace;
mod presets;
mod reading;
mod recap;
mod rematch;
mod reported;
mod results;
mod save;
mod scheduler;
mod seating;
mod seen;
mod shared_seed;
mod showing;
mod store;
mod succession;
mod table;
mod timetable;
mod writer;

use std::sync::Arc;

pub(crate) use account_data::{adopt, outdate_tables_of, reconsider_clocks};
pub use blocks::Blocks;
pub(crate) use caps::{begin_as, lock_account};
use change::Change;
pub use chat::Chat;
pub use check::Checker;
pub(crate) use create::{Resumed, ResumedPlayer, random_id};
pub(crate) use fixtures::{Appointment, Contestant, Direction};
pub use holidays::Holidays;
pub use imports::{Imports, MAX_IMPORTED_GAMES};
pub use length::UsualLength;
pub use lists::{Lists, PAGE_SIZE};
pub(crate) use load::named;
pub use moves::Submission;
pub use my_games::{GAMES_A_PAGE, MyGame, MyGames};
pub use notes::Notes;
pub use own_settings::SettingsChange;
pub use presets::Presets;
use protocol::{Viewer, refusal, tables::TableId};
pub use reported::ReportedText;
pub use reported::Texts;
pub use scheduler::Scheduler;
pub use seen::SeenTable;
pub(crate) use shared_seed::SharedSeed;
use table::Table;
pub(crate) use table::{fits, new_key};

use crate::{Result, Service};

/// What the tables of one instance share.
#[derive(Default)]
pub(crate) struct Shared {
    cache: load::Cache,
    writer: writer::Writer,
    heartbeat: heartbeat::Heartbeat,
    scheduler: scheduler::Workload,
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
        let table = self.service.table_store().load(id).await?;
        if let Err(refusal) = table.admit(viewer.map(|viewer| viewer.id), invite) {
            match (table.terms.day, table.terms.fixture) {
                (Some(day), _) if self.service.daily().shows(day, id).await? => {}
                (_, Some(fixture)) if self.service.tournaments().shows(fixture, viewer).await? => {}
                _ => return Err(refusal),
            }
        }
        Ok(self.seen(table, viewer))
    }

    /// The table as a spectator would see it, for its host to publish.
    pub(crate) async fn open_to_publish(&self, id: TableId, host: &Viewer) -> Result<SeenTable> {
        let table = self.service.table_store().load(id).await?;
        table.require_player(host.id)?;
        if !table.may_be_published_by(host.id) {
            return Err(refusal!(Forbidden, "not-host"));
        }
        Ok(self.seen(table, None))
    }

    fn seen(&self, table: Arc<Table>, viewer: Option<&Viewer>) -> SeenTable {
        let table = table.as_shown_to(viewer.map(|viewer| viewer.id)).map_or(table, Arc::new);
        SeenTable::new(self.service.clone(), table, viewer)
    }

    /// A change that a person makes, and so sees.
    async fn change_as(
        &self,
        id: TableId,
        me: &Viewer,
        edit: impl Fn(&mut Change) -> Result<()> + Sync,
    ) -> Result<SeenTable> {
        let in_person = |change: &mut Change| {
            change.settled.push(me.id);
            change.arrive(me.id);
            edit(change)
        };
        Ok(self.seen(self.service.table_store().change(id, in_person).await?, Some(me)))
    }
}
