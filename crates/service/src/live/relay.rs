//! Carries hints between the instances on one Postgres, by `NOTIFY`.

use std::time::Duration;

use protocol::{AccountId, live::Hint};
use sqlx::{Executor, postgres::PgListener};

use super::{Hub, Topic};
use crate::{
    Result,
    db::{Timeout, Tx},
    games::to_json,
};

const CHANNEL: &str = "astralida";
/// A line is under 50 bytes, and a payload must be under 8,000.
const LINES_A_PAYLOAD: usize = 150;
/// After this long without a word, the connection is asked whether it is still there.
const QUIET: Duration = Duration::from_secs(5);

/// A payload is the sender's id, and then a line `topic:hint` for each hint.
pub(super) async fn send(tx: &mut Tx, sender: i64, hints: &[(Topic, Hint)]) -> Result<()> {
    let payload = |hints: &[(Topic, Hint)]| {
        let lines = hints.iter().map(|(topic, hint)| match topic {
            Topic::Table(id) => format!("\nt{id}:{hint}"),
            Topic::Account(id) => format!("\na{}:{hint}", id.0),
            Topic::Room(id) => format!("\nr{id}:{hint}"),
            Topic::Stage(id) => format!("\ns{id}:{hint}"),
            Topic::Lobby => format!("\nl:{hint}"),
        });
        String::from_iter([sender.to_string()].into_iter().chain(lines))
    };
    sqlx::query("SELECT COUNT(pg_notify($1, value)::text) FROM json_array_elements_text($2::json)")
        .bind(CHANNEL)
        .bind(to_json(&Vec::from_iter(hints.chunks(LINES_A_PAYLOAD).map(payload))))
        .execute(&mut **tx)
        .await?;
    Ok(())
}

/// Returns when the connection is lost, or has gone silent.
pub(super) async fn listen(url: &str, hub: &Hub) -> sqlx::Result<()> {
    let mut listener = Timeout::STATEMENT.run(PgListener::connect(url)).await?;
    listener.eager_reconnect(false);
    Timeout::STATEMENT.run(listener.listen(CHANNEL)).await?;
    // Whatever was said while nobody listened is lost.
    hub.resync_all();
    let own = hub.id.to_string();
    loop {
        let Ok(heard) = tokio::time::timeout(QUIET, listener.try_recv()).await else {
            Timeout::STATEMENT.run(listener.execute("SELECT 1")).await?;
            continue;
        };
        let Some(notification) = heard? else { return Ok(()) };
        let mut lines = notification.payload().lines();
        if lines.next() != Some(&own) {
            hub.deliver(&Vec::from_iter(lines.filter_map(read_line)));
        }
    }
}

fn read_line(line: &str) -> Option<(Topic, Hint)> {
    let (topic, hint) = line.split_once(':')?;
    let topic = match topic.split_at_checked(1)? {
        ("t", id) => Topic::Table(id.parse().ok()?),
        ("a", id) => Topic::Account(AccountId(id.parse().ok()?)),
        ("r", id) => Topic::Room(id.parse().ok()?),
        ("s", id) => Topic::Stage(id.parse().ok()?),
        _ => Topic::Lobby,
    };
    Some((topic, hint.parse().ok()?))
}
