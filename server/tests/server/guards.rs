use reqwest::{Method, header};
use serde_json::json;
use testkit::Database;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::site::{Site, json_of};

async fn status_of_write_from(site: &Site, origin: &str) -> u16 {
    let visitor = site.visitor();
    let request = visitor.request(Method::POST, "/action/choose-theme").form(&[("theme", "night")]);
    visitor.send(request.header(header::ORIGIN, origin)).await.status().as_u16()
}

#[tokio::test]
async fn writes_from_another_site_are_refused() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    assert_eq!(status_of_write_from(&site, &site.url).await, 200);
    for origin in ["https://example.org", "null", "http://127.0.0.1:1"] {
        assert_eq!(status_of_write_from(&site, origin).await, 403, "{origin}");
    }
}

#[tokio::test]
async fn a_public_url_is_the_only_origin() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &["--public-url", "https://games.example.org"]);
    assert_eq!(status_of_write_from(&site, "https://games.example.org").await, 200);
    assert_eq!(status_of_write_from(&site, "http://games.example.org").await, 403);
    assert_eq!(status_of_write_from(&site, &site.url).await, 403);
}

#[tokio::test]
async fn a_body_past_the_limit_is_refused() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let (status, body) = site.visitor().post("/api/v1/accounts", json!({"name": "x".repeat(263_000)})).await;
    assert_eq!((status, &body["error"]["code"]), (413, &json!("too-large")));
}

#[tokio::test]
async fn a_client_that_reads_nothing_until_it_has_sent_too_much_still_gets_the_refusal() {
    const SIZE: usize = 16 << 20;
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let host = site.url.trim_start_matches("http://");
    for framing in
        [format!("Content-Length: {SIZE}\r\n\r\n"), format!("Transfer-Encoding: chunked\r\n\r\n{SIZE:x}\r\n")]
    {
        let request =
            format!("POST /api/v1/import HTTP/1.1\r\nHost: {host}\r\n{framing}{}", " ".repeat(SIZE));
        let mut client = TcpStream::connect(host).await.unwrap();
        client.write_all(request.as_bytes()).await.unwrap();
        let mut status_line = [0; 12];
        client.read_exact(&mut status_line).await.unwrap();
        assert_eq!(&status_line, b"HTTP/1.1 413");
    }
}

#[tokio::test]
async fn a_browser_is_shown_a_guards_refusal_as_a_page_in_its_language() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let visitor = site.visitor();
    let request = visitor.request(Method::POST, "/sign-in").body("x".repeat(263_000));
    let request = request.header(header::ACCEPT, "text/html").header(header::ACCEPT_LANGUAGE, "fr");
    let response = visitor.send(request).await;
    assert_eq!(response.status(), 413);
    let page = response.text().await.unwrap();
    assert!(page.contains(r#"<html lang="fr""#) && page.contains("256"), "{page}");
}

#[tokio::test]
async fn every_inline_script_carries_the_nonce_of_the_policy() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let visitor = site.visitor();
    let response = visitor.send(visitor.request(Method::GET, "/")).await;
    let policy = response.headers()[header::CONTENT_SECURITY_POLICY].to_str().unwrap().to_owned();
    let nonce = policy.split("'nonce-").nth(1).unwrap().split('\'').next().unwrap();
    let html = response.text().await.unwrap();

    let tags = html.split("<script").skip(1).map(|rest| rest.split('>').next().unwrap());
    let inline: Vec<_> = tags.filter(|tag| !tag.contains("src=")).collect();
    assert!(!inline.is_empty() && inline.iter().all(|tag| tag.contains(nonce)), "{inline:?}");
}

#[tokio::test]
async fn what_does_not_exist_is_a_404_in_the_readers_language() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let visitor = site.visitor();
    assert_eq!(visitor.get("/healthz").await.0, 200);
    assert_eq!(visitor.page("/nowhere").await.0, 404);

    let request = visitor.request(Method::GET, "/api/v1/nowhere").header(header::ACCEPT_LANGUAGE, "fr");
    let (status, body) = json_of(visitor.send(request).await).await;
    assert_eq!((status, &body["error"]["code"]), (404, &json!("not-found")));
    assert!(body["error"]["message"].as_str().unwrap().starts_with("Il n’y a rien"));
}

#[tokio::test]
async fn a_form_returns_to_its_page_or_shows_why_it_was_refused() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let visitor = site.visitor();

    let chosen = visitor.submit("//example.org/?a=1", "choose-language", &[("language", "ru")]).await;
    assert_eq!(chosen.status(), 303);
    assert_eq!(chosen.headers()[header::LOCATION], "/example.org/?a=1");
    assert!(visitor.page("/").await.1.contains(r#"<html lang="ru""#));

    let refused = visitor.submit("/", "choose-language", &[("language", "xx")]).await;
    assert_eq!(refused.status(), 400);
    assert!(refused.text().await.unwrap().contains(r#"role="alert""#));
}

#[tokio::test]
async fn pages_offer_guests_a_game_only_where_guests_are_taken() {
    for (policy, is_offered) in [("open", true), ("invitation", false), ("closed", false)] {
        let database = Database::sqlite().await;
        let (_, home) = Site::start(&database, &["--sign-up", policy]).visitor().page("/").await;
        assert_eq!(
            (home.contains("/action/play-bot"), home.contains("No account needed")),
            (is_offered, is_offered)
        );
    }
}
