//! The connections for statements outside a transaction.

use std::sync::Mutex;

use futures::{
    FutureExt, StreamExt, TryFutureExt, TryStreamExt, future::BoxFuture, stream, stream::BoxStream,
};
use sqlx::{
    Any, AnyPool, Describe, Either, Execute, Executor, Result, SqlStr,
    any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo},
    pool::PoolConnection,
};
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};

use super::{ACQUIRE_TIMEOUT, timeouts::Timeout};
use crate::lock;

/// A pool that may keep some connections out between queries.
///
/// sqlx pings every connection that goes back to its pool. To SQLite's worker thread, that trip costs as much as a
/// small query does, and it is needless, since a file does not hang up. The connection that was used last is also
/// the one whose caches are warm.
#[derive(Debug)]
pub(crate) struct Pool {
    pub(super) inner: AnyPool,
    pub(super) timeout: Timeout,
    /// One for each connection that may be kept. None if none may.
    turns: Option<Semaphore>,
    kept: Mutex<Vec<PoolConnection<Any>>>,
}

/// Dropped in mid-query, its connection goes back to the pool.
struct Loan<'a> {
    connection: PoolConnection<Any>,
    turn: Option<SemaphorePermit<'a>>,
}

impl Pool {
    pub fn new(inner: AnyPool, timeout: Timeout) -> Self {
        Self { inner, timeout, turns: None, kept: Mutex::default() }
    }

    pub fn keeping(count: u32, inner: AnyPool) -> Self {
        Self { turns: Some(Semaphore::new(count as usize)), ..Self::new(inner, Timeout::NONE) }
    }

    pub async fn close(&self) {
        let closed = self.inner.close();
        lock(&self.kept).clear();
        closed.await;
    }

    async fn lend(&self) -> Result<Loan<'_>> {
        let turn = match &self.turns {
            Some(turns) => {
                timeout(ACQUIRE_TIMEOUT, turns.acquire()).await.map_err(|_| sqlx::Error::PoolTimedOut)?.ok()
            }
            None => None,
        };
        let kept = lock(&self.kept).pop();
        let connection = match kept {
            Some(connection) => connection,
            None => self.acquire().await?,
        };
        Ok(Loan { connection, turn })
    }

    fn acquire(&self) -> BoxFuture<'static, Result<PoolConnection<Any>>> {
        self.inner.acquire().boxed()
    }

    fn take_back(&self, Loan { connection, turn }: Loan) {
        let mut kept = lock(&self.kept);
        if turn.is_some() && !self.inner.is_closed() {
            kept.push(connection);
        }
    }
}

impl<'r> Executor<'r> for &'r Pool {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E>(self, query: E) -> BoxStream<'e, Result<Either<AnyQueryResult, AnyRow>>>
    where
        'r: 'e,
        E: 'q + Execute<'q, Any>,
    {
        let fetch = async move {
            let mut loan = self.lend().await?;
            let rows: Vec<_> = self.timeout.run(loan.connection.fetch_many(query).try_collect()).await?;
            self.take_back(loan);
            Ok(stream::iter(rows).map(Ok))
        };
        fetch.try_flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, Result<Option<AnyRow>>>
    where
        'r: 'e,
        E: 'q + Execute<'q, Any>,
    {
        let fetch = async move {
            let mut loan = self.lend().await?;
            let row = self.timeout.run(loan.connection.fetch_optional(query)).await?;
            self.take_back(loan);
            Ok(row)
        };
        fetch.boxed()
    }

    fn prepare_with<'e>(self, sql: SqlStr, types: &'e [AnyTypeInfo]) -> BoxFuture<'e, Result<AnyStatement>>
    where
        'r: 'e,
    {
        self.inner.prepare_with(sql, types)
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, Result<Describe<Any>>>
    where
        'r: 'e,
    {
        self.inner.describe(sql)
    }
}
