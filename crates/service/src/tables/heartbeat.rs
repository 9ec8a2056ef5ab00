//! Tells the time during which the site was serving from the rest: downtime, and steps of the system's clock.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use protocol::Timestamp;
use tokio::sync::Mutex;

use super::scheduler::Scheduler;
use crate::{Result, db::update_in_order};

const INTERVAL: Duration = Duration::from_secs(3);
/// A longer gap between heartbeats is downtime, or a step of the clock.
const LONGEST_SILENCE: Duration = Duration::from_secs(6);

#[derive(Default)]
pub(super) struct Heartbeat {
    /// The time that this instance read at its last beat.
    previous: Mutex<Option<Timestamp>>,
    has_failed: AtomicBool,
}

impl Scheduler<'_> {
    /// Whether the database took the latest heartbeat. On a full disk it answers, but takes none.
    pub fn can_be_written(&self) -> bool {
        !self.service.tables.heartbeat.has_failed.load(Relaxed)
    }

    /// Notes that the site is up, and gives every running clock back any time for which it was not.
    /// Deadlines may be enforced up to the moment that this gives, whatever the clock does afterwards.
    pub async fn beat(&self) -> Result<Timestamp> {
        let heartbeat = &self.service.tables.heartbeat;
        let mut previous = heartbeat.previous.lock().await;
        let now = self.service.now();
        let beaten = self.beat_at(now, *previous).await;
        heartbeat.has_failed.store(beaten.is_err(), Relaxed);
        beaten?;
        *previous = Some(now);
        Ok(now)
    }

    async fn beat_at(&self, now: Timestamp, previous: Option<Timestamp>) -> Result<()> {
        let db = &self.service.db;
        let last = sqlx::query_scalar("SELECT at FROM heartbeat").fetch_optional(db.read()).await?;
        let Some(last) = last.map(Timestamp) else { return self.record_heartbeat(now).await };
        // Another instance's clock may simply be ahead, so a running one compares only with itself.
        let step_back = previous.unwrap_or(last).since(now);
        let is_set_back = step_back > INTERVAL;
        if now.since(last) < INTERVAL && !is_set_back {
            return Ok(());
        }
        let mut tx = db.begin().await?;
        let beat = sqlx::query("UPDATE heartbeat SET at = $1 WHERE at = $2").bind(now.0).bind(last.0);
        let is_first = beat.execute(&mut *tx).await?.rows_affected() == 1;
        if is_set_back {
            for statement in [
                update_in_order!(
                    db,
                    "due_at = due_at - $1",
                    "SELECT id FROM tables WHERE due_at IS NOT NULL"
                ),
                "UPDATE jobs SET due_at = due_at - $1 WHERE due_at IS NOT NULL",
                "UPDATE webhooks SET not_before = not_before - $1",
                "UPDATE accounts SET mailed_at = mailed_at - $1 WHERE mailed_at IS NOT NULL",
            ] {
                sqlx::query(statement).bind(step_back.as_millis() as i64).execute(&mut *tx).await?;
            }
            tracing::warn!(seconds = step_back.as_secs(), "the system's clock has been set back");
        } else if is_first && now.since(last) > LONGEST_SILENCE {
            let credit = update_in_order!(
                db,
                "downtime = downtime + $1, revision = revision + 1",
                "SELECT id FROM tables WHERE due_at IS NOT NULL"
            );
            sqlx::query(credit).bind(now.0 - last.0).execute(&mut *tx).await?;
            tracing::info!(
                seconds = now.since(last).as_secs(),
                "giving the site's downtime back to the players"
            );
        }
        Ok(tx.commit().await?)
    }

    /// Moves the clock on as if the site had been up all that time. For tests.
    pub async fn skip_time(&self, span: Duration) -> Result<()> {
        {
            let mut previous = self.service.tables.heartbeat.previous.lock().await;
            self.record_heartbeat(self.service.now() + span).await?;
            self.service.config.clock.advance(span);
            *previous = Some(self.service.now());
        }
        self.attend_to_all_due().await
    }

    async fn record_heartbeat(&self, moment: Timestamp) -> Result<()> {
        sqlx::query(
            "INSERT INTO heartbeat (id, at) VALUES (1, $1)
             ON CONFLICT (id) DO UPDATE SET at = excluded.at WHERE heartbeat.at < excluded.at",
        )
        .bind(moment.0)
        .execute(self.service.db.write())
        .await?;
        Ok(())
    }
}
