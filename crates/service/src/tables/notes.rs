//! A player's private note on a table.

use protocol::{
    Viewer, refusal,
    tables::{MAX_NOTE_LENGTH, Note, TableId},
};
use rules::text::paragraphs;

use super::{SeenTable, caps::lock_account};
use crate::{Result, Service, allowance::Writing, text::within};

#[derive(sqlx::FromRow)]
struct NoteRow {
    body: String,
    revision: i64,
}

impl From<NoteRow> for Note {
    fn from(row: NoteRow) -> Self {
        Self { text: row.body, revision: row.revision as u32 }
    }
}

impl SeenTable {
    /// The text of the viewer's own note on this table.
    pub async fn note(&self) -> Result<String> {
        Ok(self.note_with_revision().await?.text)
    }

    pub async fn note_with_revision(&self) -> Result<Note> {
        let Some(viewer) = self.viewer else { return Ok(Note::default()) };
        let row: Option<NoteRow> =
            sqlx::query_as("SELECT body, revision FROM notes WHERE table_id = $1 AND account_id = $2")
                .bind(self.id().get())
                .bind(viewer.0)
                .fetch_optional(self.service.db.read())
                .await?;
        Ok(row.map(Note::from).unwrap_or_default())
    }
}

#[derive(Clone, Copy)]
pub struct Notes<'a> {
    service: &'a Service,
}

impl Service {
    pub fn notes(&self) -> Notes<'_> {
        Notes { service: self }
    }
}

impl Notes<'_> {
    /// Replaces the note, whatever it says.
    pub async fn save_note(&self, id: TableId, me: &Viewer, text: &str) -> Result<()> {
        self.revise_note(id, me, text, None).await.map(drop)
    }

    /// Replaces the note, unless it has changed since the revision `seen`.
    ///
    /// Saving what it already says always succeeds, so that a save whose answer was lost can be sent again.
    pub async fn revise_note(&self, id: TableId, me: &Viewer, text: &str, seen: Option<u32>) -> Result<Note> {
        let text = within(paragraphs(text).replace('\0', ""), MAX_NOTE_LENGTH)?;
        let table = self.service.table_store().load(id).await?;
        table.require_player(me.id)?;
        let mut tx = self.service.db.begin().await?;
        lock_account(&self.service.db, &mut tx, me.id).await?;
        let before: Option<String> =
            sqlx::query_scalar("SELECT body FROM notes WHERE table_id = $1 AND account_id = $2")
                .bind(id.get())
                .bind(me.id.0)
                .fetch_optional(&mut *tx)
                .await?;
        let growth = text.len() as i64 - before.map_or(0, |note| note.len() as i64);
        let row: Option<NoteRow> = sqlx::query_as(
            "INSERT INTO notes (table_id, account_id, body) VALUES ($1, $2, $3)
             ON CONFLICT (table_id, account_id) DO UPDATE
             SET body = excluded.body,
                 revision = notes.revision + CASE WHEN notes.body = excluded.body THEN 0 ELSE 1 END
             WHERE notes.revision = COALESCE($4, notes.revision) OR notes.body = excluded.body
             RETURNING body, revision",
        )
        .bind(id.get())
        .bind(me.id.0)
        .bind(text)
        .bind(seen.map(i64::from))
        .fetch_optional(&mut *tx)
        .await?;
        let note = row.map(Note::from).ok_or_else(|| refusal!(Conflict, "note-changed"))?;
        table.charge(me.id, growth, Writing::Text).make(&mut tx).await?;
        tx.commit().await?;
        Ok(note)
    }
}
