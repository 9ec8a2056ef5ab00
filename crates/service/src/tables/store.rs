//! The one way to read a table, and the one way to write it.

use std::sync::Arc;

use futures::future::BoxFuture;
use protocol::{
    refusal,
    tables::{GameKind, TableId},
};

use super::{change::Change, table::Table};
use crate::{Result, Service, games::rules_of};

/// Each attempt that fails means that another change has succeeded, so this is far more than a
/// table's players can use up.
const ATTEMPTS: usize = 32;

type Edit<'a> = &'a (dyn Fn(&mut Change) -> Result<()> + Sync);

#[derive(Clone, Copy)]
pub(super) struct Store<'a> {
    pub(super) service: &'a Service,
}

impl Service {
    pub(super) fn table_store(&self) -> Store<'_> {
        Store { service: self }
    }

    /// Stores afresh every state of an older version. A finished game has no next change that would.
    pub async fn renew_old_states(&self) -> Result<()> {
        for game in GameKind::ALL {
            let old = sqlx::query_scalar(
                "SELECT id FROM tables WHERE game = $1 AND state_format < $2 AND started_at IS NOT NULL",
            );
            let old = old.bind(game.id()).bind(i64::from(rules_of(game).state_format()));
            for id in old.fetch_all(self.db.read()).await? {
                let save = |change: &mut Change| {
                    change.is_quiet = true;
                    Ok(())
                };
                // One that cannot be saved is still made again whenever it is read.
                _ = self.table_store().change(TableId::new(id), save).await;
            }
        }
        Ok(())
    }
}

impl Store<'_> {
    /// Runs `edit` again for as long as other changes overtake it.
    pub(super) async fn change(
        &self,
        id: TableId,
        edit: impl Fn(&mut Change) -> Result<()> + Sync,
    ) -> Result<Arc<Table>> {
        self.boxed_attempts(id, &edit).await
    }

    fn boxed_attempts<'a>(&'a self, id: TableId, edit: Edit<'a>) -> BoxFuture<'a, Result<Arc<Table>>> {
        Box::pin(self.attempts(id, edit))
    }

    async fn attempts(&self, id: TableId, edit: Edit<'_>) -> Result<Arc<Table>> {
        // The commit checks the revision, so the first attempt need not ask the database.
        let mut cached = self.service.tables.cache.get(id);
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
}
