use reqwest::{Method, header};
use serde_json::json;
use testkit::Database;

use crate::{
    site::{PASSWORD, Site},
    tables::listening::Events,
};

#[tokio::test]
async fn a_session_survives_a_restart_and_ends_at_sign_out() {
    let database = Database::sqlite().await;
    let mut ann = Site::start(&database, &[]).member("Ann").await;
    let site = Site::start(&database, &[]);
    ann.url = site.url.clone();
    let resumed = ann.send(ann.request(Method::GET, "/api/v1/session")).await;
    assert_eq!((resumed.status().as_u16(), resumed.headers().get(header::SET_COOKIE)), (200, None));

    let (kept, mut stream) =
        (ann.request(Method::GET, "/api/v1/session"), Events::open(&ann, "/api/v1/events").await);
    assert_eq!(ann.send(ann.request(Method::DELETE, "/api/v1/session")).await.status(), 204);
    assert_eq!(kept.send().await.unwrap().status(), 401);
    assert_eq!(stream.until("nothing", |_| true).await, None);
}

#[tokio::test]
async fn the_session_id_changes_at_sign_in() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ann = site.member("Ann").await;
    let with_old_id = ann.request(Method::GET, "/api/v1/session");

    assert_eq!(ann.post("/api/v1/session", json!({"name": "ann", "password": "wrong one"})).await.0, 401);
    assert_eq!(ann.post("/api/v1/session", json!({"name": "ann", "password": PASSWORD})).await.0, 200);
    assert_eq!(ann.get("/api/v1/session").await.1["name"], "Ann");
    assert_eq!(with_old_id.send().await.unwrap().status(), 401);
}

#[tokio::test]
async fn a_late_answer_to_an_ended_session_spares_the_newer_cookie_and_signing_out_clears_it() {
    for flags in [&[][..], &["--public-url", "https://games.example.org"]] {
        let database = Database::sqlite().await;
        let site = Site::start(&database, flags);
        let ann = site.member("Ann").await;
        let in_flight = ann.request(Method::POST, "/action/choose-theme").form(&[("theme", "night")]);
        assert_eq!(ann.post("/api/v1/session", json!({"name": "Ann", "password": PASSWORD})).await.0, 200);

        ann.send(in_flight).await;
        assert_eq!(ann.get("/api/v1/session").await.1["name"], "Ann");
        assert!(ann.cookie_header().contains("theme=night"));
        let signed_out = ann.send(ann.request(Method::DELETE, "/api/v1/session")).await;
        assert!(signed_out.headers()[header::SET_COOKIE].to_str().unwrap().contains("Max-Age=0"));
    }
}

#[tokio::test]
async fn the_cookie_is_hidden_from_scripts_and_secure_behind_https() {
    for (flags, is_secure) in [(&[][..], false), (&["--public-url", "https://games.example.org"], true)] {
        let database = Database::sqlite().await;
        let site = Site::start(&database, flags);
        let response =
            site.visitor().submit("/sign-up", "sign-up", &[("name", "Ann"), ("password", PASSWORD)]).await;
        let cookie = response.headers()[header::SET_COOKIE].to_str().unwrap();
        assert!(cookie.contains("; HttpOnly") && cookie.contains("; SameSite=Lax"), "{cookie}");
        assert_eq!((cookie.contains("; Secure"), cookie.starts_with("__Host-")), (is_secure, is_secure));
    }
}

#[tokio::test]
async fn signing_in_leads_only_to_pages_of_this_site() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    site.member("Ann").await;
    for (next, target) in [
        ("/games?page=2", "/games?page=2"),
        ("/sign-in?next=/", "/"),
        ("https://example.org/", "/"),
        ("//example.org", "/"),
        ("/\\example.org", "/"),
        ("/\t/example.org", "/"),
        ("javascript:alert(1)", "/"),
        ("/\r\nSet-Cookie: a=b", "/"),
    ] {
        let fields = [("name", "Ann"), ("password", PASSWORD), ("next", next)];
        let response = site.visitor().submit("/sign-in", "sign-in", &fields).await;
        assert_eq!(response.status(), 303);
        assert_eq!(response.headers()[header::LOCATION], target, "{next:?}");
    }
}

#[tokio::test]
async fn the_language_follows_the_account_to_another_device() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    site.member("Ann").await.submit("/", "choose-language", &[("language", "fr")]).await;

    let other = site.visitor();
    other.submit("/sign-in", "sign-in", &[("name", "Ann"), ("password", PASSWORD)]).await;
    assert!(other.page("/").await.1.contains(r#"<html lang="fr""#));
}

#[tokio::test]
async fn pages_that_are_rendered_at_once_keep_to_their_own_readers() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let read = async |language: &str| {
        let reader = site.member(language).await;
        reader.submit("/", "choose-language", &[("language", language)]).await;
        let mut previews = Vec::new();
        for _ in 0..20 {
            let html = reader.page("/cards/mars").await.1;
            let tags = html.split('<').filter(|tag| tag.starts_with("meta ") && tag.contains("og:title"));
            previews.push(Vec::from_iter(tags.map(str::to_owned)));
        }
        previews.dedup();
        assert!(previews.len() == 1 && previews[0].len() == 1, "{language}: {previews:?}");
    };
    tokio::join!(read("en"), read("ru"), read("fr"));
}
