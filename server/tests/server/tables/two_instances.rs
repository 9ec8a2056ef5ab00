use serde_json::{Value, json};
use testkit::Database;

use super::{Table, listening::Events, next_move};
use crate::site::{Client, Site};

/// Two people and a bot. One person misses a deadline, and their instance dies in mid-game.
#[tokio::test]
async fn two_instances_on_one_postgres_act_as_one_site() {
    let database = Database::postgres().await;
    let [lasting, doomed] = [(); 2].map(|()| Site::start(&database, &["--test-clock"]));
    let (ada, mut boris) = (lasting.member("Ada").await, doomed.member("Boris").await);
    let request = json!({"seats": 3, "bots": ["yardstick"], "rounds": 6, "turn_limit": "2m"});
    let table = Table::start(&[ada.clone(), boris.clone()], request).await;
    let mut events = Events::open(&ada, &table.path("/events")).await;
    let his_events = Events::open(&boris, &table.path("/events")).await;
    assert!(events.until("presence", |slots| slots.as_array().unwrap().len() == 2).await.is_some());
    drop((events, his_events));

    let mut events = Events::open(&ada, &table.path("/events")).await;
    let (mut doomed, mut version, mut turns_of_boris) = (Some(doomed), 0, 0);
    loop {
        // Ada learns of every move from her stream alone.
        let is_news = |view: &Value| view["version"].as_u64() > Some(version) && mover(view) != "yardstick";
        let view = events.until("table", is_news).await.unwrap();
        version = view["version"].as_u64().unwrap();
        match mover(&view) {
            "Ada" => play(&table, &ada).await,
            "Boris" => {
                turns_of_boris += 1;
                if turns_of_boris == 2 {
                    let skip = async |on: &Client| on.post("/test/clock", json!({"seconds": 120})).await.0;
                    assert_eq!(tokio::join!(skip(&ada), skip(&boris)), (204, 204));
                    continue;
                }
                play(&table, &boris).await;
                if turns_of_boris == 4 {
                    drop(doomed.take());
                    boris.url.clone_from(&lasting.url);
                }
            }
            _ => break,
        }
    }

    let events = ada.get(&table.path("?detail=true")).await.1["detail"]["events"].take();
    let turns = events.as_array().unwrap().iter().filter(|logged| logged["event"]["type"] == "turn");
    let count = |origin: &str| turns.clone().filter(|logged| logged["origin"] == origin).count();
    assert_eq!([count("player"), count("deadline"), count("bot")], [11, 1, 6]);
}

/// Empty once the game is over.
fn mover(view: &Value) -> &str {
    view["to_move"].as_u64().and_then(|seat| view["players"][seat as usize]["name"].as_str()).unwrap_or("")
}

async fn play(table: &Table, player: &Client) {
    let view = player.get(&table.path("?legal=true")).await.1;
    assert_eq!(player.post(&table.path("/moves"), next_move(&view)).await.0, 200);
}
