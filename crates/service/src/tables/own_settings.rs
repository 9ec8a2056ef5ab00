//! What one player sets for one table: a name of their own, silence, and a place at the back of the list.

use std::collections::HashMap;

use protocol::{
    Viewer,
    tables::{MAX_TABLE_NAME_LENGTH, OwnSettings, TableId},
};
use serde_json::{Value, json};
use sqlx::FromRow;

use super::{Lists, SeenTable, Tables};
use crate::{
    Result,
    accounts::fold,
    db::with_ids,
    games::to_json,
    text::{clean_line, within},
};

/// Its columns are null where the player has set nothing.
#[derive(Default, FromRow)]
pub(super) struct SettingsRow {
    name: Option<String>,
    muted: Option<i64>,
    later_version: Option<i64>,
}

impl SettingsRow {
    pub(super) fn at(self, seen: &SeenTable) -> OwnSettings {
        let later = self.later_version == Some(seen.table.version.into());
        OwnSettings { name: self.name, muted: self.muted == Some(1), later }
    }
}

impl SeenTable {
    pub async fn own_settings(&self) -> Result<OwnSettings> {
        let Some(viewer) = self.viewer.filter(|_| self.is_player()) else {
            return Ok(OwnSettings::default());
        };
        let row = sqlx::query_as("SELECT * FROM table_settings WHERE account_id = $1 AND table_id = $2");
        let row: Option<SettingsRow> =
            row.bind(viewer.0).bind(self.id().get()).fetch_optional(self.service.db.read()).await?;
        Ok(row.unwrap_or_default().at(self))
    }
}

impl Lists<'_> {
    /// For the data download, which has those of tables that the player has left too.
    pub(super) async fn all_own_settings(&self, me: &Viewer) -> Result<Vec<Value>> {
        let rows = sqlx::query_as(
            "SELECT table_id, name, muted, later_at FROM table_settings WHERE account_id = $1 ORDER BY table_id",
        );
        let rows: Vec<(i64, Option<String>, i64, Option<i64>)> =
            rows.bind(me.id.0).fetch_all(self.service.db.read()).await?;
        let settings = |(table, name, muted, later_at)| json!({"table": TableId::new(table), "name": name, "muted": muted == 1, "put_off_at": later_at});
        Ok(rows.into_iter().map(settings).collect())
    }

    /// The player's own names for those of these tables that have one.
    pub async fn own_names(&self, me: &Viewer, tables: &[SeenTable]) -> Result<HashMap<TableId, String>> {
        let (db, ids) = (&self.service.db, Vec::from_iter(tables.iter().map(|seen| seen.id().get())));
        let sql = with_ids!(
            db,
            "SELECT table_id, name FROM table_settings WHERE account_id = $2 AND name IS NOT NULL AND table_id",
            ""
        );
        let names: Vec<(i64, String)> =
            sqlx::query_as(sql).bind(to_json(&ids)).bind(me.id.0).fetch_all(db.read()).await?;
        Ok(names.into_iter().map(|(id, name)| (TableId::new(id), name)).collect())
    }
}

impl Tables<'_> {
    /// Changes only what is given. An empty name takes the name away.
    pub async fn set_own(&self, id: TableId, me: &Viewer, change: SettingsChange<'_>) -> Result<OwnSettings> {
        let name = change.name.map(|name| within(clean_line(name), MAX_TABLE_NAME_LENGTH)).transpose()?;
        let table = self.service.table_store().load(id).await?;
        table.require_player(me.id)?;
        let folded = name.as_deref().map(fold);
        let mut tx = self.service.db.begin().await?;
        sqlx::query(
            "INSERT INTO table_settings (account_id, table_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        )
        .bind(me.id.0)
        .bind(id.get())
        .execute(&mut *tx)
        .await?;
        let row: SettingsRow = sqlx::query_as(
            "UPDATE table_settings SET name = NULLIF(COALESCE($3, name), ''), folded_name = NULLIF(COALESCE($4, folded_name), ''),
                muted = COALESCE($5, muted), later_version = COALESCE($6, later_version), later_at = COALESCE($7, later_at)
             WHERE account_id = $1 AND table_id = $2 RETURNING name, muted, later_version",
        )
        .bind(me.id.0)
        .bind(id.get())
        .bind(name)
        .bind(folded)
        .bind(change.muted.map(i64::from))
        .bind(change.later.map(|later| if later { i64::from(table.version) } else { -1 }))
        .bind(change.later.map(|_| self.service.now().0))
        .fetch_one(&mut *tx)
        .await?;
        self.service.notifications().commit(tx, me).await?;
        Ok(row.at(&self.seen(table, Some(me))))
    }
}

#[derive(Clone, Copy, Default)]
pub struct SettingsChange<'a> {
    pub name: Option<&'a str>,
    pub muted: Option<bool>,
    pub later: Option<bool>,
}
