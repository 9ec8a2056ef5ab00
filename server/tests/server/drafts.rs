//! What the server does so that typed text is not lost.

use reqwest::{Method, Response, header};
use serde_json::json;
use testkit::Database;

use crate::{
    site::{Site, json_of},
    tables::{Table, refusal},
};

async fn game(site: &Site) -> Table {
    Table::start(&[site.member("Ann").await, site.member("Bob").await], json!({})).await
}

fn cookie(response: &Response, name: &str) -> Option<String> {
    let mut set = response.headers().get_all(header::SET_COOKIE).iter();
    set.find_map(|set| Some(set.to_str().ok()?.split(';').next()?.strip_prefix(name)?[1..].to_owned()))
}

#[tokio::test]
async fn a_note_is_put_blindly_or_by_its_revision() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let table = game(&site).await;
    let (me, path) = (&table.seats[0], table.path("/note"));
    let put = async |body| json_of(me.send(me.request(Method::PUT, &path).json(&body)).await).await;

    assert_eq!(me.get(&table.path("/note?detail=true")).await.1, json!({"text": "", "revision": 0}));
    assert_eq!(
        put(json!({"text": "Mars", "revision": 0})).await,
        (200, json!({"text": "Mars", "revision": 1}))
    );
    assert_eq!(put(json!({"text": "Venus"})).await.0, 204);
    assert_eq!(
        refusal(put(json!({"text": "Saturn", "revision": 1})).await),
        (409, "note-changed".to_owned())
    );
    assert_eq!(me.get(&table.path("/note?detail=true")).await.1, json!({"text": "Venus", "revision": 2}));
}

#[tokio::test]
async fn a_choice_between_two_notes_does_not_overwrite_a_third() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let table = game(&site).await;
    let me = &table.seats[0];
    let save = async |fields: &[(&str, &str)]| {
        let fields = [&[("table", table.id.as_str())], fields].concat();
        me.submit(&format!("/tables/{}", table.id), "save-note", &fields).await
    };
    save(&[("text", "First"), ("revision", "0")]).await;
    save(&[("text", "Second"), ("revision", "1")]).await;

    for keep in ["both", "typed"] {
        let refused = save(&[("text", "Mine"), ("revision", "0"), ("keep", keep), ("shown", "1")]).await;
        assert_eq!(refused.status(), 409);
        let page = refused.text().await.unwrap();
        assert!(page.contains("Mine</textarea>") && page.contains(">Second<"), "{page}");
    }
    assert_eq!(
        save(&[("text", "Mine"), ("revision", "0"), ("keep", "both"), ("shown", "2")]).await.status(),
        303
    );
    assert_eq!(me.get(&table.path("/note")).await.1["text"], "Second\nMine");
}

#[tokio::test]
async fn only_an_accepted_form_has_its_draft_forgotten() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let table = game(&site).await;
    let say = async |text, draft| {
        let fields = [("table", table.id.as_str()), ("text", text), ("_draft", draft)];
        cookie(&table.seats[0].submit(&format!("/tables/{}", table.id), "say", &fields).await, "sent-draft")
    };
    assert_eq!(say("Hello", "draft/1/chat").await.as_deref(), Some("draft/1/chat"));
    assert_eq!(say(" ", "draft/1/chat").await, None);
    assert_eq!(say("Hello", "draft/1; Path=/other").await, None);
}

#[tokio::test]
async fn a_page_that_has_lost_its_form_gives_back_the_text_and_never_a_password() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let table = game(&site).await;
    let fields =
        [("table", table.id.as_str()), ("place", "chat"), ("number", "1"), ("reason", "Very <rude>")];
    let refused = site.visitor().submit(&format!("/report/{}/chat/1", table.id), "report", &fields).await;
    assert_eq!(refused.status(), 401);
    assert!(refused.text().await.unwrap().contains("Very &lt;rude></textarea>"));

    let fields = [("current", "an old secret"), ("password", "a new secret")];
    let refused = site.visitor().submit("/account/security", "change-password", &fields).await;
    assert_eq!(refused.status(), 401);
    let page = refused.text().await.unwrap();
    assert!(!page.contains("an old secret") && !page.contains("a new secret"));
}
