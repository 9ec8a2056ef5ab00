//! A tournament through the API, on a site that is killed again and again.

use std::{collections::BTreeSet, time::Duration};

use serde_json::{Value, json};
use testkit::{Database, on_both_databases};

use crate::{
    site::{Client, Site},
    tables::{next_move, refusal},
};

on_both_databases!(a_tournament_goes_on_after_a_kill_at_the_end_of_each_game);

/// Until the tournament has moved on from this game.
async fn wait_past(organiser: &Client, path: &str, game: u64) -> Value {
    for _ in 0..600 {
        let view = organiser.get(path).await.1;
        if view["game"] != game || view["status"] == "over" {
            return view;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    panic!("game {game} was never followed");
}

async fn a_tournament_goes_on_after_a_kill_at_the_end_of_each_game(database: &Database) {
    let mut site = Site::start(database, &[]);
    let mut organiser = site.member("Olga").await;
    let table = json!({"game": "astralida", "rounds": 1, "turn_limit": "1d"});
    let request = json!({"name": "League", "games": 3, "table_size": 3, "same_deal": true, "table": table});
    let (status, made) = organiser.post("/api/v1/tournaments", request).await;
    assert_eq!((status, &made["status"]), (201, &json!("open")));
    let id = made["id"].as_str().unwrap();
    let path = format!("/api/v1/tournaments/{id}");

    let code = organiser.get(&format!("/api/v1/rooms/{id}")).await.1["join_code"]["code"].take();
    let mut players = Vec::new();
    for nickname in ["007", "Дарья", "O'Neil", "Eve", "Finn"] {
        let phone = site.visitor();
        let invite = phone.post("/api/v1/codes", json!({"code": code})).await.1["invite"].take();
        let entry = json!({"invite": invite, "nickname": nickname});
        assert_eq!(phone.post(&format!("/api/v1/rooms/{id}/enter"), entry).await.0, 200);
        players.push(phone);
    }
    assert_eq!(refusal(players[0].post(&format!("{path}/start"), json!({})).await).0, 403);

    let mut view = organiser.post(&format!("{path}/start"), json!({})).await.1;
    let mut tables = BTreeSet::new();
    for game in 1..=3 {
        for table in view["seating"].as_array().unwrap() {
            let table_path = format!("/api/v1/tables/{}", table["id"].as_str().unwrap());
            for number in table["players"].as_array().unwrap() {
                let player = &players[number.as_u64().unwrap() as usize - 1];
                let turn = next_move(&player.get(&format!("{table_path}?legal=true")).await.1);
                assert_eq!(player.post(&format!("{table_path}/moves"), turn).await.0, 200);
            }
            tables.insert(table_path);
        }
        drop(site);
        site = Site::start(database, &[]);
        players.iter_mut().chain([&mut organiser]).for_each(|client| client.url.clone_from(&site.url));
        view = wait_past(&organiser, &path, game).await;
    }

    assert_eq!((&view["status"], tables.len()), (&json!("over"), 6));
    for player in &players {
        assert_eq!(player.get("/api/v1/tables?finished=true").await.1.as_array().unwrap().len(), 3);
    }
    let file = organiser.page(&format!("{path}/standings.csv")).await.1;
    assert!(file.contains("place,name,points,wins,score,reserve,state,game 1,game 2,game 3\n"), "{file}");
    assert!(file.lines().count() == 6 && file.contains(",'007,") && file.contains(",Дарья,"), "{file}");
}

#[tokio::test]
async fn a_site_that_takes_no_guests_says_so_on_the_join_page() {
    let database = Database::sqlite().await;
    let mut organiser = Site::start(&database, &[]).member("Olga").await;
    let site = Site::start(&database, &["--sign-up", "closed"]);
    organiser.url.clone_from(&site.url);
    let class = organiser.post("/api/v1/classes", json!({"lesson": "houses"})).await.1;
    let (id, invite) = (class["id"].as_str().unwrap(), class["invite"].as_str().unwrap());

    let (status, page) = site.visitor().page(&format!("/join/{id}?invite={invite}")).await;
    assert!(
        status == 200 && page.contains("This site takes no guests") && !page.contains("name=\"nickname\"")
    );
    let entry = json!({"invite": invite, "nickname": "Eve"});
    assert_eq!(site.visitor().post(&format!("/api/v1/rooms/{id}/enter"), entry).await.0, 401);
}
