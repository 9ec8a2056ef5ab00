//! A transaction whose statements do not wait for ever.

use std::ops::{Deref, DerefMut};

use futures::{FutureExt, StreamExt, TryFutureExt, future::BoxFuture, stream::BoxStream};
use sqlx::{
    Any, AnyPool, Describe, Either, Execute, Executor, Result, SqlStr, Transaction,
    any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo},
};

use super::{
    Db,
    deferred::{Argument, Deferred},
    timeouts::Timeout,
};

/// As with sqlx's own, statements run on `&mut *tx`, and dropping it rolls back.
#[derive(Debug)]
pub(crate) struct Tx(TxConnection);

#[derive(Debug)]
pub(crate) struct TxConnection {
    inner: Transaction<'static, Any>,
    timeout: Timeout,
    deferred: Deferred,
}

impl Tx {
    pub(super) fn begin<'a>(
        db: &Db,
        pool: &'a AnyPool,
        statement: &'static str,
        timeout: Timeout,
    ) -> BoxFuture<'a, Result<Self>> {
        let (begun, deferred) =
            (timeout.run(pool.begin_with(statement)), Deferred::new(db.pick(true, false)));
        begun.map_ok(move |inner| Self(TxConnection { inner, timeout, deferred })).boxed()
    }

    /// For a statement whose answer nobody reads. It runs before the next query or the commit, which gives its error.
    pub fn defer(&mut self, statement: &'static str, arguments: impl Into<Vec<Argument>>) {
        self.deferred.push(statement, arguments.into());
    }

    pub fn commit(mut self) -> BoxFuture<'static, Result<()>> {
        Box::pin(async move {
            self.send_deferred().await?;
            self.0.timeout.run(self.0.inner.commit()).await
        })
    }
}

impl TxConnection {
    pub fn send_deferred(&mut self) -> BoxFuture<'_, Result<()>> {
        self.deferred.send(&mut self.inner, self.timeout).boxed()
    }
}

impl Deref for Tx {
    type Target = TxConnection;

    fn deref(&self) -> &TxConnection {
        &self.0
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut TxConnection {
        &mut self.0
    }
}

impl<'c> Executor<'c> for &'c mut TxConnection {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E>(self, query: E) -> BoxStream<'e, Result<Either<AnyQueryResult, AnyRow>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Any>,
    {
        let rows = async move {
            self.send_deferred().await?;
            Ok(self.timeout.each(self.inner.fetch_many(query)))
        };
        rows.try_flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, Result<Option<AnyRow>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Any>,
    {
        Box::pin(async move {
            self.send_deferred().await?;
            self.timeout.run(self.inner.fetch_optional(query)).await
        })
    }

    fn prepare_with<'e>(self, sql: SqlStr, types: &'e [AnyTypeInfo]) -> BoxFuture<'e, Result<AnyStatement>>
    where
        'c: 'e,
    {
        self.inner.prepare_with(sql, types)
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, Result<Describe<Any>>>
    where
        'c: 'e,
    {
        self.inner.describe(sql)
    }
}
