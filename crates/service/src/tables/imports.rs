//! What importing asks of the tables: which games are still being played, how many are kept, and deleting one.

use std::collections::BTreeSet;

use protocol::{
    Viewer, refusal,
    tables::{Status, TableId, TableKind},
};

use super::{SeenTable, table::Table};
use crate::{
    Result, Service,
    db::{with_ids, with_rows},
    games::to_json,
};

/// How many imported games one account may keep.
pub const MAX_IMPORTED_GAMES: usize = 2000;

#[derive(Clone, Copy)]
pub struct Imports<'a> {
    service: &'a Service,
}

impl Service {
    pub fn imports(&self) -> Imports<'_> {
        Imports { service: self }
    }
}

impl Imports<'_> {
    /// Erases a game that `me` has imported, with its analysis and notes.
    pub async fn delete_import(&self, id: TableId, me: &Viewer) -> Result<()> {
        // Nobody but its importer can open an imported table.
        if self.service.tables().open(id, Some(me), None).await?.table.terms.kind != TableKind::Imported {
            return Err(refusal!(Forbidden, "not-imported"));
        }
        sqlx::query("DELETE FROM tables WHERE id = $1")
            .bind(id.get())
            .execute(self.service.db.write())
            .await?;
        self.service.tables.cache.forget(id);
        Ok(())
    }

    /// Refuses these tables if they would be too many. One that `me` has already counts once.
    pub(crate) async fn check_room_for_imports(&self, me: &Viewer, ids: &[TableId]) -> Result<()> {
        if !self.service.config.rate_limits {
            return Ok(());
        }
        let (db, ids) = (&self.service.db, BTreeSet::from_iter(ids.iter().map(|id| id.get())));
        let sql = with_ids!(
            db,
            "SELECT COUNT(*) FROM participants p CROSS JOIN tables t
             WHERE p.account_id = $2 AND p.listed = 1 AND t.id = p.table_id AND t.kind = 'imported' AND NOT (t.id",
            ")"
        );
        let others: i64 =
            sqlx::query_scalar(sql).bind(to_json(&ids)).bind(me.id.0).fetch_one(db.read()).await?;
        if others as usize + ids.len() > MAX_IMPORTED_GAMES {
            return Err(refusal!(TooMany, "too-many-imports", limit = MAX_IMPORTED_GAMES));
        }
        Ok(())
    }

    /// The games with these fingerprints that people are playing against each other, private ones too.
    pub(crate) async fn running_with(&self, fingerprints: &[String]) -> Result<Vec<SeenTable>> {
        let (db, rows) = (&self.service.db, Vec::from_iter(fingerprints.iter().map(|text| [text])));
        let sql = with_rows!(
            db,
            "SELECT id FROM tables WHERE status = 'playing' AND contest IN (SELECT value->>0 FROM",
            ")"
        );
        self.service
            .lists()
            .list(&sqlx::query_scalar(sql).bind(to_json(&rows)).fetch_all(db.read()).await?, None)
            .await
    }
}

impl Table {
    /// The game's fingerprint, for as long as people are playing it against each other.
    pub(super) fn fingerprint(&self) -> Option<String> {
        let is_running = self.terms.kind == TableKind::Standard && self.roster.status == Status::Playing;
        self.game.as_ref().filter(|_| is_running && self.accounts().count() > 1)?.fingerprint()
    }
}
