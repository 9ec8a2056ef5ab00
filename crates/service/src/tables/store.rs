//! The one way to read a table, and the one way to write it.

use std::sync::Arc;

use protocol::{refusal, tables::TableId};

use super::{change::Change, table::Table};
use crate::{Result, Service};

/// Each attempt that fails means that another change has succeeded, so this is far more than a
/// table's players can use up.
const ATTEMPTS: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Store<'a> {
    pub(super) service: &'a Service,
}

impl Service {
    pub(super) fn table_store(&self) -> Store<'_> {
        Store { service: self }
    }
}

impl Store<'_> {
    /// Runs `edit` again for as long as other changes overtake it.
    pub(super) async fn change(
        &self,
        id: TableId,
        edit: impl Fn(&mut Change) -> Result<()>,
    ) -> Result<Arc<Table>> {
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
