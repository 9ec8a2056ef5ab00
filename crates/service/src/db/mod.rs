//! One handle over SQLite and Postgres, so that each query is written once.

mod readers;

use std::{fs::File, time::Duration};

use readers::Readers;
use sqlx::{
    Any, AnyPool, Executor,
    any::AnyPoolOptions,
    migrate::{MigrateError, Migrator},
    sqlite::SqliteConnectOptions,
};

static SQLITE_MIGRATIONS: Migrator = sqlx::migrate!("../../migrations/sqlite");
static POSTGRES_MIGRATIONS: Migrator = sqlx::migrate!("../../migrations/postgres");

/// How long a request waits for a connection before it is told that the site is unavailable.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);

/// For single queries. As many again may be opened for transactions that only read.
const SQLITE_READERS: u32 = 4;

pub(crate) type Tx = sqlx::Transaction<'static, Any>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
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
    #[error("cannot migrate the database")]
    Migrate(#[source] MigrateError),
}

pub(crate) struct Db {
    dialect: Dialect,
    readers: Readers,
    /// SQLite has one writer at a time, so writers queue here rather than spin on its lock.
    writers: AnyPool,
}

impl Db {
    /// Connects and migrates. A SQLite file is created if it is missing.
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        create_private_file(url);
        let db = Self::connect(url, "rwc").await?;
        db.migrations().run(&db.writers).await.map_err(|error| match error {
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
            Some(("postgres" | "postgresql", _)) => Ok(Self::postgres(url).await?),
            _ => Err(OpenError::UnknownScheme),
        }
    }

    pub fn migrations(&self) -> &'static Migrator {
        self.pick(&SQLITE_MIGRATIONS, &POSTGRES_MIGRATIONS)
    }

    async fn sqlite(url: &str, mode: &str) -> sqlx::Result<Self> {
        let url = format!("{url}{}mode={mode}", if url.contains('?') { '&' } else { '?' });
        let connect = |connections, pragmas: &'static str| {
            pool(connections)
                .test_before_acquire(false)
                .after_connect(move |connection, _| {
                    Box::pin(async move { connection.execute(pragmas).await.map(drop) })
                })
                .connect(&url)
        };
        let writers =
            connect(1, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY")
                .await?;
        let readers = connect(2 * SQLITE_READERS, "PRAGMA query_only = ON").await?;
        let readers = Readers::keeping(SQLITE_READERS, readers);
        Ok(Self { dialect: Dialect::Sqlite, readers, writers })
    }

    async fn postgres(url: &str) -> sqlx::Result<Self> {
        let connections = pool(16).connect(url).await?;
        Ok(Self {
            dialect: Dialect::Postgres,
            readers: Readers::pooled(connections.clone()),
            writers: connections,
        })
    }

    /// For queries that change nothing.
    pub fn read(&self) -> &Readers {
        &self.readers
    }

    /// For several queries that must see the same moment.
    pub async fn snapshot(&self) -> sqlx::Result<Tx> {
        // Postgres gives each statement a snapshot of its own unless it is told otherwise.
        let begin = self.pick("BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
        self.readers.pool.begin_with(begin).await
    }

    /// For a change that is one statement. Never use it while holding a transaction.
    pub fn write(&self) -> &AnyPool {
        &self.writers
    }

    /// For a change of several statements.
    pub async fn begin(&self) -> sqlx::Result<Tx> {
        self.writers.begin_with(self.pick("BEGIN IMMEDIATE", "BEGIN")).await
    }

    /// Chooses between two spellings, where the dialects differ.
    pub fn pick<T>(&self, sqlite: T, postgres: T) -> T {
        match self.dialect {
            Dialect::Sqlite => sqlite,
            Dialect::Postgres => postgres,
        }
    }

    /// Whether other instances may be serving the same data.
    pub fn is_shared(&self) -> bool {
        self.dialect == Dialect::Postgres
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
            concat!($before, " json_each($1) ", $after),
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

pub(crate) use {with_ids, with_rows};

/// It will hold password hashes, hands and dice seeds. SQLite gives its journals the same permissions.
fn create_private_file(url: &str) {
    let is_file = url.starts_with("sqlite:") && !url.contains(":memory:");
    let Some(sqlite) = url.parse::<SqliteConnectOptions>().ok().filter(|_| is_file) else { return };
    let mut file = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    // If the file exists it stays as it is, and if it cannot be made SQLite says why.
    let _ = file.write(true).create_new(true).open(sqlite.get_filename());
}

fn pool(connections: u32) -> AnyPoolOptions {
    AnyPoolOptions::new().max_connections(connections).acquire_timeout(ACQUIRE_TIMEOUT)
}
