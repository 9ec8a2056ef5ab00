//! Leaves no trace of deleted words in SQLite's files. Postgres has no such means.
//!
//! `secure_delete` zeroes a row where it lies, but not the copies that SQLite left in a page's spare room when it
//! moved the row, nor those in the log. So the tables that hold such words are written afresh, and the log emptied.

use sqlx::{Any, AssertSqlSafe, Connection, Executor, FromRow, Result, pool::PoolConnection};

use super::{Db, Tx};

const TABLES_OF_WORDS: [&str; 8] =
    ["charts", "classes", "lessons", "messages", "notebook", "notes", "reports", "rooms"];

#[derive(FromRow)]
struct Checkpoint {
    /// 1 if a reader, such as a backup, still needs the log.
    busy: i64,
}

impl Db {
    /// Notes that this transaction deletes words, so that their traces are erased even after a crash.
    pub async fn request_erasure(&self, tx: &mut Tx) -> Result<()> {
        if self.file.is_some() {
            let request = "INSERT INTO pending_erasure (id) VALUES (1) ON CONFLICT DO NOTHING";
            sqlx::query(request).execute(&mut **tx).await?;
        }
        Ok(())
    }

    /// Does what has been requested. What cannot be finished now stays requested.
    pub async fn erase_traces(&self) -> Result<()> {
        let requested = sqlx::query("SELECT id FROM pending_erasure");
        if self.file.is_none() || requested.fetch_optional(self.read()).await?.is_none() {
            return Ok(());
        }
        let mut writer = self.writer_for_upkeep().await?;
        let mut tx = writer.begin_with("BEGIN IMMEDIATE").await?;
        for table in TABLES_OF_WORDS {
            let rewrite = format!(
                "CREATE TEMP TABLE kept AS SELECT * FROM {table}; DELETE FROM {table};
                 INSERT INTO {table} SELECT * FROM kept; DROP TABLE kept"
            );
            tx.execute(AssertSqlSafe(rewrite)).await?;
        }
        tx.commit().await?;
        if empty_log(&mut writer).await? {
            writer.execute("DELETE FROM pending_erasure").await?;
        }
        Ok(())
    }

    /// Version 0.1 did not zero what it freed, so any page may hold old text. Such a file is rebuilt, once.
    pub(super) async fn erase_old_traces(&self) -> Result<()> {
        let is_clean: i64 = sqlx::query_scalar("PRAGMA user_version").fetch_one(self.read()).await?;
        if self.file.is_some() && is_clean == 0 {
            let mut writer = self.writer_for_upkeep().await?;
            writer.execute("VACUUM; PRAGMA user_version = 1").await?;
            empty_log(&mut writer).await?;
        }
        Ok(())
    }

    /// The one writer, set to copy whole tables: on disk, with no cascades, and keeping moves waiting for no reader.
    async fn writer_for_upkeep(&self) -> Result<PoolConnection<Any>> {
        let mut writer = self.writers.inner.acquire().await?;
        writer.close_on_drop();
        writer
            .execute("PRAGMA temp_store = FILE; PRAGMA foreign_keys = OFF; PRAGMA busy_timeout = 1000")
            .await?;
        Ok(writer)
    }
}

async fn empty_log(writer: &mut PoolConnection<Any>) -> Result<bool> {
    let checkpoint = sqlx::query_as::<_, Checkpoint>("PRAGMA wal_checkpoint(TRUNCATE)");
    Ok(checkpoint.fetch_one(&mut **writer).await?.busy == 0)
}
