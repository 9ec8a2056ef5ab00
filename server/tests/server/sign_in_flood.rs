use std::fs;

use serde_json::json;
use testkit::Database;
use tokio::task::JoinSet;

use crate::{site::Site, tables::Table};

const FLOOD: usize = 200;

/// The most memory that the process has held, where the system tells.
fn peak_mib(site: &Site) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{}/status", site.process.id())).ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()? / 1024)
}

/// With rate limits off, as if each guess came from an address of its own.
#[tokio::test]
async fn a_flood_of_sign_ins_neither_exhausts_memory_nor_stalls_moves() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let table = Table::start(&[site.member("Ann").await, site.member("Bob").await], json!({})).await;
    let (before, visitor) = (peak_mib(&site), site.visitor());

    let mut flood =
        JoinSet::from_iter((0..FLOOD).map(|_| {
            let visitor = visitor.clone();
            async move {
                visitor.post("/api/v1/session", json!({"name": "Ann", "password": "a wrong guess"})).await.0
            }
        }));
    // Once one has been hashed, the queue is as full as it gets.
    while flood.join_next().await.unwrap().unwrap() != 401 {}
    table.play_a_turn().await;
    while flood.try_join_next().is_some() {}
    assert!(!flood.is_empty(), "the move waited for the whole flood");

    assert!(flood.join_all().await.iter().all(|status| [401, 429].contains(status)));
    if let Some((before, after)) = before.zip(peak_mib(&site)) {
        assert!(after - before < 250, "{before} MiB grew to {after}, where each hash takes 19");
    }
}
