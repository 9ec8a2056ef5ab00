use std::time::Duration;

use reqwest::{Method, header};
use serde_json::{Value, json};
use testkit::{Database, Mail, MailServer, PushReceiver};

use crate::site::{Client, PASSWORD, Site, astralida, json_of};

/// The output of `astralida user …`, or its complaint.
pub fn user(database: &Database, arguments: &[&str]) -> Result<String, String> {
    let output =
        astralida().arg("user").args(arguments).args(["--database", database.url()]).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().trim().to_owned();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// A site that sends mail, and whose clock a test can move.
pub fn site_with_mail(database: &Database, mail: &MailServer) -> Site {
    let flags = ["--public-url", "http://games.example.org", "--test-clock", "--push-to-private", "on"];
    Site::start(database, &[&flags[..], &["--smtp-url", &mail.url()]].concat())
}

/// Waits for the one thing that `take` is about to yield.
pub async fn arrival<T: std::fmt::Debug>(take: impl Fn() -> Vec<T>) -> T {
    for _ in 0..1200 {
        let arrived = take();
        if !arrived.is_empty() {
            let [one] = arrived.try_into().expect("only one");
            return one;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    panic!("nothing arrived");
}

pub async fn give_address(client: &Client, mail: &MailServer, address: &str) -> Mail {
    client.submit("/account", "set-email", &[("email", address), ("current", PASSWORD)]).await;
    let confirmation = arrival(|| mail.take()).await;
    let secret = confirmation.link_after("http://games.example.org/confirm-email/");
    assert_eq!(client.submit("/account", "confirm-email", &[("secret", &secret)]).await.status(), 303);
    confirmation
}

pub async fn subscribe(client: &Client, device: &PushReceiver) {
    let keys = json!({"p256dh": device.p256dh, "auth": device.auth});
    let subscription = json!({"endpoint": device.endpoint(), "keys": keys}).to_string();
    client.submit("/account", "start-push", &[("subscription", &subscription)]).await;
}

async fn with_token(site: &Site, token: &Value, path: &str) -> (u16, Value) {
    let request = site.visitor().request(Method::GET, path).bearer_auth(token.as_str().unwrap());
    json_of(request.send().await.unwrap()).await
}

#[tokio::test]
async fn a_token_opens_the_api_and_nothing_else_until_it_is_revoked() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ann = site.member("Ann").await;
    let (status, made) =
        ann.post("/api/v1/account/tokens", json!({"label": "bot", "password": PASSWORD})).await;
    assert_eq!(status, 201);
    assert_eq!(with_token(&site, &made["token"], "/api/v1/session").await.1["name"], "Ann");
    assert_ne!(with_token(&site, &made["token"], "/account").await.0, 200);
    assert_eq!(ann.get("/api/v1/account/tokens").await.1[0]["label"], "bot");

    let revoke = ann.request(Method::DELETE, &format!("/api/v1/account/tokens/{}", made["id"]));
    assert_eq!(ann.send(revoke).await.status(), 204);
    let (status, refused) = with_token(&site, &made["token"], "/api/v1/session").await;
    assert_eq!((status, &refused["error"]["code"]), (401, &json!("bad-token")));
}

#[tokio::test]
async fn a_mail_program_unsubscribes_in_one_click_from_anywhere() {
    let (database, mail) = (Database::sqlite().await, MailServer::start().await);
    let site = site_with_mail(&database, &mail);
    let (ann, bob, stranger) = (site.member("Ann").await, site.member("Bob").await, site.visitor());
    give_address(&ann, &mail, "ann@example.org").await;
    bob.post("/api/v1/tables", json!({"game": "astralida", "seats": 2, "challenge": ["Ann"]})).await;
    assert_eq!(ann.get("/api/v1/notifications").await.1["notifications"][0]["kind"], "challenge");
    stranger.post("/test/clock", json!({"seconds": 180})).await;

    let news = arrival(|| mail.take()).await;
    let address = news.header("List-Unsubscribe").unwrap().trim_matches(['<', '>']);
    let path = address.strip_prefix("http://games.example.org").unwrap();
    let switched_off =
        async || ann.get("/api/v1/notifications/switches").await.1["off"].as_array().unwrap().len();
    assert_eq!(stranger.page(path).await.0, 303);
    assert_eq!(switched_off().await, 0);

    let click = stranger.request(Method::POST, path).header(header::ORIGIN, "https://mail.example.net");
    assert_eq!(stranger.send(click.form(&[("List-Unsubscribe", "One-Click")])).await.status(), 200);
    assert_eq!(switched_off().await, 6);
}

#[tokio::test]
async fn a_reset_link_comes_from_the_public_url_whatever_host_asks() {
    let (database, mail) = (Database::sqlite().await, MailServer::start().await);
    let site = site_with_mail(&database, &mail);
    let (ann, other_device) = (site.member("Ann").await, site.visitor());
    give_address(&ann, &mail, "ann@example.org").await;
    let ask =
        other_device.request(Method::POST, "/action/request-reset").header(header::HOST, "other.example.net");
    other_device.send(ask.form(&[("who", "Ann")])).await;

    let secret = arrival(|| mail.take()).await.link_after("http://games.example.org/reset/");
    let page = format!("/reset/{secret}");
    assert_eq!(other_device.page(&page).await.0, 200);
    other_device.submit(&page, "reset", &[("secret", &secret), ("password", "a new password")]).await;
    assert_eq!((other_device.get("/api/v1/session").await.0, ann.get("/api/v1/session").await.0), (200, 401));
    assert_eq!(other_device.page(&page).await.0, 404);
}

#[tokio::test]
async fn the_operator_invites_lists_resets_and_bans() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &["--sign-up", "invitation"]);
    let ann = site.visitor();
    let sign_up = async |code: &str| {
        ann.post("/api/v1/accounts", json!({"name": "Ann", "password": PASSWORD, "invitation": code})).await.0
    };
    let link = user(&database, &["invite"]).unwrap();
    let code = link.strip_prefix("/sign-up?invitation=").unwrap();
    assert!(ann.page(&link).await.1.contains(&format!(r#"value="{code}""#)));
    assert_eq!((sign_up("a guess").await, sign_up(code).await), (403, 201));

    user(&database, &["ban", "ann"]).unwrap();
    assert_eq!(ann.get("/api/v1/session").await.0, 401);
    let listed = user(&database, &["list"]).unwrap();
    assert!(listed.starts_with("Ann\t-\t") && listed.ends_with("\tbanned"), "{listed}");
    user(&database, &["unban", "Ann"]).unwrap();
    assert_eq!(ann.page(&user(&database, &["reset", "Ann"]).unwrap()).await.0, 200);
    assert_eq!(user(&database, &["ban", "Bob"]), Err("error: Nobody here has that name.".to_owned()));
}

#[tokio::test]
async fn the_operators_own_pages_replace_the_defaults() {
    let (database, folder) = (Database::sqlite().await, tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("contact.html"), "<p>Write to us</p>").unwrap();
    std::fs::write(folder.path().join("contact.fr.html"), "<p>Écrivez-nous</p>").unwrap();
    let site = Site::start(&database, &["--pages", folder.path().to_str().unwrap()]);
    let visitor = site.visitor();
    assert!(visitor.page("/privacy").await.1.contains("What is kept"));
    for (language, expected) in [("ru", "<p>Write to us</p>"), ("fr", "<p>Écrivez-nous</p>")] {
        visitor.submit("/", "choose-language", &[("language", language)]).await;
        assert!(visitor.page("/contact").await.1.contains(expected), "{language}");
    }
}

#[test]
fn mail_settings_that_cannot_work_are_refused_without_showing_the_password() {
    let smtp = ["serve", "--smtp-url", "imap://ann:hunter22@127.0.0.1"];
    for (more, cause) in
        [(&[][..], "--public-url"), (&["--public-url", "https://games.example.org"], "SMTP URL")]
    {
        let output = astralida().args(smtp).args(more).output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && complaint.contains(cause) && !complaint.contains("hunter22"),
            "{complaint}"
        );
    }
}
