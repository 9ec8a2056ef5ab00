//! The service, tested on real SQLite and real Postgres.

mod storage;

use protocol::Timestamp;
use service::{Clock, Config, Service};
use testkit::Database;

/// Noon UT on 1 January 2030.
const START: Timestamp = Timestamp(1_893_499_200_000);

/// No rate limits, and a clock that moves only when a test advances it.
fn config(database: &Database) -> Config {
    Config { rate_limits: false, clock: Clock::stopped_at(START), ..Config::new(database.url()) }
}

async fn open(database: &Database) -> Service {
    Service::open(config(database)).await.expect("the database opens")
}
