//! Markup, quotes, line breaks, bidirectional marks and NUL, followed from each text field to wherever it is shown.

use reqwest::Method;
use serde_json::{Value, json};
use testkit::{Database, MailServer, PushReceiver, on_both_databases};

use crate::{
    accounts::{arrival, give_address, site_with_mail, subscribe, user},
    site::{Client, PASSWORD, Site, json_of},
    tables::Table,
};

on_both_databases!(what_players_write_stays_text_everywhere);

const TAG: &str = "<x-y";
const TURN_AROUND: char = '\u{202e}';

/// Short enough for a name. `mark` tells where it was typed.
fn markup(mark: &str) -> String {
    format!("{mark}\"'>{TAG}>{TURN_AROUND}&lt;")
}

/// Also tries to close whatever element holds it.
fn paragraphs(mark: &str) -> String {
    format!(
        "{}</textarea></title></script>--><!--{TAG}>\r\n\r\nBcc: eve@example.org\n[a](javascript:b)",
        markup(mark)
    )
}

fn with_controls(text: String) -> String {
    text + "\r\n\0."
}

async fn accepted(client: &Client, method: Method, path: &str, body: Value) -> Value {
    let (status, answer) = json_of(client.send(client.request(method, path).json(&body)).await).await;
    assert!(status < 300, "{path}: {answer}");
    answer
}

/// The page shows what was typed under each of `marks`, and none of it as anything but text.
async fn check_page(client: &Client, path: &str, marks: &[&str]) -> String {
    let (status, html) = client.page(path).await;
    assert!(status < 500, "{path}: {status}");
    for forbidden in [TAG, "href=\"javascript:"] {
        let place =
            html.find(forbidden).map(|at| &html[html.floor_char_boundary(at.saturating_sub(200))..at]);
        assert_eq!(place, None, "{path} has {forbidden:?}");
    }
    for mark in marks {
        assert!(html.contains(mark), "{path} lacks {mark}");
    }
    html
}

async fn what_players_write_stays_text_everywhere(database: &Database) {
    let site = Site::start(database, &[]);
    let players = [site.member("Ann").await, site.member("Bob").await];
    let ann = &players[0];

    let game = Table::start(&players, json!({"public": true})).await;
    let text = |mark| json!({"text": with_controls(paragraphs(mark))});
    accepted(&players[1], Method::POST, &game.path("/chat"), text("CHAT")).await;
    accepted(ann, Method::POST, &game.path("/chat"), text("OWN")).await;
    accepted(ann, Method::PUT, &game.path("/note"), text("NOTE")).await;
    check_page(ann, &format!("/tables/{}", game.id), &["CHAT", "NOTE"]).await;
    let for_others = check_page(&players[1], &format!("/tables/{}", game.id), &["OWN"]).await;
    assert!(!for_others.contains(['\0', TURN_AROUND]));

    let names = [with_controls(markup("ROOM")), markup("TWO")];
    let request = json!({"game": "astralida", "seats": 2, "kind": "one-device", "names": names});
    let room =
        accepted(ann, Method::POST, "/api/v1/tables", request).await["id"].as_str().unwrap().to_owned();
    check_page(ann, &format!("/tables/{room}"), &["ROOM"]).await;
    let name = |mark| with_controls(markup(mark));
    accepted(ann, Method::PUT, &game.path("/settings"), json!({"name": name("LABEL")})).await;
    accepted(ann, Method::POST, "/api/v1/presets", json!({"table": game.id, "name": name("TERMS")})).await;
    check_page(ann, &format!("/tables/{}/settings", game.id), &["LABEL"]).await;
    check_page(ann, "/new/astralida", &["TERMS"]).await;
    assert!(!check_page(ann, "/games", &["ROOM", "LABEL", "NOTE"]).await.contains(['\0', TURN_AROUND]));
    accepted(ann, Method::POST, &format!("/api/v1/tables/{room}/resign"), json!({})).await;
    check_page(ann, &format!("/tables/{room}/review"), &["ROOM"]).await;

    let mut record = ann.get(&format!("/api/v1/tables/{room}/record")).await.1;
    record["seats"][0]["name"] = markup("FILE").into();
    let imported = accepted(ann, Method::POST, "/api/v1/import", record).await;
    check_page(ann, &format!("/tables/{}/review", imported[0]["id"].as_str().unwrap()), &["FILE"]).await;

    let story = tell_a_story(&[ann.clone(), players[1].clone(), site.member("Cy").await]).await;
    let markdown = ann.page(&story.path("/story.md")).await.1;
    assert!(
        markdown.contains("SCENE") && !markdown.contains(TAG) && !markdown.contains("[a]("),
        "{markdown}"
    );
    assert!(
        markdown.contains(&format!("{TURN_AROUND}&amp;lt;\u{2069}")),
        "a name is isolated from its sentence"
    );
    for page in ["", "/story"] {
        check_page(ann, &format!("/tables/{}{page}", story.id), &["TITLE", "PREMISE", "HERO", "SCENE"]).await;
    }

    let token = json!({"label": with_controls(markup("TOKEN")), "password": PASSWORD});
    accepted(ann, Method::POST, "/api/v1/account/tokens", token).await;
    check_page(ann, "/account/tokens", &["TOKEN"]).await;

    let query = String::from_iter(form_urlencoded::byte_serialize(with_controls(markup("QUERY")).as_bytes()));
    for page in ["/", "/lobby", "/games", "/inbox", "/history", "/players/Ann"] {
        check_page(ann, page, &[]).await;
    }
    for page in [
        "/sign-in?next=",
        "/history?opponent=",
        "/games?search=",
        "/sky?date=",
        "/new/astralida?challenge=",
        "/players/",
        "/reset/",
    ] {
        check_page(ann, &format!("{page}{query}"), &[]).await;
    }

    let report = [
        ("table", &*game.id),
        ("place", "chat"),
        ("number", "1"),
        ("reason", &with_controls(paragraphs("REASON"))),
    ];
    assert_eq!(ann.submit("/", "report", &report).await.status(), 303);
    let printed = user(database, &["reports"]).unwrap();
    assert!(
        printed.contains("CHAT") && printed.contains("REASON") && printed.lines().count() == 6,
        "{printed}"
    );

    let export = ann.get("/api/v1/account/export").await.1.to_string();
    for mark in ["OWN", "NOTE", "LABEL", "TERMS", "ROOM", "FILE", "HERO", "SCENE", "TOKEN", "REASON"] {
        assert!(export.contains(&format!("{mark}\\\"'>{TAG}>")), "the download lacks {mark} as it was typed");
    }
}

async fn tell_a_story(players: &[Client]) -> Table {
    let (title, text) = (markup("TITLE"), paragraphs("PREMISE"));
    let request =
        json!({"game": "sympathia", "narrator": "rotating", "public": true, "title": title, "text": text});
    let story = Table::start(players, request).await;
    let command = async |player: &Client, command: Value| {
        let step = story.view().await["step"].clone();
        accepted(player, Method::POST, &story.path("/commands"), json!({"step": step, "command": command}))
            .await
    };
    for (player, name) in players.iter().zip(["HERO", "RIVAL", "FRIEND"]) {
        let traits = ["A", "B", "C"].map(markup);
        let character =
            json!({"name": markup(name), "traits": traits, "sign": "leo", "objective": markup("AIM")});
        command(player, json!({"type": "create", "character": character})).await;
    }
    let teller = &story.seats[story.view().await["awaiting"][0].as_u64().unwrap() as usize];
    let scene = json!({"type": "tell", "text": with_controls(markup("SCENE")), "aim": "To win"});
    let scene = json!({"step": story.view().await["step"], "command": scene});
    assert_eq!(teller.post(&story.path("/commands"), scene).await.1["error"]["code"], "control-character");
    command(teller, json!({"type": "tell", "text": paragraphs("SCENE"), "aim": markup("AIM")})).await;
    story
}

#[tokio::test]
async fn nothing_that_a_player_writes_adds_a_header_to_a_mail_or_a_field_to_a_push() {
    let (database, mail, device) =
        (Database::sqlite().await, MailServer::start().await, PushReceiver::start().await);
    let site = site_with_mail(&database, &mail);
    let sign_up = json!({"name": with_controls(markup("Eve")), "password": PASSWORD});
    assert_eq!(site.visitor().post("/api/v1/accounts", sign_up).await.0, 422);
    let (ann, name) = (site.member("Ann").await, "Bcc O'Нил . שרה");
    let address = [("email", "ann@example.org\r\nBcc: eve@example.org"), ("current", PASSWORD)];
    assert_eq!(ann.submit("/account", "set-email", &address).await.status(), 422);
    give_address(&ann, &mail, "ann@example.org").await;
    subscribe(&ann, &device).await;

    let (title, text) = (markup("TITLE"), paragraphs("PREMISE"));
    let request =
        json!({"game": "sympathia", "seats": 3, "challenge": ["Ann"], "title": title, "text": text});
    accepted(&site.member(name).await, Method::POST, "/api/v1/tables", request).await;
    let push = arrival(|| device.take()).await.message;
    assert_eq!(
        (&push["title"], &push["body"]),
        (&json!("Sympathia: you are challenged"), &json!(format!("With {name}")))
    );

    ann.post("/test/clock", json!({"seconds": 180})).await;
    let letter = arrival(|| mail.take()).await;
    assert_eq!(letter.subject, format!("Sympathia: you are challenged · With {name}"));
    assert_eq!((letter.header("Bcc"), &letter.recipients[..]), (None, &["ann@example.org".to_owned()][..]));
    assert!(letter.header("Content-Type").unwrap().starts_with("text/plain") && !letter.text.contains(TAG));
}
