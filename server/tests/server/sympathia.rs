//! Sympathia over HTTP: above all, that no channel gives a secret away before its time.

use i18n::Locale;
use protocol::live::Hint;
use rules::sympathia::Card;
use serde_json::{Value, json};
use testkit::{Database, MailServer, PushReceiver};

use crate::{
    accounts::{arrival, give_address, site_with_mail, subscribe},
    site::{Client, Site},
    tables::{
        Table,
        listening::{Events, Socket},
    },
};

const REASONS: [&str; 2] = ["the sealed reason of the actor", "the sealed reason of the defender"];

/// A public story at its first turn: three characters, and the Narrator in seat 3.
async fn story(site: &Site) -> Table {
    let mut players = Vec::new();
    for name in ["Nora", "Ada", "Boris", "Chloé"] {
        players.push(site.member(name).await);
    }
    let table = Table::start(&players, json!({"game": "sympathia", "public": true})).await;
    for seat in 0..3 {
        play(&table, seat, json!({"type": "choose", "ready": seat})).await;
    }
    table
}

async fn play(table: &Table, seat: usize, command: Value) -> Value {
    let player = &table.seats[seat];
    let step = player.get(&table.path("")).await.1["step"].clone();
    let (status, view) =
        player.post(&table.path("/commands"), json!({"step": step, "command": command})).await;
    assert_eq!(status, 200, "{view}");
    view
}

async fn hand(table: &Table, seat: usize) -> Vec<Card> {
    let view = table.seats[seat].get(&table.path("")).await.1;
    serde_json::from_value(view["secrets"][0]["hand"].clone()).unwrap_or_default()
}

/// Everything that the site will tell this client, by the address that told it.
async fn channels(table: &Table, client: &Client) -> Vec<(String, String)> {
    let page = format!("/tables/{}", table.id);
    let mut paths = Vec::from(["", "?detail=true", "/record", "/story.md"].map(|rest| table.path(rest)));
    paths.extend(["", "?seat=0", "?seat=1", "/story", "/story?turn=1"].map(|rest| format!("{page}{rest}")));
    paths.extend(["/", "/lobby", "/api/v1/lobby?playing=true"].map(String::from));
    if !client.cookie_header().is_empty() {
        let own = ["/games", "/inbox", "/api/v1/tables", "/api/v1/notifications", "/api/v1/account/export"];
        paths.extend(own.map(String::from));
    }
    let mut told = Vec::new();
    for path in paths {
        let (status, text) = client.page(&path).await;
        assert_eq!(status, 200, "{path}");
        told.push((path, text));
    }
    let streamed = Events::open(client, &table.path("/events")).await.until("table", |_| true).await;
    told.push(("the event stream".to_owned(), streamed.unwrap().to_string()));
    told
}

/// The cards that a text draws, names or lists. Two share their names with planets.
fn cards_in(text: &str) -> Vec<Card> {
    // An island's properties are JSON inside an attribute.
    let text = text.replace("&quot;", "\"");
    let is_in = |card: &Card| {
        let (id, name) = (card.id(), &content::sympathia::tarot(Locale::En, *card).name);
        let marks = [format!("tarot.svg#{id}\""), format!("card:{id}\""), format!("\"card\":\"{id}\"")];
        let mentions = [format!("[\"{id}\""), format!(",\"{id}\""), format!(":\"{id}\""), name.clone()];
        let has_any = |needles: &[String]| needles.iter().any(|needle| text.contains(needle));
        has_any(&marks) || (!is_luminary(*card) && has_any(&mentions))
    };
    Card::all().filter(is_in).collect()
}

#[tokio::test]
async fn hands_the_deck_and_sealed_stakes_reach_nobody_else_before_their_time() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let table = story(&site).await;
    let mut everybody = table.seats.clone();
    everybody.extend([site.member("Watcher").await, site.visitor()]);
    let mut hands = vec![Vec::new(); everybody.len()];
    for (seat, cards) in hands.iter_mut().enumerate().take(3) {
        *cards = hand(&table, seat).await;
    }
    let mut socket = Socket::open(&everybody[2], &format!("table={}", table.id)).await.unwrap();

    let stake = |seat: usize| json!([{"type": "face", "card": hands[seat][0], "reason": REASONS[seat]}]);
    play(
        &table,
        0,
        json!({"type": "tell", "text": "I act.", "against": 1, "aim": "a debt", "stake": stake(0)}),
    )
    .await;
    play(&table, 1, json!({"type": "answer", "text": "I resist.", "aim": "a grudge", "stake": stake(1)}))
        .await;

    let mut everything = String::new();
    for is_sealed in [true, false] {
        let shown = if is_sealed { Vec::new() } else { vec![hands[0][0], hands[1][0]] };
        for (seat, client) in everybody.iter().enumerate() {
            for (path, text) in channels(&table, client).await {
                let cards = cards_in(&text);
                let leaked = cards.iter().find(|card| !hands[seat].contains(card) && !shown.contains(card));
                assert_eq!(leaked, None, "to viewer {seat} at {path}");
                let is_table_page = path == format!("/tables/{}", table.id);
                assert!(
                    !is_table_page
                        || hands[seat]
                            .iter()
                            .chain(&shown)
                            .all(|card| cards.contains(card) || is_luminary(*card))
                );
                for (owner, reason) in REASONS.iter().enumerate() {
                    let is_known = !is_sealed || owner == seat;
                    assert!(is_known || !text.contains(reason), "{reason} to viewer {seat} at {path}");
                    assert!(
                        !(is_known && is_table_page) || text.contains(reason),
                        "{reason} for viewer {seat}"
                    );
                }
                everything += &text;
            }
        }
        if is_sealed {
            play(&table, 2, json!({"type": "stand-aside"})).await;
        }
    }

    play(&table, 2, json!({"type": "leave"})).await;
    play(&table, 3, json!({"type": "leave"})).await;
    let record = everybody[5].get(&table.path("/record")).await.1;
    assert_eq!(record["hands"][1], json!(hands[1]));
    assert!(!everything.contains(record["dice"]["seed"].as_str().unwrap()));
    loop {
        let hint: Hint = socket.next().await.unwrap().parse().expect("a socket carries only hints");
        if matches!(hint, Hint::Table(_)) {
            break;
        }
    }
}

#[tokio::test]
async fn a_call_to_answer_by_mail_or_push_tells_of_no_card_and_no_stake() {
    let (database, mail, device) =
        (Database::sqlite().await, MailServer::start().await, PushReceiver::start().await);
    let site = site_with_mail(&database, &mail);
    let table = story(&site).await;
    give_address(&table.seats[1], &mail, "defender@example.org").await;
    subscribe(&table.seats[1], &device).await;

    let stake = json!([{"type": "face", "card": hand(&table, 0).await[0], "reason": REASONS[0]}]);
    let action = json!({"type": "tell", "text": "I act.", "against": 1, "aim": "a debt", "stake": stake});
    play(&table, 0, action).await;
    let push = arrival(|| device.take()).await.message.to_string();
    table.seats[0].post("/test/clock", json!({"seconds": 180})).await;
    let letter = arrival(|| mail.take()).await;

    for told in [push, letter.subject + &letter.text] {
        assert!(told.contains(&format!("/tables/{}", table.id)), "{told}");
        assert!(cards_in(&told).is_empty() && !told.contains(REASONS[0]), "{told}");
    }
}

fn is_luminary(card: Card) -> bool {
    matches!(card.id().as_str(), "sun" | "moon")
}

#[tokio::test]
async fn markup_in_any_text_stays_text_in_pages_and_in_markdown() {
    const MARKUP: &str = "</textarea></text><b id=x>[a](b)";
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let players = [site.member("Nora").await, site.member("Ada").await, site.member("Boris").await];
    let table = Table::start(&players, json!({"game": "sympathia", "title": MARKUP, "text": MARKUP})).await;
    let character =
        json!({"name": "<b id=x>", "traits": [MARKUP, MARKUP, MARKUP], "sign": "leo", "objective": MARKUP});
    let stake = json!([{"type": "trait", "index": 0, "reason": MARKUP}, {"type": "moon"}]);
    let strikes = json!([{"seat": 0, "claim": 1, "reason": MARKUP}]);
    for (seat, command) in [
        (0, json!({"type": "create", "character": character})),
        (1, json!({"type": "create", "character": character})),
        (0, json!({"type": "tell", "text": MARKUP, "against": 1, "aim": MARKUP, "stake": stake})),
        (1, json!({"type": "answer", "text": MARKUP, "aim": MARKUP})),
        (2, json!({"type": "rule", "strikes": strikes, "aspect": MARKUP, "text": format!("*So* {MARKUP}")})),
    ] {
        play(&table, seat, command).await;
        for (player, rest) in table.seats.iter().flat_map(|player| [(player, ""), (player, "/story")]) {
            let (_, page) = player.page(&format!("/tables/{}{rest}", table.id)).await;
            assert!(page.contains("&lt;b id=x") && !page.contains("<b id=x"), "{page}");
        }
    }
    let (_, markdown) = players[0].page(&table.path("/story.md")).await;
    assert!(markdown.contains("*So* &lt;/textarea") && markdown.contains("**Triumph 1–0.**"), "{markdown}");
    assert!(!markdown.contains('<') && !markdown.contains("[a]"), "{markdown}");
}

#[tokio::test]
async fn a_refused_form_gives_the_telling_back_even_after_its_step_or_session_has_gone() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let players = [site.member("Nora").await, site.member("Ada").await, site.member("Boris").await];
    let table = Table::start(&players, json!({"game": "sympathia"})).await;
    for seat in 0..2 {
        play(&table, seat, json!({"type": "choose", "ready": seat})).await;
    }
    let step = table.view().await["step"].to_string();
    let fields = [
        ("table", table.id.as_str()),
        ("draft", "1-0-Tell"),
        ("entry[seat]", "0"),
        ("entry[step]", step.as_str()),
        ("entry[task]", "Tell"),
        ("entry[text]", "Long <labour>"),
    ];
    let refused = async |client: &Client| {
        let response = client.submit(&format!("/tables/{}", table.id), "play-story", &fields).await;
        let status = response.status().as_u16();
        (status, response.text().await.unwrap().matches("Long &lt;labour>").count())
    };
    assert_eq!(refused(&table.seats[0]).await, (422, 1));
    play(&table, 0, json!({"type": "pass"})).await;
    assert_eq!(refused(&table.seats[0]).await, (409, 1));
    assert_eq!(refused(&site.visitor()).await, (401, 1));
}
