//! Word of changes, for open pages and scripts. Only hints travel: each listener fetches its own view.

mod hub;
mod presence;
mod relay;

use std::{collections::HashSet, net::IpAddr, sync::Arc, time::Duration};

pub(crate) use hub::Hub;
use hub::Owner;
pub use hub::Subscription;
use protocol::{AccountId, Timestamp, Viewer, live::Hint, rooms::RoomId, tables::TableId};

use crate::{Result, Service, db::Tx, rates::network};

const UPKEEP: Duration = Duration::from_secs(1);
/// How long an order to end streams is kept for the instances to read.
const CUT_LIFE: Duration = Duration::from_mins(10);

/// What a listener can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    Table(TableId),
    Account(AccountId),
    /// Who is in a tournament or a class, and how far it has come.
    Room(RoomId),
    /// Every move and every answer in one.
    Stage(RoomId),
    Lobby,
}

/// What one connection asks for. Whoever is signed in also follows their own account.
#[derive(Clone, Copy, Default)]
pub struct Interest<'a> {
    pub table: Option<TableId>,
    pub room: Option<RoomId>,
    /// Or the key of a room's big screen.
    pub invite: Option<&'a str>,
    pub lobby: bool,
}

#[derive(Clone, Copy)]
pub struct Live<'a> {
    service: &'a Service,
}

impl Service {
    pub fn live(&self) -> Live<'_> {
        Live { service: self }
    }
}

impl Live<'_> {
    pub async fn subscribe(
        &self,
        viewer: Option<&Viewer>,
        address: IpAddr,
        interest: Interest<'_>,
    ) -> Result<Subscription> {
        if let Some(id) = interest.table {
            self.service.tables().open(id, viewer, interest.invite).await?;
        }
        let account = viewer.map(|viewer| viewer.id);
        let topics = [
            interest.table.map(Topic::Table),
            account.map(Topic::Account),
            interest.lobby.then_some(Topic::Lobby),
        ];
        let mut topics = Vec::from_iter(topics.into_iter().flatten());
        if let Some(id) = interest.room {
            topics.extend(self.service.rooms().topics(id, viewer, interest.invite).await?);
        }
        let owner = account.map_or(Owner::Visitor(network(address)), Owner::Account);
        self.hub().subscribe(owner, topics, &self.service.config)
    }

    /// How many connections this instance holds.
    pub fn connections(&self) -> usize {
        self.hub().connections()
    }

    /// Commits, and publishes the hints if and only if that succeeds.
    pub(crate) async fn commit(&self, mut tx: Tx, hints: &[(Topic, Hint)]) -> Result<()> {
        if self.service.db.is_shared() && !hints.is_empty() {
            relay::send(&mut tx, self.hub().id, hints).await?;
        }
        tx.commit().await?;
        self.hub().deliver(hints);
        Ok(())
    }

    fn hub(&self) -> &Arc<Hub> {
        &self.service.live
    }

    /// The background job.
    pub(crate) async fn keep_up(&self) {
        let upkeep = async {
            let (mut register, mut cuts) = (presence::Register::default(), HashSet::new());
            loop {
                // Failures are logged where they arise, and the next round tries again.
                let _ = self.obey_cuts(&mut cuts).await;
                let _ = register.update(self).await;
                let _ = tokio::time::timeout(UPKEEP, self.hub().presence_changed()).await;
            }
        };
        let relay = async {
            while self.service.db.is_shared() {
                if let Err(error) = relay::listen(&self.service.config.database, self.hub()).await {
                    tracing::warn!(%error, "not hearing from other instances");
                }
                tokio::time::sleep(UPKEEP).await;
            }
        };
        self.service.stopping.run_until_cancelled(async { tokio::join!(upkeep, relay) }).await;
        self.hub().close_all();
    }

    async fn obey_cuts(&self, obeyed: &mut HashSet<i64>) -> Result<()> {
        let cuts = sqlx::query_as("SELECT id, account_id FROM stream_cuts");
        let cuts: Vec<(i64, i64)> = cuts.fetch_all(self.service.db.read()).await?;
        for &(_, account) in cuts.iter().filter(|(id, _)| !obeyed.contains(id)) {
            self.hub().close(AccountId(account));
        }
        *obeyed = cuts.into_iter().map(|(id, _)| id).collect();
        Ok(())
    }
}

/// Ends the account's streams within a second of the commit. The order goes through the database, so
/// that it reaches every instance, from the command line too. Pages still signed in connect again.
pub(crate) async fn end_streams(tx: &mut Tx, account: AccountId, now: Timestamp) -> Result<()> {
    sqlx::query("DELETE FROM stream_cuts WHERE at < $1").bind((now - CUT_LIFE).0).execute(&mut **tx).await?;
    sqlx::query("INSERT INTO stream_cuts (id, account_id, at) VALUES ($1, $2, $3)")
        .bind(rand::random::<i64>())
        .bind(account.0)
        .bind(now.0)
        .execute(&mut **tx)
        .await?;
    Ok(())
}
