//! A site that goes behind HTTPS keeps its sessions.

use reqwest::{Method, header};
use testkit::{Database, on_both_databases};

use crate::site::{Client, Site, json_of};

const HTTPS: &[&str] = &["--public-url", "https://games.example.org"];

on_both_databases!(a_guest_keeps_their_games_and_the_old_secret_ends);

/// Who is signed in by these cookies alone, and the cookies that the answer sets.
async fn ask(site: &Site, cookies: &str) -> (Option<String>, Vec<String>) {
    let request = site.visitor().request(Method::GET, "/api/v1/session").header(header::COOKIE, cookies);
    let response = request.send().await.unwrap();
    let set = response.headers().get_all(header::SET_COOKIE).iter();
    let set = set.map(|cookie| cookie.to_str().unwrap().to_owned()).collect();
    (json_of(response).await.1["name"].as_str().map(str::to_owned), set)
}

fn go_behind_https(site: Site, database: &Database, client: &mut Client) -> Site {
    drop(site);
    let site = Site::start(database, HTTPS);
    client.url.clone_from(&site.url);
    site
}

async fn a_guest_keeps_their_games_and_the_old_secret_ends(database: &Database) {
    let site = Site::start(database, &[]);
    let mut guest = site.visitor();
    guest.submit("/", "play-bot", &[]).await;
    let plain = guest.cookie_header();
    let site = go_behind_https(site, database, &mut guest);

    // Neither of these answers reaches the browser.
    let (lost, also_lost) = tokio::join!(ask(&site, &plain), ask(&site, &plain));
    assert_eq!(lost, also_lost);
    let set = &lost.1[0];
    assert!(set.starts_with("__Host-session=") && !set.contains(&plain), "{set}");
    for attribute in ["; Secure", "; HttpOnly", "; SameSite=Lax", "; Path=/", "; Max-Age=31536000"] {
        assert!(set.contains(attribute), "{set}");
    }

    for _ in 0..3 {
        assert_eq!(guest.get("/api/v1/tables").await.1.as_array().unwrap().len(), 1);
    }
    assert!(!guest.cookie_header().contains(&plain));
    assert_eq!(guest.get("/api/v1/account/sessions").await.1.as_array().unwrap().len(), 1);
    assert_eq!(ask(&site, &plain).await, (None, Vec::new()));
}

#[tokio::test]
async fn a_planted_plain_cookie_brings_in_no_secure_session_and_displaces_none() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let mut early = site.member("Early").await;
    let site = go_behind_https(site, &database, &mut early);
    let secure = site.member("Ada").await.cookie_header();

    assert_eq!(ask(&site, secure.trim_start_matches("__Host-")).await, (None, Vec::new()));
    assert_eq!(ask(&site, &format!("{secure}; {}", early.cookie_header())).await.0.unwrap(), "Ada");
}

#[tokio::test]
async fn signing_out_with_the_plain_cookie_ends_both_secrets() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let mut ada = site.member("Ada").await;
    let plain = ada.cookie_header();
    let site = go_behind_https(site, &database, &mut ada);
    let (name, set) = ask(&site, &plain).await;
    assert_eq!(name.unwrap(), "Ada");

    assert_eq!(ada.submit("/account", "sign-out", &[]).await.status(), 303);
    for cookie in [&plain, set[0].split(';').next().unwrap()] {
        assert_eq!(ask(&site, cookie).await.0, None);
    }
}
