//! A player's private note on a table.

use protocol::{
    Viewer,
    tables::{MAX_NOTE_LENGTH, TableId},
};

use super::{SeenTable, Tables};
use crate::{Result, text::within};

impl SeenTable {
    /// The viewer's own note on this table.
    pub async fn note(&self) -> Result<String> {
        let Some(viewer) = self.viewer else { return Ok(String::new()) };
        let note = sqlx::query_scalar("SELECT body FROM notes WHERE table_id = $1 AND account_id = $2");
        let note = note.bind(self.id().get()).bind(viewer.0).fetch_optional(self.tables().service.db.read());
        Ok(note.await?.unwrap_or_default())
    }
}

impl Tables<'_> {
    pub async fn save_note(&self, id: TableId, me: &Viewer, text: &str) -> Result<()> {
        let text = within(text.replace("\r\n", "\n").replace('\0', ""), MAX_NOTE_LENGTH)?;
        self.load(id).await?.require_player(me.id)?;
        sqlx::query(
            "INSERT INTO notes (table_id, account_id, body) VALUES ($1, $2, $3)
             ON CONFLICT (table_id, account_id) DO UPDATE SET body = excluded.body",
        )
        .bind(id.get())
        .bind(me.id.0)
        .bind(text)
        .execute(self.service.db.write())
        .await?;
        Ok(())
    }
}
