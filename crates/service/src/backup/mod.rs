//! Moving a whole site. A backup is a SQLite database, whichever kind it was taken from.

mod copy;
mod schema;
mod verify;

use std::{fs, io, path::Path};

use tempfile::TempDir;

use crate::{
    Clock, OpenError,
    db::{Db, FileLock},
};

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
    #[error("the backup is cut short or damaged, or is not a database of Astralida's: {0}")]
    Unsound(String),
    #[error(
        "another version of Astralida last served the source; use that version, or serve it with this one first"
    )]
    OtherVersion,
    #[error("the target already holds accounts or tables; give an empty database")]
    TargetInUse,
}

/// Writes one consistent moment of the database to a new file, which appears only once it has been verified.
pub async fn save(database: &str, file: &Path, progress: Progress<'_>) -> Result<(), BackupError> {
    if file.exists() {
        return Err(BackupError::FileExists);
    }
    let source = Db::open_as_it_is(database).await?;
    schema::version(&source).await?;
    let (file, taken_at) = (std::path::absolute(file)?, Clock::system().now());
    let folder = file.parent().unwrap_or(&file);
    let beside = TempDir::new_in(folder)?;
    let draft = beside.path().join("backup");
    if source.pick(true, false) {
        sqlx::query("VACUUM INTO $1")
            .bind(draft.to_string_lossy().into_owned())
            .execute(source.write())
            .await?;
    } else {
        let target = Db::migrate(&sqlite_url(&draft)).await?;
        copy::everything(&source, &target, progress).await?;
        target.close().await;
    }
    verify::file(&draft).await?;

    // It holds password hashes, hands and dice seeds.
    #[cfg(unix)]
    fs::set_permissions(&draft, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    fs::File::open(&draft)?.sync_all()?;
    fs::rename(draft, &file)?;
    // Not every file system can sync a folder.
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());

    let note =
        "INSERT INTO last_backup (id, at) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET at = excluded.at";
    // The backup is good even if its source is full, read-only or too old to take the note.
    let _ = sqlx::query(note).bind(taken_at.0).execute(source.write()).await;
    source.close().await;
    Ok(())
}

/// Fills an empty database from a backup of this version or an older one. The file is left as it is.
pub async fn restore(file: &Path, database: &str, progress: Progress<'_>) -> Result<(), BackupError> {
    let scratch = TempDir::new()?;
    let duplicate = scratch.path().join("backup");
    io::copy(&mut fs::File::open(file)?, &mut fs::File::create(&duplicate)?)?;
    verify::file(&duplicate).await?;
    let source = Db::migrate(&sqlite_url(&duplicate)).await?;
    let copied = copy_into(&source, database, progress).await;
    source.close().await;
    copied
}

/// Copies a database that no site is serving into an empty one of either kind: all of it, or nothing.
pub async fn transfer(from: &str, to: &str, progress: Progress<'_>) -> Result<(), BackupError> {
    let source = Db::open_as_it_is(from).await?;
    let locks = (FileLock::take(from).await?, source.keep_sites_out().await?);
    let copied = copy_into(&source, to, progress).await;
    drop(locks);
    source.close().await;
    copied
}

async fn copy_into(source: &Db, to: &str, progress: Progress<'_>) -> Result<(), BackupError> {
    let target = Db::migrate(to).await?;
    let copied = copy::everything(source, &target, progress).await;
    target.close().await;
    copied
}

/// sqlx percent-decodes the path.
fn sqlite_url(file: &Path) -> String {
    let path: String = url::form_urlencoded::byte_serialize(file.as_os_str().as_encoded_bytes()).collect();
    format!("sqlite:{}", path.replace('+', "%20"))
}
