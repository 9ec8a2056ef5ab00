//! What a client sends is understood, or refused in plain words.

use reqwest::{Method, header};
use serde_json::json;
use testkit::Database;

use super::Table;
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
async fn an_unknown_key_is_refused_by_name_wherever_it_stands() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let players = [site.member("Ann").await, site.member("Bob").await, site.member("Cy").await];
    let (game, story) =
        (Table::start(&players, json!({})).await, Table::start(&players, json!({"game": "sympathia"})).await);
    let (tables, commands) = ("/api/v1/tables".to_owned(), story.path("/commands"));
    let command = |command| json!({"step": 0, "command": command});
    let hero = json!({"name": "A", "traits": ["B", "C", "D"], "sign": "leo", "objective": "E", "age": 30});

    for (path, body, key) in [
        (&tables, json!({"game": "astralida", "seats": 2, "round": 12}), "round"),
        (&tables, json!({"game": "astralida", "seats": 2, "premise": "x"}), "premise"),
        (&tables, json!({"game": "sympathia", "seats": 3, "narator": "rotating"}), "narator"),
        (&game.path("/moves"), json!({"version": 0, "planet": "mars", "bye": "sun"}), "bye"),
        (&game.path("/resign"), json!({"set": 1}), "set"),
        (&game.path("/rematch"), json!({"turn_limit": "1d"}), "turn_limit"),
        (&commands, json!({"step": 0, "command": {"type": "leave"}, "versoin": 3}), "versoin"),
        (&commands, command(json!({"type": "leave", "text": "Farewell"})), "command.text"),
        (&commands, command(json!({"type": "create", "character": hero})), "command.character.age"),
        (
            &commands,
            command(json!({"type": "restake", "stake": [{"type": "moon", "why": ""}]})),
            "command.stake[0].why",
        ),
    ] {
        let (status, code, message) = refusal(&players[0], "en", path, body.to_string()).await;
        assert!(
            status == 400 && code == "bad-request" && message.contains(&format!("no field “{key}”")),
            "{body}: {message}"
        );
    }
    let switches = json!({"off": [{"channel": "mail", "subject": "turn", "on": true}]});
    let request = players[0].request(Method::PUT, "/api/v1/notifications/switches").json(&switches);
    let (_, answer) = json_of(players[0].send(request).await).await;
    assert!(answer["error"]["message"].as_str().unwrap().contains("no field “off[0].on”"), "{answer}");
    assert_eq!(players[0].get(&tables).await.1.as_array().unwrap().len(), 2);

    for (path, body, code, words) in [
        (
            &tables,
            json!({"game": "astralida", "seats": 2, "rounds": "12"}),
            "bad-options",
            "“rounds” (a whole number",
        ),
        (
            &tables,
            json!({"game": "sympathia", "seats": 3, "narrator": "me"}),
            "bad-options",
            "be: seated, rotating",
        ),
        (
            &commands,
            command(json!({"type": "choose", "ready": "1"})),
            "bad-command",
            "“command.ready” (a whole number",
        ),
    ] {
        let refused = refusal(&players[0], "en", path, body.to_string()).await;
        assert!(refused.0 == 422 && refused.1 == code && refused.2.contains(words), "{refused:?}");
    }
}

#[tokio::test]
async fn pasted_line_breaks_and_tabs_are_white_space() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let players = [site.member("Ann").await, site.member("Bob").await, site.member("Cy").await];
    let pasted = "a\u{b}b\u{2028}c\u{2029}d\u{85}e\tf";
    let (line, paragraphs) = ("a b c d e f", "a\nb\nc\nd\ne\tf");
    let story = Table::start(&players, json!({"game": "sympathia", "title": pasted, "text": pasted})).await;
    let player = &story.seats[0];
    let hero =
        |words| json!({"name": words, "traits": [words, words, words], "sign": "leo", "objective": words});

    let create =
        json!({"step": story.view().await["step"], "command": {"type": "create", "character": hero(pasted)}});
    assert_eq!(player.post(&story.path("/commands"), create).await.0, 200);
    let record = player.get(&story.path("/record")).await.1;
    assert_eq!((&record["premise"]["title"], &record["premise"]["text"]), (&json!(line), &json!(paragraphs)));
    assert_eq!(record["events"][0]["command"]["character"], hero(line));

    player.post(&story.path("/chat"), json!({"text": pasted})).await;
    assert_eq!(player.get(&story.path("/chat")).await.1[0]["text"], line);
    player.send(player.request(Method::PUT, &story.path("/note")).json(&json!({"text": pasted}))).await;
    assert_eq!(player.get(&story.path("/note")).await.1["text"], paragraphs);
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
