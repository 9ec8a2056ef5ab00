use reqwest::{Method, Response, header};
use serde_json::json;
use testkit::Database;

use crate::{
    review::record,
    site::{Client, Site, json_of},
};

/// Posts the form on `/import` as a browser does.
async fn upload(client: &Client, language: &str, file: &[u8], pasted: &str) -> Response {
    let part =
        |name: &str| format!("--part\r\nContent-Disposition: form-data; name={name}\r\n\r\n").into_bytes();
    let (file_part, text_part) = (part(r#""file"; filename="game.json""#), part(r#""text""#));
    let body = [&file_part[..], file, b"\r\n", &text_part, pasted.as_bytes(), b"\r\n--part--\r\n"].concat();
    let request = client.request(Method::POST, "/import").header(header::ACCEPT_LANGUAGE, language);
    client.send(request.header(header::CONTENT_TYPE, "multipart/form-data; boundary=part").body(body)).await
}

#[tokio::test]
async fn a_visitor_imports_the_same_game_from_a_paste_and_from_utf_16() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let (visitor, text) = (site.visitor(), format!("{:#}", record()).replace('\n', "\r\n"));
    let utf_16 = Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));

    let answers = [upload(&visitor, "en", &utf_16, "").await, upload(&visitor, "en", b"", &text).await];
    let [from_file, from_paste] =
        answers.map(|answer| answer.headers()[header::LOCATION].to_str().unwrap().to_owned());
    assert_eq!(from_file, from_paste);
    assert_eq!(visitor.page(&from_file).await.0, 200);
    let (status, mut records) = visitor.get("/api/v1/records").await;
    let dated_by_its_import = records[0].as_object_mut().unwrap().remove("played").unwrap();
    assert!(dated_by_its_import["finished"].is_string());
    assert_eq!((status, records), (200, json!([record()])));
}

#[tokio::test]
async fn an_illegal_record_is_explained_in_the_readers_language_and_the_paste_is_kept() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let mut illegal = record();
    illegal["events"][1]["work"] = json!("jupiter");
    illegal["note"] = json!("</textarea>");

    let answer = upload(&site.visitor(), "ru", b"", &illegal.to_string()).await;
    assert_eq!(answer.status(), 422);
    let page = answer.text().await.unwrap();
    assert!(
        page.contains("Событие 1 (считая с нуля) нарушает правила: аспекты прорабатывают с четвёртого круга")
    );
    assert!(page.contains(r#""note":"&lt;/textarea>""#));

    let ada = site.member("Ada").await;
    let (status, refusal) = ada.post("/api/v1/import", illegal).await;
    assert_eq!((status, &refusal["error"]["code"]), (422, &json!("illegal-event")));
    assert_eq!(upload(&ada, "en", b"", " ").await.status(), 422);
    let oversize = ada.request(Method::POST, "/api/v1/import").body(vec![b' '; (8 << 20) + 1]);
    assert_eq!(json_of(ada.send(oversize).await).await.0, 413);
}

#[tokio::test]
async fn a_rated_game_shows_in_the_history_the_profile_and_the_leaderboard() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let (ada, boris, visitor) = (site.member("Ada").await, site.member("Борис Б.").await, site.visitor());
    let (_, table) =
        ada.post("/api/v1/tables", json!({"game": "astralida", "seats": 2, "rated": true})).await;
    let id = table["id"].as_str().unwrap();
    boris.post(&format!("/api/v1/tables/{id}/join"), json!({"invite": table["invite"]})).await;
    let game = crate::tables::Table::seated(id, &[ada.clone(), boris.clone()]).await;
    for _ in 0..2 {
        game.play_a_turn().await;
    }
    ada.post(&format!("/api/v1/tables/{id}/resign"), json!({})).await;

    let (_, lost) = ada.get("/api/v1/history?opponent=борис+б.&result=lost").await;
    assert_eq!((&lost["games"][0]["id"], &lost["next"]), (&json!(id), &json!(null)));
    assert_eq!(ada.get("/api/v1/history?result=won").await.1["games"], json!([]));
    assert_eq!(ada.get("/api/v1/records?from=yesterday").await.1["error"]["code"], "bad-day");
    assert_eq!(visitor.get("/api/v1/history").await.0, 401);
    assert!(ada.page("/history?game=&opponent=&planet=&result=lost&from=&to=").await.1.contains(id));

    let rating = json!({"points": 1550, "games": 1, "provisional": true});
    assert_eq!(visitor.get("/api/v1/leaderboard").await.1[0], json!({"name": "Борис Б.", "rating": rating}));
    assert_eq!(visitor.get("/api/v1/players/Борис Б.").await.1["rating"], rating);
    let (status, profile) = visitor.page("/players/Борис Б.").await;
    assert!(status == 200 && profile.contains("1550") && !profile.contains(id));
    assert!(ada.page("/players/Борис Б.").await.1.contains(id));
    assert_eq!(visitor.page("/players/Nobody").await.0, 404);
}

#[tokio::test]
async fn an_unfinished_import_says_that_it_stops_and_only_its_importer_deletes_it() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let (ada, boris, mut part) = (site.member("Ada").await, site.member("Boris").await, record());
    part["events"].as_array_mut().unwrap().pop();
    part["seats"][0]["name"] = json!(" ");
    let (_, tables) = ada.post("/api/v1/import", part).await;
    let path = format!("/tables/{}", tables[0]["id"].as_str().unwrap());

    let (_, page) = ada.page(&path).await;
    for words in ["The record stops here", "stops before the end of its game", "Seat 1"] {
        assert!(page.contains(words), "{words}");
    }
    for (client, status) in [(&boris, 404), (&ada, 204), (&ada, 404)] {
        assert_eq!(
            client.send(client.request(Method::DELETE, &format!("/api/v1{path}"))).await.status(),
            status
        );
    }
    assert_eq!(ada.get("/api/v1/records").await.1, json!([]));
}
