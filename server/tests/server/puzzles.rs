use reqwest::header;
use serde_json::json;
use testkit::Database;

use crate::site::Site;

#[tokio::test]
async fn the_api_shows_a_puzzle_judges_a_move_and_keeps_a_members_progress() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ada = site.member("Ada").await;
    let id = ada.get("/api/v1/puzzles?theme=CARD").await.1["next"].as_u64().unwrap();
    let (path, puzzle) = (format!("/api/v1/puzzles/{id}"), puzzles::get(id as u16).unwrap().puzzle);
    let shown = ada.get(&path).await.1;
    assert_eq!((&shown["theme"], &shown["summary"]), (&json!("card"), &json!(puzzle.position.summary())));

    let (best, answer) = (puzzle.best().turn, format!("{path}/answer"));
    let other = puzzle.position.free_planets().iter().find(|&free| Some(free) != best.free);
    let verdict = ada.post(&answer, json!({"planet": best.planet, "free": other})).await.1;
    assert_eq!((&verdict["solved"], &verdict["best"]["turn"]), (&json!(false), &json!(best)));
    let verdict = ada.post(&answer, json!({"planet": best.planet, "free": best.free})).await.1;
    assert_eq!((&verdict["solved"], &verdict["played"]), (&json!(true), &verdict["best"]));

    let progress = ada.get("/api/v1/puzzles").await.1;
    assert_eq!(progress["themes"][2], json!({"theme": "card", "solved": 1, "total": 50, "missed": true}));
    for (path, status, code) in [("?theme=luck", 422, "no-such-theme"), ("/9999", 404, "no-such-puzzle")] {
        let (got, refusal) = ada.get(&format!("/api/v1/puzzles{path}")).await;
        assert_eq!((got, &refusal["error"]["code"]), (status, &json!(code)));
    }
}

#[tokio::test]
async fn a_visitor_solves_puzzles_as_a_guest_or_in_order_where_there_are_no_guests() {
    let best = puzzles::all()[0].puzzle.best().turn;
    let form = [("puzzle", "1"), ("planet", best.planet.id()), ("free", best.free.unwrap().id())];
    for (policy, solved) in [("open", 1), ("closed", 0)] {
        let database = Database::sqlite().await;
        let site = Site::start(&database, &["--sign-up", policy]);
        let visitor = site.visitor();
        assert_eq!(visitor.submit("/puzzles/1", "answer-puzzle", &form[..2]).await.status(), 422);
        assert_eq!(visitor.get("/api/v1/session").await.0, 401);

        let answer = visitor.submit("/puzzles/1", "answer-puzzle", &form).await;
        let page = visitor.page(answer.headers()[header::LOCATION].to_str().unwrap()).await.1;
        assert!(page.contains("Well done") && page.contains("href=\"/puzzles/2\""), "{policy}");
        assert_eq!(visitor.get("/api/v1/puzzles").await.1["solved"], solved);
    }
}
