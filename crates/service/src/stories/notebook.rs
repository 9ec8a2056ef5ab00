//! The premises and characters that a member keeps. Another's do not exist.

use protocol::{
    AppError, Viewer, refusal,
    sympathia::{Keepsake, MAX_NOTEBOOK_ENTRIES, NotebookEntry},
};
use rules::sympathia::Premise;
use sqlx::FromRow;

use crate::{
    Result, Service,
    games::{from_stored, to_json},
    tables::begin_as,
};

#[derive(FromRow)]
struct EntryRow {
    id: i64,
    body: String,
}

impl EntryRow {
    fn read(self) -> Result<NotebookEntry> {
        Ok(NotebookEntry { id: self.id, kept: from_stored(&self.body)? })
    }
}

#[derive(Clone, Copy)]
pub struct Notebook<'a> {
    service: &'a Service,
}

impl Service {
    pub fn notebook(&self) -> Notebook<'_> {
        Notebook { service: self }
    }
}

impl Notebook<'_> {
    /// The oldest first.
    pub async fn list(self, me: &Viewer) -> Result<Vec<NotebookEntry>> {
        let rows = sqlx::query_as("SELECT id, body FROM notebook WHERE account_id = $1 ORDER BY id");
        let rows: Vec<EntryRow> = rows.bind(me.id.0).fetch_all(self.service.db.read()).await?;
        rows.into_iter().map(EntryRow::read).collect()
    }

    pub async fn get(self, me: &Viewer, id: i64) -> Result<NotebookEntry> {
        let row = sqlx::query_as("SELECT id, body FROM notebook WHERE account_id = $1 AND id = $2");
        let row: Option<EntryRow> = row.bind(me.id.0).bind(id).fetch_optional(self.service.db.read()).await?;
        row.ok_or_else(no_such_entry)?.read()
    }

    /// What is there already is not kept twice.
    pub async fn keep(self, me: &Viewer, kept: Keepsake) -> Result<NotebookEntry> {
        if me.is_guest {
            return Err(refusal!(Forbidden, "notebook-for-members"));
        }
        let body = to_json(&checked(kept)?);
        let mut tx = begin_as(&self.service.db, me.id).await?;
        let rows = sqlx::query_as("SELECT id, body FROM notebook WHERE account_id = $1").bind(me.id.0);
        let rows: Vec<EntryRow> = rows.fetch_all(&mut *tx).await?;
        let is_full = rows.len() >= MAX_NOTEBOOK_ENTRIES;
        let row = match rows.into_iter().find(|row| row.body == body) {
            Some(row) => row,
            None if is_full => return Err(refusal!(Conflict, "notebook-full", limit = MAX_NOTEBOOK_ENTRIES)),
            None => {
                let row = sqlx::query_as(
                    "INSERT INTO notebook (account_id, body) VALUES ($1, $2) RETURNING id, body",
                );
                row.bind(me.id.0).bind(body).fetch_one(&mut *tx).await?
            }
        };
        tx.commit().await?;
        row.read()
    }

    pub async fn replace(self, me: &Viewer, id: i64, kept: Keepsake) -> Result<NotebookEntry> {
        let kept = checked(kept)?;
        let update = sqlx::query("UPDATE notebook SET body = $3 WHERE account_id = $1 AND id = $2");
        let updated =
            update.bind(me.id.0).bind(id).bind(to_json(&kept)).execute(self.service.db.write()).await?;
        if updated.rows_affected() == 0 { Err(no_such_entry()) } else { Ok(NotebookEntry { id, kept }) }
    }

    pub async fn delete(self, me: &Viewer, id: i64) -> Result<()> {
        let deletion =
            sqlx::query("DELETE FROM notebook WHERE account_id = $1 AND id = $2").bind(me.id.0).bind(id);
        if deletion.execute(self.service.db.write()).await?.rows_affected() == 0 {
            Err(no_such_entry())
        } else {
            Ok(())
        }
    }
}

/// Tidied and checked as a table would.
fn checked(kept: Keepsake) -> Result<Keepsake> {
    Ok(match kept {
        Keepsake::Premise { title, text } => {
            let premise = Premise::new(title, text, Vec::new());
            premise.check()?;
            Keepsake::Premise { title: premise.title, text: premise.text }
        }
        Keepsake::Character(mut character) => {
            character.tidy();
            character.check()?;
            Keepsake::Character(character)
        }
    })
}

fn no_such_entry() -> AppError {
    refusal!(NotFound, "not-found")
}
