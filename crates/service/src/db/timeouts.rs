//! How long a serving site waits for Postgres.
//!
//! The server ends statements that are slow or blocked. One that has gone silent ends nothing, so the site also
//! keeps time itself. Migrations, backups and the operator's tools connect without any of this.

use std::{io, time::Duration};

use futures::{StreamExt, TryStreamExt, stream, stream::BoxStream};
use sqlx::{AnyConnection, Connection, Executor, Result, any::AnyPoolOptions};

use super::serving;

/// The keep-alives and the idle limit free the locks of a site that has lost its power or its network.
const SESSION: &str = "SET statement_timeout = '8s'; SET lock_timeout = '4s';
    SET idle_in_transaction_session_timeout = '20s';
    SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3";
pub(super) const LONG_STATEMENTS: &str = "SET LOCAL statement_timeout = '5min'";

/// A connection that answered more recently than this is used without a ping.
const FRESH: Duration = Duration::from_millis(500);

/// How long to wait for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timeout(Option<Duration>);

impl Timeout {
    pub const NONE: Self = Self(None);
    pub const PING: Self = Self(Some(Duration::from_secs(2)));
    /// These two are a little longer than the server's own, whose errors say more.
    pub const STATEMENT: Self = Self(Some(Duration::from_secs(9)));
    pub const LONG_STATEMENT: Self = Self(Some(Duration::from_secs(301)));

    pub async fn run<T>(self, answer: impl Future<Output = Result<T>>) -> Result<T> {
        let Some(limit) = self.0 else { return answer.await };
        let answer = tokio::time::timeout(limit, answer).await;
        answer.map_err(|_| io::Error::new(io::ErrorKind::TimedOut, "the database did not answer in time"))?
    }

    /// Waits that long for each row.
    pub fn each<'a, T: Send + 'a>(self, rows: BoxStream<'a, Result<T>>) -> BoxStream<'a, Result<T>> {
        if self == Self::NONE {
            return rows;
        }
        let next = move |mut rows: BoxStream<'a, Result<T>>| async move {
            let row = self.run(rows.try_next()).await?;
            Ok(row.map(|row| (row, rows)))
        };
        stream::try_unfold(rows, next).boxed()
    }
}

/// sqlx's own pings have no time limit, so silent connections would fill the pool and never leave it.
pub(super) fn for_serving(pool: AnyPoolOptions) -> AnyPoolOptions {
    pool.test_before_acquire(false)
        .after_connect(|connection, _| Box::pin(Timeout::PING.run(prepare(connection))))
        .before_acquire(|connection, kept| {
            Box::pin(async move { if kept.idle_for < FRESH { Ok(true) } else { ping(connection).await } })
        })
        .after_release(|connection, _| Box::pin(ping(connection)))
}

async fn prepare(connection: &mut AnyConnection) -> Result<()> {
    connection.execute(SESSION).await?;
    connection.execute(serving::SHARE_POSTGRES).await.map(drop)
}

async fn ping(connection: &mut AnyConnection) -> Result<bool> {
    Timeout::PING.run(connection.ping()).await.map(|()| true)
}
