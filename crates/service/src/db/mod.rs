//! One handle over SQLite and Postgres, so that each query is written once.

mod deferred;
mod erasure;
mod pool;
mod serving;
mod timeouts;
mod transaction;

use std::{
    fs::File,
    path::{Path, PathBuf},
    time::Duration,
};

pub(crate) use deferred::Argument;
use pool::Pool;
pub use serving::FileLock;
use sqlx::{
    Executor,
    any::AnyPoolOptions,
    migrate::{MigrateError, Migrator},
    sqlite::SqliteConnectOptions,
};
pub(crate) use timeouts::Timeout;
pub(crate) use transaction::Tx;

static SQLITE_MIGRATIONS: Migrator = sqlx::migrate!("../../migrations/sqlite");
static POSTGRES_MIGRATIONS: Migrator = sqlx::migrate!("../../migrations/postgres");

/// How long a request waits for a connection before it is told that the site is unavailable.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);

/// For single queries. As many again may be opened for transactions that only read.
const SQLITE_READERS: u32 = 4;

const POSTGRES_CONNECTIONS: u32 = 16;

/// On macOS only `fullfsync` reaches the disk; elsewhere it changes nothing.
/// Moves wait while the log is written into the file, and a longer log holds much the same pages.
const SQLITE_WRITER: &str = "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 4000";
/// The last connection to close writes the log into the file, even one that only reads.
const SQLITE_READER: &str = "PRAGMA fullfsync = ON; PRAGMA query_only = ON";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DatabaseKind {
    Sqlite,
    Postgres,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("the database's URL must start with sqlite: or postgres:")]
    UnknownScheme,
    #[error("cannot open the database")]
    Connect(#[from] sqlx::Error),
    #[error("a newer version of Astralida has used this database (migration {0}); upgrade to open it")]
    Newer(i64),
    #[error("this version of Astralida has not served this database; run `astralida serve` on it first")]
    NeverServed,
    #[error("another `astralida serve` or `astralida transfer` is using this database; stop it first")]
    InUse,
    #[error("cannot migrate the database")]
    Migrate(#[source] MigrateError),
}

pub(crate) struct Db {
    kind: DatabaseKind,
    file: Option<PathBuf>,
    readers: Pool,
    /// SQLite has one writer at a time, so writers queue here rather than spin on its lock.
    writers: Pool,
}

impl Db {
    /// Migrates, and then connects for players: with time limits on Postgres's statements.
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        let db = Self::migrate(url).await?;
        if db.is_shared() {
            db.check_no_transfer().await?;
            db.close().await;
            let options = timeouts::for_serving(pool(POSTGRES_CONNECTIONS));
            return Ok(Self::postgres(url, options, Timeout::STATEMENT).await?);
        }
        if let Err(error) = db.erase_old_traces().await {
            tracing::warn!(%error, "cannot clear old text out of the database's file; the next start tries again");
        }
        Ok(db)
    }

    /// Connects with no time limits, and migrates. A SQLite file is created if it is missing.
    pub async fn migrate(url: &str) -> Result<Self, OpenError> {
        if let Some(file) = sqlite_file(url) {
            create_private_file(&file);
        }
        let db = Self::connect(url, "rwc").await?;
        db.migrations().run(&db.writers.inner).await.map_err(|error| match error {
            MigrateError::VersionMissing(version) => OpenError::Newer(version),
            other => OpenError::Migrate(other),
        })?;
        Ok(db)
    }

    /// Connects to a database that exists, and leaves its schema alone.
    pub async fn open_as_it_is(url: &str) -> Result<Self, OpenError> {
        Self::connect(url, "rw").await
    }

    /// Connects to a database that has this version's schema already.
    pub async fn open_served(url: &str) -> Result<Self, OpenError> {
        let db = Self::open_as_it_is(url).await?;
        let latest = db.migrations().iter().map(|migration| migration.version).max();
        match db.last_migration().await? {
            last if last == latest => Ok(db),
            Some(last) if Some(last) > latest => Err(OpenError::Newer(last)),
            _ => Err(OpenError::NeverServed),
        }
    }

    /// None for a database that is not ours.
    pub async fn last_migration(&self) -> sqlx::Result<Option<i64>> {
        match sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations").fetch_one(self.read()).await {
            Err(sqlx::Error::Database(_) | sqlx::Error::ColumnDecode { .. }) => Ok(None),
            last => last.map(Some),
        }
    }

    async fn connect(url: &str, sqlite_mode: &str) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        match url.split_once(':') {
            Some(("sqlite", _)) => Ok(Self::sqlite(url, sqlite_mode).await?),
            Some(("postgres" | "postgresql", _)) => {
                Ok(Self::postgres(url, pool(POSTGRES_CONNECTIONS), Timeout::NONE).await?)
            }
            _ => Err(OpenError::UnknownScheme),
        }
    }

    pub fn migrations(&self) -> &'static Migrator {
        self.pick(&SQLITE_MIGRATIONS, &POSTGRES_MIGRATIONS)
    }

    async fn sqlite(url: &str, mode: &str) -> sqlx::Result<Self> {
        let file = sqlite_file(url);
        let url = format!("{url}{}mode={mode}", if url.contains('?') { '&' } else { '?' });
        let connect = |connections, pragmas: &'static str| {
            pool(connections)
                .test_before_acquire(false)
                .after_connect(move |connection, _| {
                    Box::pin(async move { connection.execute(pragmas).await.map(drop) })
                })
                .connect(&url)
        };
        let writers = Pool::new(connect(1, SQLITE_WRITER).await?, Timeout::NONE);
        let readers = Pool::keeping(SQLITE_READERS, connect(2 * SQLITE_READERS, SQLITE_READER).await?);
        Ok(Self { kind: DatabaseKind::Sqlite, file, readers, writers })
    }

    async fn postgres(url: &str, options: AnyPoolOptions, timeout: Timeout) -> sqlx::Result<Self> {
        let connections = options.connect(url).await?;
        Ok(Self {
            kind: DatabaseKind::Postgres,
            file: None,
            readers: Pool::new(connections.clone(), timeout),
            writers: Pool::new(connections, timeout),
        })
    }

    /// None for Postgres, and for SQLite in memory.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// For queries that change nothing.
    pub fn read(&self) -> &Pool {
        &self.readers
    }

    /// For several queries that must see the same moment.
    pub async fn snapshot(&self) -> sqlx::Result<Tx> {
        // Postgres gives each statement a snapshot of its own unless it is told otherwise.
        let begin = self.pick("BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
        Tx::begin(self, &self.readers.inner, begin, self.readers.timeout).await
    }

    /// For a change that is one statement. Never use it while holding a transaction.
    pub fn write(&self) -> &Pool {
        &self.writers
    }

    /// For a change of several statements.
    pub async fn begin(&self) -> sqlx::Result<Tx> {
        Tx::begin(self, &self.writers.inner, self.pick("BEGIN IMMEDIATE", "BEGIN"), self.writers.timeout)
            .await
    }

    /// For a change whose statements may rightly take minutes, such as deleting all that an account has.
    pub async fn begin_long(&self) -> sqlx::Result<Tx> {
        if !self.is_shared() {
            return self.begin().await;
        }
        let mut tx = Tx::begin(self, &self.writers.inner, "BEGIN", Timeout::LONG_STATEMENT).await?;
        sqlx::query(timeouts::LONG_STATEMENTS).execute(&mut *tx).await?;
        Ok(tx)
    }

    /// Chooses between two spellings, where the dialects differ.
    pub fn pick<T>(&self, sqlite: T, postgres: T) -> T {
        match self.kind {
            DatabaseKind::Sqlite => sqlite,
            DatabaseKind::Postgres => postgres,
        }
    }

    /// Whether other instances may be serving the same data.
    pub fn is_shared(&self) -> bool {
        self.kind == DatabaseKind::Postgres
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// SQL around a source of rows, so that one prepared statement serves a batch of any size.
/// `$1` is a JSON array, and each of its items is a row's `value`.
macro_rules! with_rows {
    ($db:expr, $before:literal, $after:expr) => {
        $db.pick(
            concat!($before, " jsonb_each($1) ", $after),
            concat!($before, " jsonb_array_elements(CAST($1 AS jsonb)) ", $after),
        )
    };
}

/// SQL around the test that a column is among the numbers in the JSON array `$1`.
macro_rules! with_ids {
    ($db:expr, $before:literal, $after:literal) => {
        $db.pick(
            concat!($before, " IN (SELECT value FROM json_each($1)) ", $after),
            concat!($before, " = ANY (CAST(translate($1, '[]', '{}') AS BIGINT[])) ", $after),
        )
    };
}

/// SQL that updates the tables which a query names, and gives their ids.
/// Postgres locks them in the writer's order, or each of the two could wait for a row that the other holds.
macro_rules! update_in_order {
    ($db:expr, $changes:literal, $ids:expr) => {
        $db.pick(
            concat!("UPDATE tables SET ", $changes, " WHERE id IN (", $ids, ") RETURNING id"),
            concat!(
                "UPDATE tables SET ",
                $changes,
                " WHERE id = ANY (ARRAY(SELECT id FROM tables WHERE id IN (",
                $ids,
                ") ORDER BY id FOR NO KEY UPDATE)) RETURNING id"
            ),
        )
    };
}

pub(crate) use {update_in_order, with_ids, with_rows};

fn sqlite_file(url: &str) -> Option<PathBuf> {
    let is_file = url.starts_with("sqlite:") && !url.contains(":memory:");
    let options = url.parse::<SqliteConnectOptions>().ok().filter(|_| is_file)?;
    Some(options.get_filename().to_owned())
}

/// It will hold password hashes, hands and dice seeds. SQLite gives its journals the same permissions.
fn create_private_file(path: &Path) {
    let mut file = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    // If the file exists it stays as it is, and if it cannot be made SQLite says why.
    let _ = file.write(true).create_new(true).open(path);
}

fn pool(connections: u32) -> AnyPoolOptions {
    AnyPoolOptions::new().max_connections(connections).acquire_timeout(ACQUIRE_TIMEOUT)
}
