//! The terms of tables, saved to be used again.

use protocol::{
    Viewer, refusal,
    tables::{NewTable, Preset, TableId, TableKind},
};

use super::{SeenTable, begin_as, table::Holder};
use crate::{
    Result, Service,
    games::{from_stored, to_json},
    text::{clean_line, within},
};

const MAX_PRESETS: i64 = 20;
const MAX_NAME_LENGTH: usize = 40;

#[derive(Clone, Copy)]
pub struct Presets<'a> {
    service: &'a Service,
}

impl Service {
    pub fn presets(&self) -> Presets<'_> {
        Presets { service: self }
    }
}

impl SeenTable {
    /// Whether the viewer could save its terms. Nobody can ask for a day's deal, or for a tournament's.
    pub fn offers_preset(&self) -> bool {
        self.is_player() && !self.is_guest && self.table.has_own_dice()
    }
}

impl Presets<'_> {
    pub async fn list(self, me: &Viewer) -> Result<Vec<Preset>> {
        let rows = sqlx::query_as("SELECT id, name, terms FROM presets WHERE account_id = $1 ORDER BY id");
        let rows: Vec<(i64, String, String)> = rows.bind(me.id.0).fetch_all(self.service.db.read()).await?;
        rows.into_iter()
            .map(|(id, name, terms)| Ok(Preset { id, name, terms: from_stored(&terms)? }))
            .collect()
    }

    /// Replaces one of the same name.
    pub async fn save(self, me: &Viewer, table: TableId, name: &str) -> Result<Preset> {
        let seen = self.service.tables().open(table, Some(me), None).await?;
        seen.require_player()?;
        if !seen.offers_preset() {
            return Err(refusal!(Forbidden, "no-preset"));
        }
        let name = within(clean_line(name), MAX_NAME_LENGTH)?;
        if name.is_empty() {
            return Err(refusal!(Invalid, "message-empty"));
        }
        let at_device = seen.table.participants().iter().filter_map(|player| match &player.holder {
            Holder::Named { name, .. } if seen.table.terms.kind == TableKind::OneDevice => Some(name.clone()),
            _ => None,
        });
        let terms = NewTable { names: at_device.collect(), ..seen.terms() };
        let mut tx = begin_as(&self.service.db, me.id).await?;
        let id = sqlx::query_scalar(
            "INSERT INTO presets (account_id, name, terms) VALUES ($1, $2, $3)
             ON CONFLICT (account_id, name) DO UPDATE SET terms = excluded.terms RETURNING id",
        );
        let id = id.bind(me.id.0).bind(name.as_str()).bind(to_json(&terms)).fetch_one(&mut *tx).await?;
        let count = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM presets WHERE account_id = $1");
        if count.bind(me.id.0).fetch_one(&mut *tx).await? > MAX_PRESETS {
            return Err(refusal!(TooMany, "too-many-presets", limit = MAX_PRESETS));
        }
        tx.commit().await?;
        Ok(Preset { id, name, terms })
    }

    pub async fn create_table(self, me: &Viewer, id: i64, challenge: Vec<String>) -> Result<SeenTable> {
        let preset = self.list(me).await?.into_iter().find(|preset| preset.id == id);
        let terms = preset.ok_or_else(|| refusal!(NotFound, "not-found"))?.terms;
        self.service.tables().create(me, NewTable { challenge, ..terms }).await
    }

    pub async fn delete(self, me: &Viewer, id: i64) -> Result<()> {
        let delete =
            sqlx::query("DELETE FROM presets WHERE account_id = $1 AND id = $2").bind(me.id.0).bind(id);
        match delete.execute(self.service.db.write()).await?.rows_affected() {
            0 => Err(refusal!(NotFound, "not-found")),
            _ => Ok(()),
        }
    }
}
