//! What a client sends is understood, or refused in plain words.

use reqwest::{Method, header};
use serde_json::json;
use testkit::Database;

use crate::site::{Client, Site, json_of};

/// The status, the code and the message, for a visitor who reads this language.
async fn refusal(
    client: &Client,
    language: &str,
    path: &str,
    body: impl Into<Vec<u8>>,
) -> (u16, String, String) {
    let body = body.into();
    let method = if body.is_empty() { Method::GET } else { Method::POST };
    let request = client.request(method, path).header(header::ACCEPT_LANGUAGE, language).body(body);
    let (status, answer) = json_of(client.send(request).await).await;
    let text = |key: &str| answer["error"][key].as_str().unwrap_or_default().to_owned();
    (status, text("code"), text("message"))
}

/// A client whose account reads this language.
async fn reader_of(site: &Site, language: &str) -> Client {
    let client = site.visitor();
    let account = json!({"name": format!("Reader {language}"), "password": crate::site::PASSWORD});
    let request = client.request(Method::POST, "/api/v1/accounts").header(header::ACCEPT_LANGUAGE, language);
    assert_eq!(client.send(request.json(&account)).await.status(), 201);
    client
}

#[tokio::test]
async fn a_body_or_a_query_that_cannot_be_read_names_its_field_and_what_is_wanted() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ann = site.member("Ann").await;
    for (path, body, words) in [
        ("/tables", r#"{"game": "astralida""#, "the JSON breaks off or has a mistake at line 1, column 20."),
        ("/tables", "7", "an object in curly brackets is wanted."),
        ("/tables", r#"{"game": "astralida"}"#, "“seats” (it is required)."),
        ("/tables", r#"{"game": "chess"}"#, "“game” (it may be: astralida, sympathia)."),
        ("/tables", r#"{"game": 7}"#, "“game” (a text in double quotes is wanted)."),
        ("/tables", r#"{"seats": "2, expected a map"}"#, "“seats” (a whole number is wanted)."),
        ("/tables", r#"{"seats": 300}"#, "“seats” (a whole number from 0 to 255 is wanted)."),
        ("/tables", r#"{"seats": 2, "seats": 3}"#, "“seats” (it is given twice)."),
        ("/tables", r#"{"public": "yes"}"#, "“public” (true or false is wanted)."),
        ("/tables", r#"{"bots": "adept"}"#, "“bots” (a list in square brackets is wanted)."),
        ("/tables", r#"{"names": ["A", 2]}"#, "“names[1]” (a text in double quotes is wanted)."),
        ("/holiday", r#"{"day": 2}"#, "there is no field “day” here. Check its spelling, or leave it out."),
        ("/lobby?playing=yes", "", "“playing” (true or false is wanted)."),
        ("/history?planet=earth", "", "saturn, uranus, neptune, pluto)."),
        (
            "/history?after=7",
            "",
            "“after” (a table’s id is wanted: the ten letters and digits that end its address).",
        ),
        ("/tables/0000000000/chat?after=x", "", "“after” (a whole number is wanted)."),
    ] {
        let (status, code, message) = refusal(&ann, "en", &format!("/api/v1{path}"), body).await;
        assert_eq!((status, code.as_str()), (400, "bad-request"), "{path} {body}");
        assert!(message.ends_with(words), "{path} {body}: {message}");
    }
}

#[tokio::test]
async fn a_form_names_the_number_that_is_none() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ann = site.member("Ann").await;
    let answer = ann.submit("/account", "take-holiday", &[("days", "a week")]).await;
    assert_eq!(answer.status(), 422);
    let page = ann.submit("/account", "take-holiday", &[]).await.text().await.unwrap();
    assert!(page.contains("check the field “days” (it is required)."), "{page}");
}

#[tokio::test]
async fn what_is_wrong_with_a_record_is_said_in_the_readers_language() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let files: [&[u8]; 3] =
        [b"{\"name\": \"Cr\xE9\xE9\"}", b"{\"format\"", br#"{"format": "astralida", "version": "1"}"#];
    for (language, phrases) in [
        ("en", ["save the file as UTF-8", "line 1, column 9", "a whole number is wanted"]),
        ("ru", ["сохраните файл в UTF-8", "строке 1, столбце 9", "нужно целое число"]),
        ("fr", ["enregistrez le fichier en UTF-8", "ligne 1, colonne 9", "il faut un nombre entier"]),
    ] {
        let reader = reader_of(&site, language).await;
        for (file, phrase) in files.into_iter().zip(phrases) {
            let (status, code, message) = refusal(&reader, language, "/api/v1/import", file).await;
            assert!(status == 422 && code == "bad-record" && message.contains(phrase), "{message}");
        }
    }
}
