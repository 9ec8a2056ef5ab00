//! A game is analysed when somebody first asks, one game at a time, and the result is kept for good.
//!
//! The queue needs no storage: after a restart, whoever is waiting asks again.

use std::{collections::HashMap, sync::Mutex, time::Duration};

use bots::analysis::{Analysis, analyse};
use protocol::{Viewer, refusal, tables::TableId};
use rules::astralida::Record;
use tokio::sync::Semaphore;

use super::{Review, require_finished};
use crate::{
    Result,
    games::{from_stored, to_json},
    lock,
    rates::Rate,
};

/// How many games may wait for their analysis on one instance, with the one in hand.
pub const MAX_QUEUED_ANALYSES: usize = 16;
/// The version of the stored form, and of how its figures are worked out.
const FORMAT: i64 = 3;
/// Keeps one account from holding the whole queue. Visitors count as one.
const ANALYSES: Rate = Rate::new("analysis", 10, Duration::from_secs(3));

#[derive(Clone, Debug, PartialEq)]
pub enum Analysed {
    /// Under way. It stays at 0 while other games are ahead of it.
    Partly {
        percent: u8,
    },
    Fully(Analysis),
}

pub(crate) struct Queue {
    /// How far each game has come, in percent.
    games: Mutex<HashMap<TableId, u8>>,
    /// Analysis takes one core, and leaves the rest to play.
    core: Semaphore,
    /// A hint is a moment's work, so it waits only for other hints.
    pub(super) hinting: Semaphore,
}

impl Default for Queue {
    fn default() -> Self {
        Self { games: Mutex::default(), core: Semaphore::new(1), hinting: Semaphore::new(1) }
    }
}

impl Review<'_> {
    /// The analysis of a finished game, or how far it has come. The first to ask sets it going.
    pub async fn analysis(self, id: TableId, viewer: Option<&Viewer>) -> Result<Analysed> {
        let seen = self.service.tables().open(id, viewer, None).await?;
        require_finished(&seen)?;
        let queued = lock(&self.service.analyses.games).get(&id).copied();
        if let Some(percent) = queued {
            return Ok(Analysed::Partly { percent });
        }
        if let Some(analysis) = self.stored(id).await? {
            return Ok(Analysed::Fully(analysis));
        }
        self.service.limit(ANALYSES, viewer.map(|viewer| viewer.id))?;
        self.enqueue(id, self.service.astralida().record(&seen).await?)?;
        Ok(Analysed::Partly { percent: 0 })
    }

    pub(super) async fn stored(self, id: TableId) -> Result<Option<Analysis>> {
        let body = sqlx::query_scalar("SELECT body FROM analyses WHERE table_id = $1 AND format = $2");
        let body: Option<String> =
            body.bind(id.get()).bind(FORMAT).fetch_optional(self.service.db.read()).await?;
        body.as_deref().map(from_stored).transpose()
    }

    fn enqueue(self, id: TableId, record: Record) -> Result<()> {
        let mut games = lock(&self.service.analyses.games);
        if games.contains_key(&id) {
            return Ok(());
        }
        if games.len() >= MAX_QUEUED_ANALYSES {
            return Err(refusal!(TooMany, "analysis-queue-full", limit = MAX_QUEUED_ANALYSES));
        }
        games.insert(id, 0);
        let service = self.service.clone();
        self.service.tasks.spawn(async move {
            let work = service.stopping.run_until_cancelled(service.review().analyse_in_turn(id, record));
            if let Some(Err(error)) = work.await {
                tracing::warn!(
                    table = id.get(),
                    code = error.code,
                    "an analysis will be made again when it is asked for"
                );
            }
            lock(&service.analyses.games).remove(&id);
        });
        Ok(())
    }

    async fn analyse_in_turn(self, id: TableId, record: Record) -> Result<()> {
        let _core = self.service.analyses.core.acquire().await;
        // Another instance may have done it in the meantime.
        if self.stored(id).await?.is_some() {
            return Ok(());
        }
        let queue = self.service.analyses.clone();
        let report = move |done: usize, total: usize| {
            lock(&queue.games).entry(id).and_modify(|percent| *percent = (100 * done / total) as u8);
        };
        let analysis = tokio::task::spawn_blocking(move || analyse(&record, report)).await;
        let analysis = analysis.ok().and_then(Result::ok).ok_or_else(|| refusal!(Internal, "internal"))?;
        sqlx::query(
            "INSERT INTO analyses (table_id, format, body) VALUES ($1, $2, $3)
             ON CONFLICT (table_id) DO UPDATE SET format = excluded.format, body = excluded.body",
        )
        .bind(id.get())
        .bind(FORMAT)
        .bind(to_json(&analysis))
        .execute(self.service.db.write())
        .await?;
        Ok(())
    }
}
