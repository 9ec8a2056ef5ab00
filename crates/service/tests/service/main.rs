//! The service, tested on real SQLite and real Postgres.

mod accounts;
mod admin;
mod charts;
mod download;
mod idempotency;
mod limits;
mod notifications;
mod puzzles;
mod rooms;
mod storage;
mod sympathia;
mod tables;

use protocol::{Timestamp, Viewer};
use service::{Clock, Config, Seeds, Service, Visitor};
use testkit::Database;

/// Noon UT on 1 January 2030.
const START: Timestamp = Timestamp(1_893_499_200_000);

/// No rate limits, repeatable dice, and a clock that moves only when a test advances it.
fn config(database: &Database) -> Config {
    Config {
        rate_limits: false,
        clock: Clock::stopped_at(START),
        seeds: Seeds::repeatable(),
        ..Config::new(database.url())
    }
}

async fn open(database: &Database) -> Service {
    Service::open(config(database)).await.expect("the database opens")
}

const PASSWORD: &str = "correct horse battery";

fn visitor() -> Visitor {
    Visitor { address: [127, 0, 0, 1].into(), locale: i18n::Locale::En, viewer: None }
}

async fn member(service: &Service, name: &str) -> Viewer {
    service.accounts().sign_up(&visitor(), name, PASSWORD, None).await.expect("the name is free").viewer
}
