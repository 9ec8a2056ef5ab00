//! Locks that say that a database is being served. They end with their process, however it dies.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
    time::Duration,
};

use tokio::time::{Instant, sleep};

use super::{Db, OpenError, Tx, create_private_file, sqlite_file};

/// One advisory lock: every connection of a serving site shares it, and a transfer takes it alone.
pub(super) const SHARE_POSTGRES: &str = "SELECT pg_advisory_lock_shared(hashtext('astralida'), 1)";
const COULD_SHARE_POSTGRES: &str = "SELECT pg_try_advisory_xact_lock_shared(hashtext('astralida'), 1)";
const TAKE_POSTGRES: &str = "SELECT pg_try_advisory_xact_lock(hashtext('astralida'), 1)";

/// A process that has just been killed takes a moment to let go.
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);
const RETRY: Duration = Duration::from_millis(50);

/// Keeps any other site or transfer from a SQLite file, until it is dropped.
pub struct FileLock {
    _file: Option<File>,
}

impl FileLock {
    /// Locks nothing for Postgres, which several sites may share.
    pub async fn take(url: &str) -> Result<Self, OpenError> {
        let Some(database) = sqlite_file(url) else { return Ok(Self { _file: None }) };
        create_private_file(&database);
        let file = open_lock_file(&database).map_err(sqlx::Error::from)?;
        let deadline = Instant::now() + LOCK_TIMEOUT;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self { _file: Some(file) }),
                Err(TryLockError::WouldBlock) => wait_until(deadline).await?,
                Err(TryLockError::Error(error)) => return Err(sqlx::Error::from(error).into()),
            }
        }
    }
}

/// A file of its own, because closing any descriptor of the database would drop SQLite's locks on it.
fn open_lock_file(database: &Path) -> io::Result<File> {
    let mut path = fs::canonicalize(database)?.into_os_string();
    path.push("-lock");
    // If root made it, the site's user can only read it, which is enough to lock it.
    File::options().append(true).create(true).open(&path).or_else(|error| File::open(&path).or(Err(error)))
}

impl Db {
    /// A transaction during which no site serves this Postgres database.
    pub async fn keep_sites_out(&self) -> Result<Option<Tx>, OpenError> {
        if self.is_shared() { self.lock_postgres(TAKE_POSTGRES).await.map(Some) } else { Ok(None) }
    }

    pub(super) async fn check_no_transfer(&self) -> Result<(), OpenError> {
        Ok(self.lock_postgres(COULD_SHARE_POSTGRES).await?.commit().await?)
    }

    async fn lock_postgres(&self, attempt: &'static str) -> Result<Tx, OpenError> {
        let (mut tx, deadline) = (self.begin().await?, Instant::now() + LOCK_TIMEOUT);
        while !sqlx::query_scalar::<_, bool>(attempt).fetch_one(&mut *tx).await? {
            wait_until(deadline).await?;
        }
        Ok(tx)
    }
}

async fn wait_until(deadline: Instant) -> Result<(), OpenError> {
    sleep(RETRY).await;
    if Instant::now() < deadline { Ok(()) } else { Err(OpenError::InUse) }
}
