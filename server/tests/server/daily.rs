//! The daily game, the gentle deal and the ladder, through the API.

use std::time::Duration;

use serde_json::json;
use testkit::Database;

use crate::{
    site::Site,
    tables::{next_move, refusal},
};

#[tokio::test]
async fn the_daily_game_is_played_at_an_ordinary_table_whose_seed_nothing_shows() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &["--test-clock"]);
    let (ada, visitor) = (site.member("Ada").await, site.visitor());
    // To the start of a day, so that midnight cannot fall within the test.
    let ends_at = visitor.get("/api/v1/daily").await.1["ends_at"].as_i64().unwrap();
    let seconds = ends_at / 1000 - jiff::Timestamp::now().as_second() + 60;
    visitor.post("/test/clock", json!({"seconds": seconds})).await;

    let (status, view) = ada.post("/api/v1/daily", json!({})).await;
    assert_eq!((status, &view["options"]["deal"]), (201, &json!("daily")));
    let (status, again) = ada.post("/api/v1/daily", json!({})).await;
    assert_eq!((status, &again["id"]), (200, &view["id"]));
    let table = format!("/tables/{}", view["id"].as_str().unwrap());
    loop {
        let view = ada.get(&format!("/api/v1{table}?legal=true")).await.1;
        if view["status"] == "over" {
            break;
        } else if view["to_move"] == view["you"] {
            assert_eq!(ada.post(&format!("/api/v1{table}/moves"), next_move(&view)).await.0, 200);
        } else {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }
    let day = visitor.get("/api/v1/daily").await.1;
    assert_eq!((&day["date"], &day["standings"][0]["name"]), (&view["options"]["sky"], &json!("Ada")));
    assert_eq!(ada.get("/api/v1/daily").await.1["streak"], 1);

    let review = format!("{table}/review");
    let mut shown = String::new();
    for path in [&table, &review, &format!("/api/v1{table}?detail=true"), &format!("/api/v1{table}/record")] {
        assert_eq!(visitor.page(path).await.0, 404, "{path}");
        shown += &ada.page(path).await.1;
    }
    for path in ["/daily", "/history", "/api/v1/daily", "/api/v1/records", "/api/v1/account/export"] {
        let (status, page) = ada.page(path).await;
        assert_eq!(status, 200, "{path}");
        shown += &page;
    }

    visitor.post("/test/clock", json!({"seconds": 24 * 60 * 60})).await;
    let record = visitor.get(&format!("/api/v1{table}/record")).await.1;
    let seed = record["dice"]["seed"].as_str().unwrap();
    assert!(!shown.contains(seed) && visitor.page(&review).await.1.contains(seed));
}

#[tokio::test]
async fn a_gentle_deal_is_an_option_that_excludes_a_rating() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ada = site.member("Ada").await;
    let request = json!({"game": "astralida", "seats": 2, "deal": "gentle", "bots": ["hoarder"]});
    let (status, view) = ada.post("/api/v1/tables", request).await;
    assert_eq!((status, &view["options"]["deal"]), (201, &json!("gentle")));

    let rated = json!({"game": "astralida", "seats": 2, "deal": "gentle", "rated": true});
    assert_eq!(refusal(ada.post("/api/v1/tables", rated).await), (422, "chosen-not-rated".to_owned()));
    let unknown = json!({"game": "astralida", "seats": 2, "deal": "rigged"});
    assert_eq!(refusal(ada.post("/api/v1/tables", unknown).await).1, "bad-options");
}
