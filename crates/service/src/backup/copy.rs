//! Copies rows between databases of either kind. Names in its SQL come from the migrations, never from data.

use futures::{StreamExt, TryStreamExt};
use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use super::{
    BackupError, Progress,
    schema::{self, Table},
};
use crate::db::{Db, Tx};

const ROWS_A_STATEMENT: usize = 100;

pub async fn everything(source: &Db, target: &Db, progress: Progress<'_>) -> Result<(), BackupError> {
    if schema::version(source).await? != schema::version(target).await? {
        return Err(BackupError::OtherVersion);
    }
    let tables = schema::tables().await?;
    let mut from = source.snapshot().await?;
    let mut to = target.begin().await?;
    if count(&mut to, "accounts").await? + count(&mut to, "tables").await? > 0 {
        return Err(BackupError::TargetInUse);
    }
    for table in &tables {
        // A site that has only been started has already made its keys.
        sqlx::query(AssertSqlSafe(format!("DELETE FROM {}", table.name))).execute(&mut *to).await?;
        rows(table, &mut from, &mut to, progress).await?;
        if table.numbers_itself {
            let last = sqlx::query_scalar(source.pick(
                "SELECT COALESCE(MAX(seq), 0) FROM sqlite_sequence WHERE name = $1",
                "SELECT COALESCE(pg_sequence_last_value(pg_get_serial_sequence($1, 'id')::regclass), 0)",
            ));
            let last: i64 = last.bind(&table.name).fetch_one(&mut *from).await?;
            let go_on = sqlx::query(target.pick(
                "UPDATE sqlite_sequence SET seq = $2 WHERE name = $1",
                "SELECT setval(pg_get_serial_sequence($1, 'id'), GREATEST($2, 1), $2 > 0)",
            ));
            go_on.bind(&table.name).bind(last).execute(&mut *to).await?;
        }
    }
    Ok(to.commit().await?)
}

async fn count(tx: &mut Tx, table: &str) -> sqlx::Result<u64> {
    let rows: i64 = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")))
        .fetch_one(&mut **tx)
        .await?;
    Ok(rows.unsigned_abs())
}

async fn rows(table: &Table, from: &mut Tx, to: &mut Tx, progress: Progress<'_>) -> sqlx::Result<()> {
    let (mut copied, total) = (0, count(from, &table.name).await?);
    let columns =
        Vec::from_iter(table.columns.iter().map(|column| format!("\"{}\"", column.name))).join(", ");
    let select = sqlx::query(AssertSqlSafe(format!("SELECT {columns} FROM {}", table.name)));
    let mut batches = select.fetch(&mut **from).try_chunks(ROWS_A_STATEMENT);
    while let Some(batch) = batches.next().await {
        let batch = batch.map_err(|failed| failed.1)?;
        insert(table, &columns, &batch, to).await?;
        copied += batch.len() as u64;
        progress(&table.name, copied, total);
    }
    Ok(())
}

async fn insert(table: &Table, columns: &str, batch: &[AnyRow], to: &mut Tx) -> sqlx::Result<()> {
    let width = table.columns.len();
    let tuple =
        |row| Vec::from_iter((1..=width).map(|column| format!("${}", row * width + column))).join(", ");
    let tuples = Vec::from_iter((0..batch.len()).map(tuple)).join("), (");
    let mut insert =
        sqlx::query(AssertSqlSafe(format!("INSERT INTO {} ({columns}) VALUES ({tuples})", table.name)));
    for row in batch {
        for (index, column) in table.columns.iter().enumerate() {
            insert = match column.declared_type.as_str() {
                "TEXT" => insert.bind(row.try_get::<Option<String>, _>(index)?),
                "BLOB" => insert.bind(row.try_get::<Option<Vec<u8>>, _>(index)?),
                "BIGINT" | "INTEGER" => insert.bind(row.try_get::<Option<i64>, _>(index)?),
                _ => insert.bind(row.try_get::<Option<f64>, _>(index)?),
            };
        }
    }
    insert.execute(&mut **to).await.map(drop)
}
