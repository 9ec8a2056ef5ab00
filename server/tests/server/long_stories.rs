//! A long story: its pages, and the names of its characters.

use serde_json::{Value, json};
use testkit::Database;

use crate::{
    site::{Client, Site},
    tables::Table,
};

/// A story that is being cast, with the Narrator in the last seat.
async fn uncast(site: &Site, seats: usize) -> Table {
    let mut players = Vec::new();
    for name in &["Nora", "Ada", "Boris", "Chloé", "Dora", "Emil"][..seats] {
        players.push(site.member(name).await);
    }
    Table::start(&players, json!({"game": "sympathia"})).await
}

async fn play(table: &Table, seat: usize, step: &Value, command: Value) -> Value {
    let body = json!({"step": step, "command": command});
    let (status, mut view) = table.seats[seat].post(&table.path("/commands"), body).await;
    assert_eq!(status, 200, "{view}");
    view["step"].take()
}

fn create(name: &str) -> Value {
    json!({"type": "create", "character": {"name": name, "traits": ["a", "b", "c"], "sign": "leo", "objective": "d"}})
}

/// Two characters, each of whose turns has gained them an aspect on the world.
async fn story(site: &Site, turns: usize) -> Table {
    let table = uncast(site, 3).await;
    play(&table, 0, &json!(0), create("Ysolde")).await;
    let mut step = play(&table, 1, &json!(0), json!({"type": "choose", "ready": 0})).await;
    let sky = ["planet", "moon", "sign"].map(|kind| json!({"type": kind}));
    let stake = [sky, [0, 1, 2].map(|index| json!({"type": "trait", "index": index}))].concat();
    for turn in 1..=turns {
        let (actor, text, aim) = ((turn - 1) % 2, format!("Telling {turn}."), format!("aim {turn}."));
        step = play(&table, actor, &step, json!({"type": "tell", "text": text, "aim": aim, "stake": stake}))
            .await;
        step = play(&table, 1 - actor, &step, json!({"type": "stand-aside"})).await;
        step = play(&table, 2, &step, json!({"type": "rule"})).await;
    }
    table
}

/// The turns for which the page has these words and the turn's number.
async fn turns_on(client: &Client, path: &str, words: &str) -> Vec<usize> {
    let (status, page) = client.page(path).await;
    assert_eq!(status, 200, "{path}");
    (1..100).filter(|turn| page.contains(&format!("{words} {turn}."))).collect()
}

#[tokio::test]
async fn the_book_comes_in_pages_and_print_and_exports_stay_whole() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let table = story(&site, 45).await;
    let (reader, book) = (&table.seats[0], format!("/tables/{}/story", table.id));

    for (query, turns) in [("", 1..=20), ("?page=2", 21..=40), ("?page=3", 41..=45), ("?turn=33", 33..=33)] {
        assert_eq!(turns_on(reader, &format!("{book}{query}"), "Telling").await, Vec::from_iter(turns));
    }
    let middle = reader.page(&format!("{book}?page=2")).await.1;
    assert!(
        ["Turns 21–40 of 46", "?page=3", "?page=all", "Ysolde"].iter().all(|words| middle.contains(words))
    );
    assert!(reader.page(&format!("{book}?turn=33")).await.1.contains("?page=2#turn-33"));
    for query in ["page=0", "page=4", "page=x", "page=4294967295", "turn=0", "turn=47", "turn=-1"] {
        assert_eq!(reader.page(&format!("{book}?{query}")).await.0, 404, "{query}");
    }
    assert_eq!(site.visitor().page(&format!("{book}?page=2")).await.0, 404);

    let exports = ["/story.md", "/record", "?detail=true"].map(|rest| table.path(rest));
    for whole in exports.into_iter().chain([format!("{book}?page=all")]) {
        assert_eq!(turns_on(reader, &whole, "Telling").await, Vec::from_iter(1..=45), "{whole}");
    }
}

#[tokio::test]
async fn the_table_shows_the_latest_turns_and_aspects_and_any_aspect_when_asked() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let table = story(&site, 45).await;
    let (actor, path) = (&table.seats[1], format!("/tables/{}", table.id));

    assert_eq!(turns_on(actor, &path, "Telling").await, Vec::from_iter(39..=45));
    assert_eq!(turns_on(actor, &path, "aim").await, Vec::from_iter(30..=45));
    assert!(actor.page(&path).await.1.contains("16 of the 45 in play"));
    assert_eq!(turns_on(actor, &format!("{path}?aspects=all"), "aim").await, Vec::from_iter(1..=45));
    assert_eq!(turns_on(actor, &format!("{path}/story?turn=25"), "aim").await, Vec::from_iter(10..=25));
}

#[tokio::test]
async fn no_two_characters_show_the_same_name() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let table = uncast(&site, 6).await;
    let detail = table.seats[0].get(&table.path("?detail=true")).await.1;
    let ready = detail["detail"]["setup"]["premise"]["cast"][0]["name"].as_str().unwrap();
    // The first is made before the ready character of that name is taken, and the third has a Cyrillic letter.
    let ready_one = json!({"type": "choose", "ready": 0});
    let commands = [create(ready), create("Ysolde"), create("ysоlde"), create("Narrator"), ready_one];
    for (seat, command) in commands.into_iter().enumerate() {
        play(&table, seat, &json!(0), command).await;
    }

    let story = table.seats[0].page(&table.path("/story.md")).await.1.replace('\u{a0}', " ");
    let names =
        Vec::from_iter(story.lines().filter_map(|line| line.strip_prefix("- **")?.split("**").next()));
    assert_eq!(
        names,
        [&format!("{ready} (1)"), "Ysolde", "ysоlde (3)", "Narrator (4)", ready, "The Narrator"]
    );
    let page = table.seats[0].page(&format!("/tables/{}", table.id)).await.1;
    assert!(page.contains("ysоlde\u{a0}(3)"));
}
