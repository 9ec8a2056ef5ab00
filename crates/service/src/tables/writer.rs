//! The one writer. Changes that arrive while it commits go into its next transaction together, so
//! that they share one wait for the disk. Nobody is answered before the commit.

use std::{
    collections::HashSet,
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures::FutureExt;
use protocol::refusal;
use tokio::sync::oneshot;

use super::{change::Change, save, store::Store, table::Table};
use crate::{Result, db::Tx, lock};

const MAX_BATCH: usize = 256;
/// Past this many waiting changes, a new one is refused at once.
const MAX_QUEUE: usize = 4096;
/// A batch is given up after this long, so that a database that hangs is answered for as one that is down.
const BATCH_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Writer(Mutex<Queue>);

#[derive(Default)]
struct Queue {
    waiting: Vec<Pending>,
    is_being_written: bool,
}

struct Pending {
    change: Change,
    answer: oneshot::Sender<Result<Option<Arc<Table>>>>,
}

impl Writer {
    /// Takes at most one change for each table. Another waits, and then finds itself overtaken.
    fn take_batch(&self) -> Vec<Pending> {
        let mut tables = HashSet::new();
        let fits = |pending: &mut Pending| tables.len() < MAX_BATCH && tables.insert(pending.change.table.id);
        let mut batch: Vec<Pending> = lock(&self.0).waiting.extract_if(.., fits).collect();
        // Instances that lock rows in the same order do not deadlock.
        batch.sort_by_key(|pending| pending.change.table.id);
        batch
    }

    fn has_work(&self) -> bool {
        let mut queue = lock(&self.0);
        queue.is_being_written = !queue.waiting.is_empty();
        queue.is_being_written
    }
}

impl Store<'_> {
    /// Gives the table as it now is on disk, or None if another change has overtaken this one.
    pub(super) async fn commit(&self, change: Change) -> Result<Option<Arc<Table>>> {
        let (answer, answered) = oneshot::channel();
        self.enqueue(Pending { change, answer })?;
        answered.await.map_err(|_| refusal!(Unavailable, "unavailable"))?
    }

    fn enqueue(&self, pending: Pending) -> Result<()> {
        let mut queue = lock(&self.service.tables.writer.0);
        if queue.waiting.len() >= MAX_QUEUE {
            return Err(refusal!(Unavailable, "busy"));
        }
        queue.waiting.push(pending);
        if !std::mem::replace(&mut queue.is_being_written, true) {
            // A task of its own, so that a request that is dropped takes no other with it.
            let service = self.service.clone();
            self.service.tasks.spawn(async move { service.table_store().write_until_idle().await });
        }
        Ok(())
    }

    async fn write_until_idle(&self) {
        while self.service.tables.writer.has_work() {
            // A panic fails its own batch, and must not leave the queue without a writer.
            let batch = AssertUnwindSafe(self.write_next_batch()).catch_unwind();
            if tokio::time::timeout(BATCH_TIMEOUT, batch).await.is_err() {
                tracing::error!("the database did not take a batch of changes in time");
            }
        }
    }

    async fn write_next_batch(&self) {
        let tx = self.service.db.begin().await;
        let batch = self.service.tables.writer.take_batch();
        let refused = match tx {
            Ok(tx) => self.write(tx, batch).await,
            Err(error) => fail(batch, error.into()),
        };
        // One change that the database refuses must not sink the others.
        let mut refused = refused.into_iter();
        while let Some(pending) = refused.next() {
            match self.service.db.begin().await {
                Ok(tx) => self.write(tx, vec![pending]).await,
                Err(error) => fail([pending].into_iter().chain(&mut refused), error.into()),
            };
        }
    }

    /// Answers the batch, unless it is worth trying each of its changes alone: then it gives them back.
    async fn write(&self, mut tx: Tx, batch: Vec<Pending>) -> Vec<Pending> {
        let changes: Vec<&Change> = batch.iter().map(|pending| &pending.change).collect();
        let saved = match save::changes(self.service, &mut tx, &changes).await {
            Ok(saved) => saved,
            Err(_) if batch.len() > 1 => return batch,
            Err(error) => return fail(batch, error),
        };
        let hints = changes.iter().filter(|change| saved.contains(&change.table.id));
        let hints: Vec<_> = hints.flat_map(|change| change.hints()).collect();
        let live = self.service.live();
        if let Err(error) = live.commit(tx, &hints).await {
            return fail(batch, error);
        }
        for Pending { change, answer } in batch {
            let table = saved.contains(&change.table.id).then(|| self.remember(change));
            // Whoever asked may have gone; the change stands.
            let _ = answer.send(Ok(table));
        }
        Vec::new()
    }

    fn remember(&self, change: Change) -> Arc<Table> {
        let (changes_roster, table) = (change.changes_roster(), Arc::new(change.table));
        // A newcomer's holidays and preferences are known only to the database.
        if changes_roster {
            self.service.tables.cache.forget(table.id);
        } else {
            self.service.tables.cache.keep(&table);
        }
        if table.awaited_bot().is_some() {
            self.service.tables.scheduler.wake();
        }
        table
    }
}

fn fail(batch: impl IntoIterator<Item = Pending>, error: protocol::AppError) -> Vec<Pending> {
    for pending in batch {
        let _ = pending.answer.send(Err(error.clone()));
    }
    Vec::new()
}
