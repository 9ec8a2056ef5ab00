use std::fs;

use service::{
    backup::{self, BackupError},
    storage::DatabaseKind,
};
use sqlx::{AnyConnection, Connection, Executor};
use tempfile::TempDir;
use testkit::{Database, on_both_databases};

use super::file_of;
use crate::{member, open};

on_both_databases!(a_backup_that_is_cut_anywhere_is_refused, the_databases_state_tells_of_the_last_backup);

async fn a_backup_that_is_cut_anywhere_is_refused(database: &Database) {
    member(&open(database).await, "Ann").await;
    let (folder, target) = (TempDir::new().unwrap(), Database::sqlite().await);
    let file = folder.path().join("backup");
    backup::save(database.url(), &file, &mut |_, _, _| {}).await.unwrap();
    let whole = fs::read(&file).unwrap();

    let near_the_end = [1, 2, 100, 4095, 4096, 4097].map(|cut| whole.len() - cut);
    for length in near_the_end.into_iter().chain((0..whole.len()).step_by(2048)) {
        fs::write(&file, &whole[..length]).unwrap();
        let restored = backup::restore(&file, target.url(), &mut |_, _, _| {}).await;
        assert!(matches!(restored, Err(BackupError::Unsound(_))), "{length}: {restored:?}");
    }
    assert!(!file_of(&target).exists());
    fs::write(&file, whole).unwrap();
    backup::restore(&file, target.url(), &mut |_, _, _| {}).await.unwrap();
    open(&target).await.accounts().find("Ann").await.unwrap();
}

#[tokio::test]
async fn a_backup_that_comes_out_unsound_is_not_kept() {
    let (database, folder) = (Database::sqlite().await, TempDir::new().unwrap());
    member(&open(&database).await, "Ann").await;
    // No such row can be written, so it can only be damage.
    let damage = "PRAGMA writable_schema = ON;
        UPDATE sqlite_schema SET sql = replace(sql, 'recovery_hash   TEXT', 'recovery_hash TEXT NOT NULL')";
    AnyConnection::connect(database.url()).await.unwrap().execute(damage).await.unwrap();

    let saved = backup::save(database.url(), &folder.path().join("backup"), &mut |_, _, _| {}).await;
    assert!(matches!(saved, Err(BackupError::Unsound(_))), "{saved:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

async fn the_databases_state_tells_of_the_last_backup(database: &Database) {
    let (service, folder) = (open(database).await, TempDir::new().unwrap());
    let (state, is_sqlite) = (service.storage().await.unwrap(), database.url().starts_with("sqlite:"));
    assert_eq!((state.kind == DatabaseKind::Sqlite, state.free_disk.is_some()), (is_sqlite, is_sqlite));
    assert!(state.size > 100_000 && state.takes_writes && state.last_backup.is_none(), "{state:?}");

    let before = service::Clock::system().now();
    backup::save(database.url(), &folder.path().join("backup"), &mut |_, _, _| {}).await.unwrap();
    assert!(service.storage().await.unwrap().last_backup >= Some(before));
}
