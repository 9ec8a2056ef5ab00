//! What version 0.1 stored opens whole in every later one. Never change the files in `tests/stored`.

use std::fs;

use serde_json::{Value, json};
use testkit::{Database, on_both_databases};

use crate::{
    site::{PASSWORD, Site, astralida},
    tables::Table,
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/0.1");
const GAMES: [&str; 4] =
    ["astralida-finished", "astralida-running", "sympathia-finished", "sympathia-running"];

on_both_databases!(a_released_database_opens_and_its_games_go_on);

fn stored(name: &str) -> Value {
    serde_json::from_slice(&fs::read(format!("{FOLDER}/{name}.json")).unwrap()).unwrap()
}

fn output_of(arguments: &[&str]) -> Vec<u8> {
    let output = astralida().args(arguments).output().unwrap();
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[test]
fn released_records_replay_to_where_they_stood() {
    for game in GAMES {
        let summary = output_of(&["replay", &format!("{FOLDER}/{game}.json"), "--json"]);
        assert_eq!(serde_json::from_slice::<Value>(&summary).unwrap(), stored("summaries")[game], "{game}");
    }
}

async fn a_released_database_opens_and_its_games_go_on(database: &Database) {
    output_of(&["restore", &format!("{FOLDER}/site.sqlite"), "--database", database.url()]);
    output_of(&["check", "--database", database.url()]);
    let site = Site::start(database, &[]);
    let players = [site.visitor(), site.visitor()];
    for (player, name) in players.iter().zip(["Ada", "Борис"]) {
        assert_eq!(player.post("/api/v1/session", json!({"name": name, "password": PASSWORD})).await.0, 200);
    }

    let (ada, as_stored) = (&players[0], stored("ada"));
    let table = async |game: &str| Table::seated(as_stored["tables"][game].as_str().unwrap(), &players).await;
    for game in GAMES {
        let mut record = ada.get(&table(game).await.path("/record")).await.1;
        // The one key that a record has gained since.
        let played = record.as_object_mut().unwrap().remove("played").unwrap();
        assert_eq!(played["finished"].is_string(), game.ends_with("finished"), "{game}");
        assert_eq!(record, stored(game), "{game}");
    }
    let finished = table("astralida-finished").await;
    assert_eq!(ada.get(&finished.path("/chat")).await.1, as_stored["chat"]);
    assert_eq!(ada.get(&finished.path("/note")).await.1["text"], "Save for Venus.");
    assert_eq!(ada.get("/api/v1/collection").await.1, as_stored["collection"]);
    assert_eq!(ada.get("/api/v1/players/Ada").await.1["rating"]["games"], 1);

    let lookalike = json!({"name": "Ad\u{430}", "password": PASSWORD});
    assert_eq!(site.visitor().post("/api/v1/accounts", lookalike).await.1["error"]["code"], "name-taken");
    for game in ["astralida-finished", "sympathia-finished"] {
        let (_, imported) = ada.post("/api/v1/import", stored(game)).await;
        assert_eq!(imported[0]["id"], as_stored["tables"][game], "she has this game already");
    }
    let (_, refusal) = ada.post("/api/v1/import", stored("astralida-running")).await;
    assert_eq!(refusal["error"]["code"], "record-in-play");

    table("astralida-running").await.play_a_turn().await;
    let story = table("sympathia-running").await;
    let answer =
        json!({"step": ada.get(&story.path("")).await.1["step"], "command": {"type": "stand-aside"}});
    let (_, view) = story.seats[1].post(&story.path("/commands"), answer).await;
    assert_eq!(view["summary"]["stage"], "rule", "{view}");
}
