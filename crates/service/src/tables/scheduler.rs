//! Bots' turns, reminders and deadlines. The queue is the `due_at` column, so it outlives any process,
//! and the table's revision lets each of them take effect once however many instances try.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread::available_parallelism,
    time::Duration,
};

use futures::future::join_all;
use protocol::{
    Timestamp, refusal,
    tables::{BotLevel, Origin, Seat},
};
use tokio::sync::{Notify, Semaphore};

use super::{Tables, change::Change, clocks::Alarm};
use crate::{Result, games::Progress, notifications::NoticeKind};

const POLL: Duration = Duration::from_secs(1);
/// How many tables an instance takes on at once.
const CLAIM: i64 = 32;
/// How long other instances leave a claimed table alone.
const LEASE: Duration = Duration::from_secs(5);
const HEARTBEAT: Duration = Duration::from_secs(3);
/// A longer gap between heartbeats is downtime.
const LONGEST_SILENCE: Duration = Duration::from_secs(6);

pub(super) struct Scheduler {
    woken: Notify,
    /// Bots leave a core to the people.
    thinkers: Semaphore,
    missed_a_beat: AtomicBool,
}

impl Default for Scheduler {
    fn default() -> Self {
        let cores = available_parallelism().map_or(1, usize::from);
        Self {
            woken: Notify::new(),
            thinkers: Semaphore::new((cores - 1).max(1)),
            missed_a_beat: false.into(),
        }
    }
}

impl Scheduler {
    pub fn wake(&self) {
        self.woken.notify_one();
    }
}

impl Tables<'_> {
    /// The background job.
    pub(crate) async fn keep_time(&self) {
        while !self.service.stopping.is_cancelled() {
            let has_beaten = self.beat().await.is_ok();
            self.shared().scheduler.missed_a_beat.store(!has_beaten, Relaxed);
            // No deadline is enforced until any downtime has been given back.
            if has_beaten && self.attend_to_some().await.is_ok_and(|claimed| claimed > 0) {
                continue;
            }
            tokio::select! {
                () = self.shared().scheduler.woken.notified() => {}
                () = tokio::time::sleep(POLL) => {}
                () = self.service.stopped() => {}
            }
        }
    }

    /// Whether the database took the latest heartbeat. On a full disk it answers, but takes none.
    pub fn can_be_written(&self) -> bool {
        !self.shared().scheduler.missed_a_beat.load(Relaxed)
    }

    /// Does at once all that is due, as the background job would.
    pub async fn attend_to_all_due(&self) -> Result<()> {
        while self.attend_to_some().await? > 0 {}
        Ok(())
    }

    /// Notes that the site is up. If it has not been, every running clock gets that time back.
    pub async fn beat(&self) -> Result<()> {
        let (db, now) = (&self.service.db, self.service.now());
        let last = sqlx::query_scalar("SELECT at FROM heartbeat").fetch_optional(db.read()).await?;
        let Some(last) = last.map(Timestamp) else { return self.record_heartbeat(now).await };
        let silence = now.since(last);
        if silence < HEARTBEAT {
            return Ok(());
        }
        let mut tx = db.begin().await?;
        let beat = sqlx::query("UPDATE heartbeat SET at = $1 WHERE at = $2").bind(now.0).bind(last.0);
        if beat.execute(&mut *tx).await?.rows_affected() == 1 && silence > LONGEST_SILENCE {
            sqlx::query("UPDATE tables SET downtime = downtime + $1, revision = revision + 1 WHERE due_at IS NOT NULL")
                .bind(now.0 - last.0)
                .execute(&mut *tx)
                .await?;
            tracing::info!(seconds = silence.as_secs(), "giving the site's downtime back to the players");
        }
        Ok(tx.commit().await?)
    }

    /// Moves the clock on as if the site had been up all that time. For tests.
    pub async fn skip_time(&self, span: Duration) -> Result<()> {
        self.record_heartbeat(self.service.now() + span).await?;
        self.service.config.clock.advance(span);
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

    async fn attend_to_some(&self) -> Result<usize> {
        let (db, now) = (&self.service.db, self.service.now());
        let claim = db.pick(
            "UPDATE tables SET due_at = $2 WHERE id IN (
                SELECT id FROM tables WHERE due_at <= $1 ORDER BY due_at LIMIT $3) RETURNING id",
            "UPDATE tables SET due_at = $2 WHERE id = ANY (ARRAY(
                SELECT id FROM tables WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED))
             RETURNING id",
        );
        let claim = sqlx::query_scalar(claim).bind(now.0).bind((now + LEASE).0).bind(CLAIM);
        let ids: Vec<i64> = claim.fetch_all(db.write()).await?;
        // Each is read alone, so that a damaged table holds up no other.
        for (id, attended) in ids.iter().zip(join_all(ids.iter().map(|&id| self.attend_to(id))).await) {
            if let Err(error) = attended {
                tracing::warn!(table = id, code = error.code, "a table that is due will be tried again");
            }
        }
        Ok(ids.len())
    }

    /// If another change overtakes this one, that change says when the table is next due.
    async fn attend_to(&self, id: i64) -> Result<()> {
        let Some(table) = self.load_all(&[id]).await?.pop() else { return Ok(()) };
        let mut change = Change::to(table, self.service.now());
        match change.table.awaited_bot() {
            Some((seat, level)) => {
                let progress = self.think(&change, seat, level).await?;
                change.now = self.service.now();
                change.advance(progress, Origin::Bot);
            }
            None => change.ring_alarms()?,
        }
        self.commit(change).await.map(drop)
    }

    async fn think(&self, change: &Change, seat: Seat, level: BotLevel) -> Result<Progress> {
        let (game, seed) = (change.table.started_game()?.clone(), change.table.terms.seed);
        let _core = self.shared().scheduler.thinkers.acquire().await;
        let thought = tokio::task::spawn_blocking(move || game.bot_turn(seat, level, &seed));
        thought.await.map_err(|_| refusal!(Internal, "internal"))?
    }
}

impl Change {
    fn ring_alarms(&mut self) -> Result<()> {
        loop {
            let due = self.table.alarms(self.now).find(|&(.., at)| at <= self.now);
            match due {
                None => return Ok(()),
                Some((seat, Alarm::Reminder, _)) => {
                    self.table.clocks.mark_reminded(seat);
                    self.notify_seat(seat, NoticeKind::DeadlineNear);
                }
                Some((seat, Alarm::Deadline, _)) => {
                    let progress = self.table.started_game()?.miss_deadline(seat, &self.table.terms.seed)?;
                    self.table.clocks.stop(seat);
                    self.notify_seat(seat, NoticeKind::TurnMissed);
                    self.advance(progress, Origin::Deadline);
                }
            }
        }
    }
}
