//! The state of the database, for its operator.

use std::time::Duration;

use protocol::Timestamp;

pub use crate::db::{DatabaseKind, FileLock};
use crate::{Result, Service};

const ERASURE_RETRY: Duration = Duration::from_mins(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Storage {
    pub kind: DatabaseKind,
    /// In bytes.
    pub size: u64,
    /// In bytes, on the disk of a SQLite file. Postgres does not tell.
    pub free_disk: Option<u64>,
    pub takes_writes: bool,
    /// When `astralida backup` last succeeded.
    pub last_backup: Option<Timestamp>,
}

impl Service {
    /// The caller decides who may see it.
    pub async fn storage(&self) -> Result<Storage> {
        let size = self.db.pick(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
            "SELECT pg_database_size(current_database())",
        );
        let size: i64 = sqlx::query_scalar(size).fetch_one(self.db.read()).await?;
        let last_backup = sqlx::query_scalar("SELECT at FROM last_backup").fetch_optional(self.db.read());
        Ok(Storage {
            kind: self.db.pick(DatabaseKind::Sqlite, DatabaseKind::Postgres),
            size: size.unsigned_abs(),
            free_disk: self.db.file().and_then(|file| fs4::available_space(file).ok()),
            takes_writes: self.scheduler().can_be_written(),
            last_backup: last_backup.await?.map(Timestamp),
        })
    }

    /// Erases what deleted accounts have left in the database's files. After a failure, the job tries again.
    pub(crate) async fn erase_traces(&self) {
        if let Err(error) = self.db.erase_traces().await {
            tracing::warn!(%error, "a deleted account's words are not yet erased from the database's files");
        }
    }
}

/// The background job, for an erasure that a crash or a backup held up.
pub(crate) async fn finish_erasures(service: Service) {
    loop {
        service.erase_traces().await;
        if service.stopping.run_until_cancelled(tokio::time::sleep(ERASURE_RETRY)).await.is_none() {
            return;
        }
    }
}
