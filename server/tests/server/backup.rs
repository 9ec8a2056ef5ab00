use std::{os::unix::fs::PermissionsExt, process::Output};

use serde_json::{Value, json};
use tempfile::TempDir;
use testkit::{Database, on_both_databases};

use crate::site::{Client, Site, astralida};

on_both_databases!(a_backup_taken_while_serving_restores_the_site);

fn run(arguments: &[&str]) -> Output {
    astralida().args(arguments).output().unwrap()
}

/// Returns what it printed on standard error.
fn succeed(arguments: &[&str]) -> String {
    let output = run(arguments);
    let printed = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{arguments:?}: {printed}");
    printed
}

fn fail(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

/// A game at one device, so that one account can play on.
struct Game {
    player: Client,
    path: String,
}

impl Game {
    async fn begin(site: &Site) -> Self {
        let player = site.member("Ада").await;
        let table =
            json!({"game": "astralida", "seats": 2, "kind": "one-device", "names": ["Ада", "O'Hara"]});
        let (status, table) = player.post("/api/v1/tables", table).await;
        assert_eq!(status, 201, "{table}");
        let game = Self { player, path: format!("/api/v1/tables/{}", table["id"].as_str().unwrap()) };
        for _ in 0..5 {
            game.take_turn().await;
        }
        game
    }

    async fn take_turn(&self) {
        let (_, view) = self.player.get(&format!("{}?legal=true", self.path)).await;
        let mut turn = view["legal"][0].clone();
        turn["version"] = view["version"].clone();
        assert_eq!(self.player.post(&format!("{}/moves", self.path), turn).await.0, 200);
    }

    async fn record(&self) -> Value {
        let (status, record) = self.player.get(&format!("{}/record", self.path)).await;
        assert_eq!(status, 200);
        record
    }

    /// The same session sees the same record on a site that serves `database`, and both can go on.
    async fn goes_on_in(&mut self, database: &Database, record: &Value, newcomer: &str) -> Value {
        let site = Site::start(database, &[]);
        self.player.url.clone_from(&site.url);
        assert_eq!(&self.record().await, record);
        site.member(newcomer).await;
        self.take_turn().await;
        self.record().await
    }
}

async fn a_backup_taken_while_serving_restores_the_site(database: &Database) {
    let site = Site::start(database, &[]);
    let mut game = Game::begin(&site).await;
    let record = game.record().await;
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("50% of a backup?.db");
    let file = file.to_str().unwrap();

    succeed(&["backup", file, "--database", database.url()]);
    game.take_turn().await;
    assert!(fail(&["backup", file, "--database", database.url()]).contains("never overwrites"));
    assert!(fail(&["restore", file, "--database", database.url()]).contains("already holds"));

    let empty = Database::sqlite().await;
    succeed(&["restore", file, "--database", empty.url()]);
    game.goes_on_in(&empty, &record, "Boris").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_site_survives_a_transfer_to_postgres_and_back() {
    let (first, postgres, last) =
        (Database::sqlite().await, Database::postgres().await, Database::sqlite().await);
    let site = Site::start(&first, &[]);
    let mut game = Game::begin(&site).await;
    let record = game.record().await;
    drop(site);

    let progress = succeed(&["transfer", "--from", first.url(), "--to", postgres.url()]);
    assert!(progress.contains("participants: 2 of 2 rows"), "{progress}");
    let record = game.goes_on_in(&postgres, &record, "Boris").await;
    succeed(&["transfer", "--from", postgres.url(), "--to", last.url()]);
    game.goes_on_in(&last, &record, "Chloé").await;
}

#[tokio::test]
async fn the_operators_tools_neither_create_nor_migrate_a_database() {
    let (missing, empty) = (Database::sqlite().await, Database::postgres().await);
    for tool in [&["check"][..], &["user", "list"]] {
        let refusal = |database: &Database| fail(&[tool, &["--database", database.url()]].concat());
        assert!(refusal(&missing).contains("cannot open the database"));
        assert!(refusal(&empty).contains("run `astralida serve` on it first"));
    }
}

#[tokio::test]
async fn only_its_owner_may_read_a_new_database() {
    let database = Database::sqlite().await;
    let _site = Site::start(&database, &[]);
    for ending in ["", "-wal", "-shm"] {
        let file = format!("{}{ending}", database.url().trim_start_matches("sqlite://"));
        assert_eq!(std::fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600, "{file}");
    }
}

#[tokio::test]
async fn what_is_not_a_database_of_ours_is_refused() {
    let (database, folder) = (Database::sqlite().await, TempDir::new().unwrap());
    let file = folder.path().join("notes.txt");
    let path = file.to_str().unwrap();
    assert!(fail(&["backup", path, "--database", database.url()]).contains("cannot open the database"));
    for content in ["", "not a database"] {
        std::fs::write(&file, content).unwrap();
        assert!(
            fail(&["restore", path, "--database", database.url()]).contains("not a database of Astralida's")
        );
    }
}
