//! A transaction whose statements do not wait for ever.

use std::ops::{Deref, DerefMut};

use futures::{FutureExt, StreamExt, TryFutureExt, future::BoxFuture, stream, stream::BoxStream};
use sqlx::{
    Any, AnyPool, Describe, Either, Execute, Executor, Result, SqlStr, Transaction,
    any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo},
};

use super::timeouts::Timeout;

/// As with sqlx's own, statements run on `&mut *tx`, and dropping it rolls back.
#[derive(Debug)]
pub(crate) struct Tx(TxConnection);

#[derive(Debug)]
pub(crate) struct TxConnection {
    inner: Transaction<'static, Any>,
    timeout: Timeout,
}

impl Tx {
    pub(super) fn begin<'a>(
        pool: &'a AnyPool,
        statement: &'static str,
        timeout: Timeout,
    ) -> BoxFuture<'a, Result<Self>> {
        let begun = timeout.run(pool.begin_with(statement));
        begun.map_ok(move |inner| Self(TxConnection { inner, timeout })).boxed()
    }

    pub fn commit(self) -> BoxFuture<'static, Result<()>> {
        let TxConnection { inner, timeout } = self.0;
        timeout.run(inner.commit()).boxed()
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
        let timeout = self.timeout;
        let rows = self.inner.fetch_many(query);
        if timeout == Timeout::NONE {
            return rows;
        }
        let next = move |mut rows: BoxStream<'e, Result<Either<AnyQueryResult, AnyRow>>>| async move {
            let row = timeout.run(rows.next().map(Option::transpose)).await?;
            Ok::<_, sqlx::Error>(row.map(|row| (row, rows)))
        };
        stream::try_unfold(rows, next).boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, Result<Option<AnyRow>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Any>,
    {
        self.timeout.run(self.inner.fetch_optional(query)).boxed()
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
