//! Carries hints between the instances on one Postgres, by `NOTIFY`.

use protocol::{AccountId, live::Hint};
use sqlx::postgres::PgListener;

use super::{Hub, Topic};
use crate::{Result, db::Tx, games::to_json};

const CHANNEL: &str = "astralida";
/// A line is under 50 bytes, and a payload must be under 8,000.
const LINES_A_PAYLOAD: usize = 150;

/// A payload is the sender's id, and then a line `topic:hint` for each hint.
pub(super) async fn send(tx: &mut Tx, sender: i64, hints: &[(Topic, Hint)]) -> Result<()> {
    let payload = |hints: &[(Topic, Hint)]| {
        let lines = hints.iter().map(|(topic, hint)| match topic {
            Topic::Table(id) => format!("\nt{id}:{hint}"),
            Topic::Account(id) => format!("\na{}:{hint}", id.0),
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

/// Returns when the connection is lost.
pub(super) async fn listen(url: &str, hub: &Hub) -> sqlx::Result<()> {
    let mut listener = PgListener::connect(url).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    // Whatever was said while nobody listened is lost.
    hub.resync_all();
    let own = hub.id.to_string();
    while let Some(notification) = listener.try_recv().await? {
        let mut lines = notification.payload().lines();
        if lines.next() != Some(&own) {
            hub.deliver(&Vec::from_iter(lines.filter_map(read_line)));
        }
    }
    Ok(())
}

fn read_line(line: &str) -> Option<(Topic, Hint)> {
    let (topic, hint) = line.split_once(':')?;
    let topic = match topic.split_at_checked(1)? {
        ("t", id) => Topic::Table(id.parse().ok()?),
        ("a", id) => Topic::Account(AccountId(id.parse().ok()?)),
        _ => Topic::Lobby,
    };
    Some((topic, hint.parse().ok()?))
}
