//! Lists of tables. Each finds its ids in one index, so none slows as the site fills.

use protocol::{
    AccountId, Timestamp, Viewer,
    tables::{GameKind, Status, TableId},
};

use super::SeenTable;
use crate::{Result, Service};

pub const PAGE_SIZE: usize = 20;
const LOBBY_SIZE: i64 = 50;

/// The newest `$3` such tables of the game `$1`, or of any, whose hosts are not banned and have no block with `$2`.
macro_rules! in_lobby {
    ($condition:literal) => {
        concat!(
            "SELECT t.id FROM tables t WHERE ",
            $condition,
            " AND $1 IN ('', t.game)
              AND 0 = (SELECT COUNT(*) FROM participants p JOIN accounts host ON host.id = p.account_id
                       WHERE p.table_id = t.id AND p.slot = 0 AND (host.banned_at IS NOT NULL OR EXISTS (
                           SELECT 1 FROM blocks b WHERE (b.account_id = host.id AND b.blocked_id = $2)
                                                     OR (b.account_id = $2 AND b.blocked_id = host.id))))
              ORDER BY t.created_at DESC LIMIT $3"
        )
    };
}

#[derive(Clone, Copy)]
pub struct Lists<'a> {
    pub(super) service: &'a Service,
}

impl Service {
    pub fn lists(&self) -> Lists<'_> {
        Lists { service: self }
    }
}

impl Lists<'_> {
    /// The newest public tables with an empty seat, but for those of hosts with whom the viewer has a block.
    pub async fn lobby(&self, viewer: Option<&Viewer>, game: Option<GameKind>) -> Result<Vec<SeenTable>> {
        let sql = in_lobby!(
            "t.public = 1 AND t.finished_at IS NULL AND t.status = 'open'
             AND t.seats > (SELECT COUNT(*) FROM participants p WHERE p.table_id = t.id)"
        );
        self.listed(sql, viewer, game).await
    }

    /// The same for the running games whose vacant seats are offered in the lobby.
    pub async fn vacancies(&self, viewer: Option<&Viewer>, game: Option<GameKind>) -> Result<Vec<SeenTable>> {
        self.listed(in_lobby!("t.offer_listed = 1"), viewer, game).await
    }

    async fn listed(
        &self,
        sql: &'static str,
        viewer: Option<&Viewer>,
        game: Option<GameKind>,
    ) -> Result<Vec<SeenTable>> {
        let ids = sqlx::query_scalar(sql).bind(game.map_or("", GameKind::id));
        let ids = ids.bind(viewer.map_or(-1, |viewer| viewer.id.0)).bind(LOBBY_SIZE);
        self.list(&ids.fetch_all(self.service.db.read()).await?, viewer).await
    }

    /// The newest challenges that await an answer from `me`.
    pub async fn challenges(&self, me: &Viewer) -> Result<Vec<SeenTable>> {
        let ids = sqlx::query_scalar(
            "SELECT t.id FROM participants p CROSS JOIN tables t
             WHERE p.account_id = $1 AND p.listed = 1 AND p.finished_at IS NULL AND p.challenged = 1 AND t.id = p.table_id
             ORDER BY t.created_at DESC, t.id LIMIT $2",
        );
        self.list(&ids.bind(me.id.0).bind(LOBBY_SIZE).fetch_all(self.service.db.read()).await?, Some(me))
            .await
    }

    /// The newest public games in progress.
    pub async fn watchable(&self) -> Result<Vec<SeenTable>> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM tables WHERE public = 1 AND finished_at IS NULL AND status = 'playing'
             ORDER BY created_at DESC LIMIT $1",
        );
        self.list(&ids.bind(PAGE_SIZE as i64).fetch_all(self.service.db.read()).await?, None).await
    }

    /// All unfinished tables: those awaiting `me` by urgency, then challenges, running games and open tables.
    pub async fn current(&self, me: &Viewer) -> Result<Vec<SeenTable>> {
        let mut tables = self.list(&self.current_ids(me.id).await?, Some(me)).await?;
        tables.sort_by_cached_key(|seen| {
            let table = seen.table();
            let clock = table.you.and_then(|seat| table.players[seat].clock);
            let urgency = clock.map(|clock| (clock.deadline.unwrap_or(Timestamp(i64::MAX)), clock.since));
            let newest_first = std::cmp::Reverse(table.created_at);
            (urgency.is_none(), urgency, !table.may.decline, table.status == Status::Open, newest_first)
        });
        Ok(tables)
    }

    pub(super) async fn current_ids(&self, account: AccountId) -> Result<Vec<i64>> {
        let ids = sqlx::query_scalar(
            "SELECT table_id FROM participants WHERE account_id = $1 AND listed = 1 AND finished_at IS NULL",
        );
        Ok(ids.bind(account.0).fetch_all(self.service.db.read()).await?)
    }

    /// How many standard games wait for `me` to act.
    pub async fn awaiting_count(&self, me: &Viewer) -> Result<u32> {
        let count = sqlx::query_scalar::<_, i64>(
            "SELECT COUNT(*) FROM participants p JOIN tables t ON t.id = p.table_id
             WHERE p.account_id = $1 AND p.listed = 1 AND p.finished_at IS NULL
               AND t.kind = 'standard' AND ((t.awaiting >> CAST(p.seat AS INTEGER)) & 1) = 1",
        );
        Ok(count.bind(me.id.0).fetch_one(self.service.db.read()).await? as u32)
    }

    /// A page of finished games, newest first. `after` is the last of the page before.
    pub async fn finished(&self, me: &Viewer, after: Option<TableId>) -> Result<Vec<SeenTable>> {
        let mut bound = (i64::MAX, i64::MAX);
        if let Some(id) = after {
            let last = self.service.tables().open(id, Some(me), None).await?;
            bound = (last.table.roster.finished_at.unwrap_or_default().0, id.get());
        }
        let ids = sqlx::query_scalar(
            "SELECT table_id FROM participants
             WHERE account_id = $1 AND listed = 1 AND (finished_at, table_id) < ($2, $3)
             ORDER BY finished_at DESC, table_id DESC LIMIT $4",
        )
        .bind(me.id.0)
        .bind(bound.0)
        .bind(bound.1)
        .bind(PAGE_SIZE as i64);
        self.list(&ids.fetch_all(self.service.db.read()).await?, Some(me)).await
    }

    /// The tables with these stored ids, in that order. The query that found them decides who may see them.
    pub(crate) async fn list(&self, ids: &[i64], viewer: Option<&Viewer>) -> Result<Vec<SeenTable>> {
        Ok(self
            .service
            .table_store()
            .load_all(ids)
            .await?
            .into_iter()
            .map(|table| self.service.tables().seen(table, viewer))
            .collect())
    }
}
