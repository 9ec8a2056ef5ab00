//! Moving a whole site. A backup is a SQLite database, whichever kind it was taken from.

mod copy;
mod schema;

use std::{fs, io, path::Path};

use tempfile::TempDir;

use crate::{OpenError, db::Db};

/// Told the table being copied, its rows so far, and its rows in all.
pub type Progress<'a> = &'a mut (dyn FnMut(&str, u64, u64) + Send);

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("the database failed")]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    File(#[from] io::Error),
    #[error("the file exists, and a backup never overwrites one")]
    FileExists,
    #[error("the source is damaged, or is not a database of Astralida's")]
    NotOurs,
    #[error(
        "another version of Astralida last served the source; use that version, or serve it with this one first"
    )]
    OtherVersion,
    #[error("the target already holds accounts or tables; give an empty database")]
    TargetInUse,
}

/// Writes one consistent moment of the database to a new file, which appears only once it is whole.
pub async fn save(database: &str, file: &Path, progress: Progress<'_>) -> Result<(), BackupError> {
    if file.exists() {
        return Err(BackupError::FileExists);
    }
    let source = Db::open_as_it_is(database).await?;
    schema::version(&source).await?;
    let beside = TempDir::new_in(std::path::absolute(file)?.parent().unwrap_or(file))?;
    let draft = beside.path().join("backup");
    if source.pick(true, false) {
        sqlx::query("VACUUM INTO $1")
            .bind(draft.to_string_lossy().into_owned())
            .execute(source.write())
            .await?;
    } else {
        let target = Db::open(&sqlite_url(&draft)).await?;
        copy::everything(&source, &target, progress).await?;
        target.close().await;
    }
    source.close().await;

    // It holds password hashes, hands and dice seeds.
    #[cfg(unix)]
    fs::set_permissions(&draft, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    fs::File::open(&draft)?.sync_all()?;
    Ok(fs::rename(draft, file)?)
}

/// Fills an empty database from a backup of this version or an older one. The file is left as it is.
pub async fn restore(file: &Path, database: &str, progress: Progress<'_>) -> Result<(), BackupError> {
    let scratch = TempDir::new()?;
    let duplicate = scratch.path().join("backup");
    io::copy(&mut fs::File::open(file)?, &mut fs::File::create(&duplicate)?)?;
    let url = sqlite_url(&duplicate);

    let unmigrated = Db::open_as_it_is(&url).await.map_err(|_| BackupError::NotOurs)?;
    schema::version(&unmigrated).await?;
    unmigrated.close().await;
    Db::open(&url).await?.close().await;
    transfer(&url, database, progress).await
}

/// Copies one consistent moment of a database into an empty one of either kind: all of it, or nothing.
pub async fn transfer(from: &str, to: &str, progress: Progress<'_>) -> Result<(), BackupError> {
    let source = Db::open_as_it_is(from).await?;
    let target = Db::open(to).await?;
    let copied = copy::everything(&source, &target, progress).await;
    source.close().await;
    target.close().await;
    copied
}

/// sqlx percent-decodes the path.
fn sqlite_url(file: &Path) -> String {
    let path: String = url::form_urlencoded::byte_serialize(file.as_os_str().as_encoded_bytes()).collect();
    format!("sqlite:{}", path.replace('+', "%20"))
}
