use reqwest::Method;
use serde_json::{Value, json};
use testkit::Database;

use super::{
    Table,
    listening::{Events, Socket},
    next_move, refusal,
};
use crate::site::{Site, json_of};

async fn game(request: Value) -> (Database, Site, Table) {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let table = Table::start(&[site.member("Ada").await, site.member("Boris").await], request).await;
    (database, site, table)
}

#[tokio::test]
async fn a_whole_game_ends_with_the_summary_that_its_record_replays_to() {
    let (_database, _site, table) = game(json!({"rounds": 5, "purse": null})).await;
    let mut view = table.view().await;
    assert_eq!(
        (&view["status"], &view["awaiting"], &view["you"]),
        (&json!("playing"), &json!([0]), &json!(0))
    );
    assert!(matches!(view["die"].as_u64(), Some(1..=6)));
    while view["status"] == "playing" {
        view = table.play_a_turn().await;
    }

    let record = table.seats[0].get(&table.path("/record")).await.1.to_string();
    let position = rules::record::read(record.as_bytes()).unwrap().astralida().unwrap().position().unwrap();
    assert_eq!(view["summary"], json!(position.summary()));
    assert_eq!(
        (&view["status"], &view["to_move"], &view["die"]),
        (&json!("over"), &Value::Null, &Value::Null)
    );
    assert_eq!(table.seats[1].get("/api/v1/tables?finished=true").await.1[0]["id"], table.id);
    let detail = table.seats[1].get(&table.path("?detail=true")).await.1;
    assert_eq!(detail["detail"]["events"].as_array().unwrap().len(), 15);
}

#[tokio::test]
async fn an_invitation_opens_a_private_table_until_it_starts() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let (host, visitor, request) =
        (site.member("Ada").await, site.visitor(), json!({"game": "astralida", "seats": 2}));
    assert_eq!(visitor.post("/api/v1/tables", request.clone()).await.0, 401);
    let view = host.post("/api/v1/tables", request).await.1;
    assert_eq!(
        (&view["status"], &view["you"], &view["turn_limit"]),
        (&json!("open"), &Value::Null, &json!("3d"))
    );
    let path = format!("/api/v1/tables/{}", view["id"].as_str().unwrap());
    let link = format!("{path}?invite={}", view["invite"].as_str().unwrap());

    assert_eq!(refusal(visitor.get(&path).await), (404, "no-such-table".to_owned()));
    let (status, invited) = visitor.get(&link).await;
    assert_eq!((status, invited.get("invite")), (200, None));
    host.post(&format!("{path}/bots"), json!({"level": "novice"})).await;
    assert_eq!(visitor.get(&link).await.0, 404);
    assert_eq!(visitor.get("/api/v1/tables/1").await.0, 404);
}

#[tokio::test]
async fn each_refused_move_has_its_status_and_code() {
    let (_database, site, table) = game(json!({"public": true})).await;
    let (good, moves) = (next_move(&table.view().await), table.path("/moves"));
    let with = |field: &str, value: Value| {
        let mut body = good.clone();
        body[field] = value;
        body
    };
    for (player, body, status, code) in [
        (&site.visitor(), good.clone(), 401, "signed-out"),
        (&site.member("Zoe").await, good.clone(), 403, "not-playing"),
        (&table.seats[1], good.clone(), 403, "not-your-turn"),
        (&table.seats[0], with("version", json!(0)), 409, "stale"),
        (&table.seats[0], with("planet", good["free"].clone()), 422, "not-your-planet"),
        (&table.seats[0], with("free", Value::Null), 422, "free-planet-required"),
        (&table.seats[0], with("planet", json!("vulcan")), 400, "bad-request"),
    ] {
        assert_eq!(refusal(player.post(&moves, body).await), (status, code.to_owned()));
    }
    assert_eq!(table.seats[0].post(&moves, good.clone()).await.0, 200);
    assert_eq!(refusal(table.seats[0].post(&moves, good).await), (409, "stale".to_owned()));

    let resignation = table.seats[0].request(Method::POST, &table.path("/resign"));
    let (status, view) = json_of(table.seats[0].send(resignation).await).await;
    assert_eq!((status, &view["summary"]["winners"]), (200, &json!([1])));
}

#[tokio::test]
async fn a_script_follows_moves_chat_and_presence() {
    let (_database, site, table) = game(json!({})).await;
    let mut events = Events::open(&table.seats[1], &table.path("/events")).await;
    let mut news = Events::open(&table.seats[1], "/api/v1/events").await;
    assert!(events.until("presence", |slots| slots.as_array().unwrap().len() == 1).await.is_some());
    let mut page = Socket::open(&table.seats[1], &format!("table={}", table.id)).await.unwrap();
    assert!(page.hears("resync").await);
    assert!(Socket::open(&site.visitor(), &format!("table={}", table.id)).await.is_none());

    let version = table.play_a_turn().await["version"].clone();
    assert_eq!(events.until("table", |view| view["version"] == version).await.unwrap()["you"], 1);
    assert_eq!(news.until("table", |_| true).await, Some(json!({"id": table.id})));
    assert!(page.hears(&format!("table {}", table.id)).await);
    table.seats[0].post(&table.path("/chat"), json!({"text": "Your go\n\ndata: forged"})).await;
    assert_eq!(events.until("chat", |_| true).await.unwrap()["text"], "Your go  data: forged");
}

#[tokio::test]
async fn holidays_blocks_and_notes_read_back() {
    let (_database, _site, table) = game(json!({})).await;
    let me = &table.seats[0];
    let other = table.view().await["players"][1]["name"].clone();
    assert_eq!(me.post("/api/v1/holiday", json!({"days": 4})).await.1["days_left"], 26);
    assert!(table.view().await["players"][0]["holiday_until"].is_i64());

    me.send(me.request(Method::PUT, &format!("/api/v1/blocks/{}", other.as_str().unwrap()))).await;
    assert_eq!(me.get("/api/v1/blocks").await.1, json!([other]));
    me.send(me.request(Method::PUT, &table.path("/note")).json(&json!({"text": "Mind Saturn"}))).await;
    assert_eq!(me.get(&table.path("/note")).await.1, json!({"text": "Mind Saturn"}));
}

#[tokio::test]
async fn nobody_can_move_the_clock_of_an_ordinary_site() {
    let (_database, site, table) = game(json!({})).await;
    let before = table.view().await;
    assert_ne!(site.visitor().post("/test/clock", json!({"seconds": 400_000})).await.0, 204);
    assert_eq!(table.view().await, before);
}

#[tokio::test]
async fn the_openapi_document_defines_every_schema_that_it_names() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let document = site.visitor().get("/api/v1/openapi.json").await.1;
    assert!(document["paths"]["/api/v1/tables/{id}/moves"]["post"].is_object());
    for reference in document.to_string().split("\"#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(document["components"]["schemas"][name].is_object(), "{name}");
    }
}
