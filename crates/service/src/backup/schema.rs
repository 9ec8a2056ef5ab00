//! The tables to copy, read from the migrations themselves so that a new table cannot be forgotten.

use super::BackupError;
use crate::db::Db;

pub struct Table {
    pub name: String,
    pub columns: Vec<Column>,
    /// Whether the database counts out its `id`s.
    pub numbers_itself: bool,
    parents: Vec<String>,
}

#[derive(sqlx::FromRow)]
pub struct Column {
    pub name: String,
    pub declared_type: String,
}

/// The last migration that the database has had.
pub async fn version(db: &Db) -> Result<i64, BackupError> {
    db.last_migration().await?.ok_or(BackupError::NotOurs)
}

/// Every table, each after those that it refers to.
pub async fn tables() -> Result<Vec<Table>, BackupError> {
    let scratch = tempfile::TempDir::new()?;
    let model = Db::migrate(&super::sqlite_url(&scratch.path().join("model"))).await?;
    let listed: Vec<(String, String)> = sqlx::query_as(
        "SELECT name, sql FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('_sqlx_migrations', 'sqlite_sequence')",
    )
    .fetch_all(model.read())
    .await?;

    let mut waiting = Vec::new();
    for (name, definition) in listed {
        let columns = sqlx::query_as("SELECT name, type AS declared_type FROM pragma_table_info($1)");
        let parents =
            sqlx::query_scalar(r#"SELECT "table" FROM pragma_foreign_key_list($1) WHERE "table" <> $1"#);
        waiting.push(Table {
            columns: columns.bind(&name).fetch_all(model.read()).await?,
            parents: parents.bind(&name).fetch_all(model.read()).await?,
            numbers_itself: definition.contains("AUTOINCREMENT"),
            name,
        });
    }
    model.close().await;

    let mut ordered: Vec<Table> = Vec::new();
    while !waiting.is_empty() {
        let is_placed = |name: &String| ordered.iter().any(|table| table.name == *name);
        let ready = waiting.iter().position(|table| table.parents.iter().all(is_placed));
        ordered.push(waiting.remove(ready.unwrap_or_default()));
    }
    Ok(ordered)
}
