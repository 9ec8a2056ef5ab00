use std::{process::Command, time::Duration};

use serde_json::json;
use testkit::Database;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};

use crate::{
    site::Site,
    tables::{
        Table,
        listening::{Events, Socket},
    },
};

/// Only so that a site that hangs fails its test instead of hanging it.
const FOR_EVER: Duration = Duration::from_mins(2);

const NOTHING: &str = "";
const HALF_THE_HEADERS: &str = "GET / HTTP/1.1\r\nHost: si";
const ONE_REQUEST: &str = "GET /healthz HTTP/1.1\r\nHost: site\r\n\r\n";
const HALF_A_BODY: &str = "POST /api/v1/session HTTP/1.1\r\nHost: site\r\nContent-Length: 9\r\n\r\n{";

fn start_under(ulimit: &str, database: &Database) -> Site {
    rlimit::increase_nofile_limit(8192).unwrap();
    let mut command = Command::new("bash");
    command.args(["-c", &format!(r#"ulimit {ulimit} && exec "$0" "$@""#)]);
    command.args([env!("CARGO_BIN_EXE_astralida"), "serve", "--database", database.url()]);
    Site::spawn(command)
}

async fn say_and_fall_silent(site: &Site, words: &str) -> TcpStream {
    let mut stream = TcpStream::connect(site.url.trim_start_matches("http://")).await.unwrap();
    stream.write_all(words.as_bytes()).await.unwrap();
    stream
}

/// What the site sent before it closed the connection.
async fn last_words(mut stream: TcpStream) -> String {
    let mut words = String::new();
    let _ = timeout(FOR_EVER, stream.read_to_string(&mut words)).await.expect("the site closes it");
    words
}

#[tokio::test(flavor = "multi_thread")]
async fn a_flood_of_idle_connections_keeps_no_player_out() {
    let database = Database::sqlite().await;
    let site = start_under("-n 1024", &database);
    let table = Table::start(&[site.member("Ada").await, site.member("Boris").await], json!({})).await;
    let mut page = Socket::open(&table.seats[1], &format!("table={}", table.id)).await.unwrap();
    let mut script = Events::open(&table.seats[1], &table.path("/events")).await;

    for (round, words) in [NOTHING, HALF_THE_HEADERS, ONE_REQUEST, HALF_A_BODY].into_iter().enumerate() {
        let mut flood = Vec::new();
        for _ in 0..1400 {
            flood.push(say_and_fall_silent(&site, words).await);
        }
        site.member(&format!("Newcomer{round}")).await;
        let version = table.play_a_turn().await["version"].clone();
        assert!(page.hears(&format!("table {}", table.id)).await);
        assert!(script.until("table", |view| view["version"] == version).await.is_some());
        if words == HALF_A_BODY {
            assert_eq!(last_words(flood.remove(0)).await, "", "it made room, and was not timed out");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn live_connections_leave_room_for_requests() {
    let database = Database::sqlite().await;
    let site = start_under("-n 256", &database);
    let (ada, mut pages) = (site.member("Ada").await, Vec::new());
    while let Some(page) = timeout(FOR_EVER, Socket::open(&ada, "")).await.unwrap() {
        pages.push(page);
    }
    assert_eq!(pages.len(), 96);
    site.member("Boris").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_soft_limit_on_open_files_is_raised() {
    let database = Database::sqlite().await;
    let site = start_under("-Sn 128", &database);
    let (ada, mut pages) = (site.member("Ada").await, Vec::new());
    for _ in 0..200 {
        pages.push(timeout(FOR_EVER, Socket::open(&ada, "")).await.unwrap().expect("there is room"));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_silent_connection_is_closed_and_a_live_one_is_not() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let table = Table::start(&[site.member("Ada").await, site.member("Boris").await], json!({})).await;
    let mut page = Socket::open(&table.seats[1], &format!("table={}", table.id)).await.unwrap();
    let mut script = Events::open(&table.seats[1], &table.path("/events")).await;

    let closed = async |words| last_words(say_and_fall_silent(&site, words).await).await;
    let (_, _, answered) = tokio::join!(closed(NOTHING), closed(HALF_THE_HEADERS), closed(ONE_REQUEST));
    assert!(answered.ends_with("ok\n"), "{answered}");
    let version = table.play_a_turn().await["version"].clone();
    assert!(page.hears(&format!("table {}", table.id)).await);
    assert!(script.until("table", |view| view["version"] == version).await.is_some());
}
