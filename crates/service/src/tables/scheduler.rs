//! Finds the tables that are due, for a bot's turn or an alarm. The queue is the `due_at` column, so it outlives any
//! process, and the table's revision lets each take effect once however many instances try.

use std::{thread::available_parallelism, time::Duration};

use futures::future::join_all;
use protocol::{
    Timestamp, refusal,
    tables::{BotLevel, Origin, Seat},
};
use tokio::sync::{Notify, Semaphore};

use super::change::Change;
use crate::{
    Result, Service,
    db::with_ids,
    games::{Progress, to_json},
};

const POLL: Duration = Duration::from_secs(1);
/// How many tables an instance takes on at once.
const BATCH: i64 = 32;
/// Among how many of those due longest it chooses. One account cannot have a tenth of them.
const CANDIDATES: i64 = 2048;
/// How long other instances leave a claimed table alone.
const LEASE: Duration = Duration::from_secs(5);

pub(super) struct Workload {
    woken: Notify,
    /// How many bots think at once. They leave a core to the people.
    cores: usize,
    thinkers: Semaphore,
}

impl Default for Workload {
    fn default() -> Self {
        let cores = (available_parallelism().map_or(1, usize::from) - 1).max(1);
        Self { woken: Notify::new(), cores, thinkers: Semaphore::new(cores) }
    }
}

impl Workload {
    pub fn wake(&self) {
        self.woken.notify_one();
    }
}

#[derive(Clone, Copy)]
pub struct Scheduler<'a> {
    pub(super) service: &'a Service,
}

impl Service {
    pub fn scheduler(&self) -> Scheduler<'_> {
        Scheduler { service: self }
    }
}

impl Scheduler<'_> {
    /// The background job.
    pub(crate) async fn keep_time(&self) {
        while !self.service.stopping.is_cancelled() {
            // No deadline is enforced until any downtime has been given back.
            if let Ok(now) = self.beat().await
                && self.attend_to_some(now).await.is_ok_and(|claimed| claimed > 0)
            {
                continue;
            }
            tokio::select! {
                () = self.service.tables.scheduler.woken.notified() => {}
                () = tokio::time::sleep(POLL) => {}
                () = self.service.stopped() => {}
            }
        }
    }

    /// Does at once all that is due, as the background job would.
    pub async fn attend_to_all_due(&self) -> Result<()> {
        while self.attend_to_some(self.service.now()).await? > 0 {}
        Ok(())
    }

    /// One round of the background job. Says how many tables it took on.
    pub async fn attend_to_some(&self, due_by: Timestamp) -> Result<usize> {
        let ids = self.claim_due(due_by).await?;
        // Each is read alone, so that a damaged table holds up no other.
        for (id, attended) in ids.iter().zip(join_all(ids.iter().map(|&id| self.attend_to(id, due_by))).await)
        {
            if let Err(error) = attended {
                tracing::warn!(table = id, code = error.code, "a table that is due will be tried again");
            }
        }
        Ok(ids.len())
    }

    /// The tables of the same people take turns, so that nobody's many tables keep another's waiting.
    async fn claim_due(&self, due_by: Timestamp) -> Result<Vec<i64>> {
        let db = &self.service.db;
        let chosen: Vec<i64> = sqlx::query_scalar(
            "SELECT id FROM (
                 SELECT due.id, due.due_at, ROW_NUMBER() OVER (
                     PARTITION BY MIN(p.account_id), MAX(p.account_id) ORDER BY due.due_at) AS place
                 FROM (SELECT id, due_at FROM tables WHERE due_at <= $1 ORDER BY due_at LIMIT $2) AS due
                 CROSS JOIN participants p WHERE p.table_id = due.id GROUP BY due.id, due.due_at
             ) AS ranked WHERE place <= $3 ORDER BY place, due_at LIMIT $4",
        )
        .bind(due_by.0)
        .bind(CANDIDATES)
        .bind(self.service.tables.scheduler.cores as i64)
        .bind(BATCH)
        .fetch_all(db.read())
        .await?;
        if chosen.is_empty() {
            return Ok(chosen);
        }
        let claim = db.pick(
            with_ids!(db, "UPDATE tables SET due_at = $3 WHERE due_at <= $2 AND id", "RETURNING id"),
            with_ids!(
                db,
                "UPDATE tables SET due_at = $3 WHERE id = ANY (ARRAY(SELECT id FROM tables WHERE due_at <= $2 AND id",
                "FOR UPDATE SKIP LOCKED)) RETURNING id"
            ),
        );
        let claim = sqlx::query_scalar(claim).bind(to_json(&chosen)).bind(due_by.0).bind((due_by + LEASE).0);
        Ok(claim.fetch_all(db.write()).await?)
    }

    /// If another change overtakes this one, that change says when the table is next due.
    async fn attend_to(&self, id: i64, due_by: Timestamp) -> Result<()> {
        let Some(table) = self.service.table_store().load_all(&[id]).await?.pop() else { return Ok(()) };
        let mut change = Change::to(table, self.service.now());
        match change.table.awaited_bot() {
            Some((seat, level)) => {
                let progress = self.think(&change, seat, level).await?;
                change.now = self.service.now();
                change.note_own_turn(seat);
                change.advance(progress, Origin::Bot)?;
            }
            None => {
                change.is_quiet = change.table.is_open();
                self.service.tables().admit_listeners(&mut change).await?;
                change.ring_alarms(due_by)?;
            }
        }
        self.service.table_store().commit(change).await.map(drop)
    }

    async fn think(&self, change: &Change, seat: Seat, level: BotLevel) -> Result<Progress> {
        let (game, seed) = (change.table.started_game()?.clone(), change.table.terms.seed);
        let _core = self.service.tables.scheduler.thinkers.acquire().await;
        let thought = tokio::task::spawn_blocking(move || game.bot_turn(seat, level, &seed));
        thought.await.map_err(|_| refusal!(Internal, "internal"))?
    }
}
