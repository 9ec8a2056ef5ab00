//! What `serve` and `transfer` refuse to begin.

use std::{os::unix::fs::symlink, process::Stdio, time::Duration};

use testkit::{Database, on_both_databases};
use tokio::{process::Command, time::timeout};

use crate::site::{Site, astralida};

on_both_databases!(a_serving_site_is_not_transferred_and_a_killed_one_is);

async fn refused(arguments: &[&str]) -> String {
    let mut command = Command::from(astralida());
    command.args(arguments).env("ASTRALIDA_LISTEN", "127.0.0.1:0").stdin(Stdio::null()).kill_on_drop(true);
    let output = timeout(Duration::from_mins(1), command.output()).await.expect("it ends").unwrap();
    assert_eq!(output.status.code(), Some(1), "{arguments:?}");
    String::from_utf8(output.stderr).unwrap()
}

async fn a_serving_site_is_not_transferred_and_a_killed_one_is(database: &Database) {
    let (site, target) = (Site::start(database, &[]), Database::sqlite().await);
    site.member("Ada").await;
    let transfer = ["transfer", "--from", database.url(), "--to", target.url()];
    assert!(refused(&transfer).await.contains("stop it first"));
    site.member("Boris").await;

    drop(site);
    assert!(astralida().args(transfer).output().unwrap().status.success());
    assert_eq!(Site::start(&target, &[]).visitor().get("/api/v1/players/Boris").await.0, 200);
}

#[tokio::test]
async fn one_sqlite_file_has_one_site_under_any_of_its_names() {
    let (database, folder) = (Database::sqlite().await, tempfile::TempDir::new().unwrap());
    let site = Site::start(&database, &[]);
    let link = folder.path().join("link.db");
    symlink(database.url().trim_start_matches("sqlite://"), &link).unwrap();
    for url in [database.url(), &format!("sqlite://{}", link.display())] {
        assert!(refused(&["serve", "--database", url]).await.contains("stop it first"), "{url}");
    }
    site.member("Ada").await;
}

#[tokio::test]
async fn the_flags_for_tests_need_loopback() {
    // The refusal comes before anything is opened or bound. Without it, this database would stop the start.
    for flag in ["--test-clock", "--test-dice"] {
        for address in ["0.0.0.0:0", "[::]:0"] {
            let refusal = refused(&["serve", flag, "--listen", address, "--database", "none"]).await;
            assert!(refusal.contains("loopback"), "{refusal}");
        }
        let refusal = refused(&["serve", flag, "--listen", "localhost:0", "--database", "none"]).await;
        assert!(refusal.contains("must start with sqlite:"), "{refusal}");
    }
}

#[test]
fn the_program_gives_its_name_and_version() {
    let output = astralida().arg("--version").output().unwrap();
    assert_eq!(
        String::from_utf8(output.stdout).unwrap().trim(),
        concat!("astralida ", env!("CARGO_PKG_VERSION"))
    );
}
