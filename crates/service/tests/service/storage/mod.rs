mod backups;
mod erasure;
mod timeouts;
mod writer;

use std::path::Path;

use service::{Config, OpenError, Service};
use sqlx::{AnyConnection, Connection};
use testkit::{Database, on_both_databases};

use crate::{config, open};

on_both_databases!(a_database_opens_again_after_closing, a_database_from_a_newer_version_is_refused);

fn file_of(database: &Database) -> &Path {
    Path::new(database.url().trim_start_matches("sqlite://"))
}

async fn a_database_opens_again_after_closing(database: &Database) {
    let first = open(database).await;
    first.close().await;
    assert_eq!(first.check_health().await.unwrap_err().code, "unavailable");
    assert_eq!(open(database).await.check_health().await, Ok(()));
}

async fn a_database_from_a_newer_version_is_refused(database: &Database) {
    open(database).await.close().await;
    let mut connection = AnyConnection::connect(database.url()).await.unwrap();
    let from_the_future = "UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1";
    sqlx::query(from_the_future).execute(&mut connection).await.unwrap();

    assert!(matches!(Service::open(config(database)).await, Err(OpenError::Newer(9999))));
}

#[tokio::test]
async fn only_sqlite_and_postgres_urls_are_accepted() {
    assert!(matches!(Service::open(Config::new("astralida.db")).await, Err(OpenError::UnknownScheme)));
}
