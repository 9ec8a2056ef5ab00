//! Whether a file is a whole and sound database of ours.

use std::{fs, path::Path};

use sqlx::{ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use super::BackupError;

pub async fn file(path: &Path) -> Result<(), BackupError> {
    let length = fs::metadata(path)?.len();
    let options = SqliteConnectOptions::new().filename(path).read_only(true).immutable(true);
    let mut connection = options.connect().await.map_err(|error| BackupError::Unsound(error.to_string()))?;
    let fault = first_fault(&mut connection, length).await.unwrap_or_else(|error| Some(error.to_string()));
    connection.close().await?;
    fault.map_or(Ok(()), |fault| Err(BackupError::Unsound(fault)))
}

async fn first_fault(connection: &mut SqliteConnection, length: u64) -> sqlx::Result<Option<String>> {
    // SQLite reads the missing end of a page as zeros, and its own check may find nothing wrong with those.
    let whole = sqlx::query_scalar("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
    let whole: u64 = whole.fetch_one(&mut *connection).await?;
    if length < whole {
        return Ok(Some(format!("it has {length} of its {whole} bytes")));
    }
    sqlx::query("SELECT version FROM _sqlx_migrations").fetch_one(&mut *connection).await?;
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut *connection).await?;
    Ok(Some(verdict).filter(|verdict| verdict != "ok"))
}
