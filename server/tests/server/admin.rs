//! The operator's pages, API and commands.

use std::io::Read;

use reqwest::Method;
use serde_json::{Value, json};
use testkit::{Database, MailServer};

use crate::{
    accounts::{arrival, give_address, site_with_mail, user},
    site::{Client, PASSWORD, Site, astralida},
    tables::{Table, refusal},
};

const ADMIN_PAGES: [&str; 5] = ["", "/reports", "/people", "/site", "/log"];

async fn operator(site: &Site, database: &Database) -> Client {
    let olga = site.member("Olga").await;
    assert_eq!(user(database, &["grant", "olga"]).unwrap(), "Olga can now use /admin");
    olga
}

async fn put(client: &Client, path: &str, body: Value) {
    assert!(client.send(client.request(Method::PUT, path).json(&body)).await.status().is_success(), "{path}");
}

async fn report(client: &Client, report: Value) {
    assert_eq!(client.post("/api/v1/reports", report).await, (204, Value::Null));
}

#[tokio::test]
async fn serve_says_how_to_become_an_operator_until_somebody_is() {
    let database = Database::sqlite().await;
    let said_after_the_greeting = async |name| {
        let mut site = Site::start(&database, &[]);
        site.member(name).await;
        site.process.kill().unwrap();
        let mut rest = String::new();
        site.process.stdout.take().unwrap().read_to_string(&mut rest).unwrap();
        rest
    };
    assert!(said_after_the_greeting("Olga").await.contains("astralida user grant NAME"));
    user(&database, &["grant", "Olga"]).unwrap();
    assert_eq!(said_after_the_greeting("Ann").await, "");
    assert_eq!(user(&database, &["operators"]).unwrap(), "Olga");
    user(&database, &["revoke", "Olga"]).unwrap();
    assert!(said_after_the_greeting("Bob").await.contains("astralida user grant NAME"));
}

#[tokio::test]
async fn an_operator_sees_no_hand_stake_seed_or_note_and_only_the_chat_around_a_report() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let olga = operator(&site, &database).await;
    let players = [site.member("Ann").await, site.member("Bob").await, site.member("Cy").await];
    let request = json!({"game": "sympathia", "narrator": "rotating", "title": "TITLE", "text": "PREMISE"});
    let story = Table::start(&players, request).await;
    let command = async |seat: usize, command: Value| {
        let body = json!({"step": story.view().await["step"], "command": command});
        let (status, view) = story.seats[seat].post(&story.path("/commands"), body).await;
        assert_eq!(status, 200, "{view}");
        view
    };
    for seat in 0..3 {
        command(seat, json!({"type": "choose", "ready": seat})).await;
    }
    let (teller, reader) = (&story.seats[0], &story.seats[1]);
    let hand = teller.get(&story.path("")).await.1["secrets"][0]["hand"].take();
    let stake = json!([{"type": "face", "card": hand[0], "reason": "SEALED"}]);
    command(0, json!({"type": "tell", "text": "TELLING", "aim": "AIM", "against": 1, "stake": stake})).await;
    put(teller, &story.path("/note"), json!({"text": "NOTED"})).await;
    for text in ["FAR", "a", "b", "NEAR", "RUDE", "c", "d", "e", "FAR"] {
        teller.post(&story.path("/chat"), json!({"text": text})).await;
    }
    report(reader, json!({"place": "chat", "table": story.id, "number": 5, "reason": "REASON"})).await;
    report(reader, json!({"place": "event", "table": story.id, "number": 4})).await;
    report(reader, json!({"place": "premise", "table": story.id})).await;

    let mut seen = reader.page(&format!("/report/{}/event/4", story.id)).await.1;
    assert!(seen.contains("TELLING"));
    let pages = ADMIN_PAGES.into_iter().chain(["/people/2"]).map(|page| format!("/admin{page}"));
    let lists = ["reports", "people", "health", "log"].map(|list| format!("/api/v1/admin/{list}"));
    for path in pages.chain(lists) {
        let (status, answer) = olga.page(&path).await;
        let shown = ["RUDE", "NEAR", "REASON", "TELLING", "PREMISE"].map(|text| answer.contains(text));
        assert_eq!((status, shown), (200, [path.ends_with("/reports"); 5]), "{path}");
        seen += &answer;
    }
    seen += &user(&database, &["reports"]).unwrap();
    for rest in ["", "/record", "/chat", "/note", "/story.md"] {
        assert_eq!(olga.get(&story.path(rest)).await.0, 404);
    }

    // The record of a story that is over shows its seed.
    command(1, json!({"type": "leave"})).await;
    let seed = teller.get(&story.path("/record")).await.1["dice"]["seed"].take();
    let secrets = hand.as_array().unwrap().iter().chain([&seed]).map(|secret| secret.as_str().unwrap());
    // A page's nonce is random, and could spell a short word by chance.
    let words = Vec::from_iter(seen.split(|letter: char| !letter.is_alphanumeric() && letter != '-'));
    for secret in secrets.chain(["SEALED", "NOTED", "FAR"]) {
        assert!(!words.contains(&secret), "the operator saw {secret}");
    }
}

#[tokio::test]
async fn a_report_mails_the_operator_and_its_reporter_hears_the_end_of_it() {
    let (database, mail) = (Database::sqlite().await, MailServer::start().await);
    let site = site_with_mail(&database, &mail);
    let (olga, ann, bob) =
        (operator(&site, &database).await, site.member("Ann").await, site.member("Bob").await);
    give_address(&olga, &mail, "olga@example.org").await;
    for unclear in [json!({"place": "name"}), json!({"place": "chat", "name": "Bob"})] {
        assert_eq!(refusal(ann.post("/api/v1/reports", unclear).await), (422, "bad-report".into()));
    }

    report(&ann, json!({"place": "name", "name": "bob"})).await;
    assert_eq!(olga.get("/api/v1/notifications").await.1["unread"], 1);
    ann.post("/test/clock", json!({"seconds": 180})).await;
    let letter = arrival(|| mail.take()).await;
    assert!(letter.text.contains("http://games.example.org/admin/reports"), "{}", letter.text);

    let id = olga.get("/api/v1/admin/reports").await.1[0]["id"].take();
    assert_eq!(olga.post(&format!("/api/v1/admin/reports/{id}"), json!({"decision": "ban"})).await.0, 204);
    assert_eq!(bob.get("/api/v1/session").await.0, 401);
    assert_eq!(olga.get("/api/v1/notifications").await.1["unread"], 0);
    assert_eq!(ann.get("/api/v1/notifications").await.1["notifications"][0]["kind"], "report-handled");
    assert_eq!(olga.get("/api/v1/admin/people?search=OLGA@").await.1[0]["name"], "Olga");
}

#[tokio::test]
async fn the_command_line_bans_a_reported_guest_and_is_in_the_log() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let (olga, guest) = (operator(&site, &database).await, site.visitor());
    let request = json!({"game": "astralida", "seats": 2, "public": true});
    let id = olga.post("/api/v1/tables", request).await.1["id"].as_str().unwrap().to_owned();
    guest.submit("/lobby", "join-table", &[("table", &id)]).await;
    assert_eq!(guest.post(&format!("/api/v1/tables/{id}/chat"), json!({"text": "Boo"})).await.0, 204);
    report(&olga, json!({"place": "chat", "table": id, "number": 1})).await;
    assert!(user(&database, &["reports"]).unwrap().contains("author:   Guest #2"));

    user(&database, &["hide", "1", "--ban"]).unwrap();
    assert_eq!(olga.get("/api/v1/admin/people?banned=true").await.1[0]["is_guest"], true);
    assert_eq!(guest.get("/api/v1/session").await.0, 401);
    user(&database, &["unban", "#2"]).unwrap();
    assert_eq!(guest.get("/api/v1/session").await.0, 200);

    let log = olga.get("/api/v1/admin/log").await.1;
    let entries = log.as_array().unwrap();
    assert!(entries.iter().map(|entry| &entry["action"]).eq(["unban", "ban", "hide", "grant"]), "{log}");
    assert!(entries.iter().all(|entry| entry["command_line"] == true), "{log}");
}

#[tokio::test]
async fn health_follows_backups_and_the_mail_server() {
    let (database, mail) = (Database::sqlite().await, MailServer::start().await);
    let site = site_with_mail(&database, &mail);
    let olga = operator(&site, &database).await;
    give_address(&olga, &mail, "olga@example.org").await;
    let has = async |problem: &str| {
        olga.get("/api/v1/admin/health").await.1["problems"].as_array().unwrap().contains(&json!(problem))
    };
    assert!(has("no-backup").await);
    let folder = tempfile::tempdir().unwrap();
    let mut backup = astralida();
    backup.arg("backup").arg(folder.path().join("backup")).args(["--database", database.url()]);
    assert!(backup.output().unwrap().status.success() && !has("no-backup").await);

    let test_mail = async || olga.post("/api/v1/admin/test-mail", json!({})).await;
    mail.set_down(true);
    assert_eq!(refusal(test_mail().await).1, "test-mail-failed");
    assert!(has("mail-fails").await && olga.page("/admin").await.1.contains("Mail is not getting through"));
    mail.set_down(false);
    assert_eq!(test_mail().await.0, 204);
    assert_eq!(arrival(|| mail.take()).await.recipients, ["olga@example.org"]);
    assert!(!has("mail-fails").await);
}

#[tokio::test]
async fn the_banner_is_text_on_every_page_and_survives_a_restart() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let olga = operator(&site, &database).await;
    put(&olga, "/api/v1/admin/banner", json!({"text": "Back <b>soon"})).await;
    for page in ["/", "/sign-in", "/nowhere"] {
        assert!(site.visitor().page(page).await.1.contains("Back &lt;b&gt;soon"), "{page}");
    }

    drop(site);
    let site = Site::start(&database, &[]);
    while !site.visitor().page("/").await.1.contains("Back &lt;b&gt;soon") {}
}

#[tokio::test]
async fn links_that_the_api_gives_open_an_account_once() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let (olga, ann) = (operator(&site, &database).await, site.member("Ann").await);
    let (status, link) = olga.post("/api/v1/admin/people/2/reset", json!({"password": PASSWORD})).await;
    let path = link["path"].as_str().unwrap();
    assert_eq!((status, ann.get("/api/v1/session").await.0), (201, 401));

    let form = [("secret", path.strip_prefix("/reset/").unwrap()), ("password", "a new password")];
    assert_eq!(ann.submit(path, "reset", &form).await.status(), 303);
    assert_eq!((ann.get("/api/v1/session").await.0, ann.page(path).await.0), (200, 404));
}
