//! The players whom one follows or has met, and one's record against each. Nobody is told who follows them.

use protocol::{
    Viewer,
    people::{Acquaintance, HeadToHead},
    refusal,
};
use sqlx::FromRow;

use crate::{Result, SeenTable, Service, db::with_ids, games::to_json, tables::begin_as};

const MAX_FOLLOWED: i64 = 200;
const RECENT_OPPONENTS: i64 = 12;
const TO_CHALLENGE: usize = 16;
const TABLES_SHOWN: i64 = 20;

#[derive(Clone, Copy)]
pub struct People<'a> {
    service: &'a Service,
}

impl Service {
    pub fn people(&self) -> People<'_> {
        People { service: self }
    }
}

#[derive(FromRow)]
struct Row {
    id: i64,
    name: String,
    followed: i64,
    won: i64,
    drawn: i64,
    lost: i64,
}

impl People<'_> {
    pub async fn follow(self, me: &Viewer, name: &str) -> Result<()> {
        if me.is_guest {
            return Err(refusal!(SignedOut, "signed-out"));
        }
        let other = self.service.accounts().find(name).await?.id;
        if other == me.id {
            return Err(refusal!(Invalid, "follow-yourself"));
        }
        let mut tx = begin_as(&self.service.db, me.id).await?;
        let follow = sqlx::query(
            "INSERT INTO follows (account_id, followed_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        follow.bind(me.id.0).bind(other.0).execute(&mut *tx).await?;
        let count = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM follows WHERE account_id = $1");
        if count.bind(me.id.0).fetch_one(&mut *tx).await? > MAX_FOLLOWED {
            return Err(refusal!(TooMany, "too-many-followed", limit = MAX_FOLLOWED));
        }
        Ok(tx.commit().await?)
    }

    pub async fn unfollow(self, me: &Viewer, name: &str) -> Result<()> {
        let other = self.service.accounts().find(name).await?.id;
        let unfollow = sqlx::query("DELETE FROM follows WHERE account_id = $1 AND followed_id = $2");
        unfollow.bind(me.id.0).bind(other.0).execute(self.service.db.write()).await?;
        Ok(())
    }

    /// By name.
    pub async fn followed(self, me: &Viewer) -> Result<Vec<Acquaintance>> {
        self.described(me, &self.followed_ids(me).await?).await
    }

    /// Some players to challenge: recent opponents first, and then those whom the player follows.
    pub async fn to_challenge(self, me: &Viewer) -> Result<Vec<Acquaintance>> {
        let (recent, followed) = futures::try_join!(self.recent_ids(me), self.followed_ids(me))?;
        let others = followed.iter().filter(|id| !recent.contains(id));
        self.described(me, &Vec::from_iter(recent.iter().chain(others).copied().take(TO_CHALLENGE))).await
    }

    async fn followed_ids(self, me: &Viewer) -> Result<Vec<i64>> {
        let ids = sqlx::query_scalar(
            "SELECT a.id FROM follows f JOIN accounts a ON a.id = f.followed_id WHERE f.account_id = $1 ORDER BY a.name_key",
        );
        Ok(ids.bind(me.id.0).fetch_all(self.service.db.read()).await?)
    }

    /// The members of the player's running games and of their last fifty, the latest first, but for those whom they block.
    pub async fn recent_opponents(self, me: &Viewer) -> Result<Vec<Acquaintance>> {
        self.described(me, &self.recent_ids(me).await?).await
    }

    async fn recent_ids(self, me: &Viewer) -> Result<Vec<i64>> {
        let ids = sqlx::query_scalar(
            "SELECT a.id FROM (
                 SELECT table_id FROM participants WHERE account_id = $1 AND listed = 1 AND finished_at IS NULL
                 UNION ALL
                 SELECT table_id FROM (SELECT table_id FROM participants
                     WHERE account_id = $1 AND listed = 1 AND finished_at IS NOT NULL
                     ORDER BY finished_at DESC LIMIT 50) AS finished
             ) AS own CROSS JOIN tables t CROSS JOIN participants o CROSS JOIN accounts a
             WHERE t.id = own.table_id AND t.started_at IS NOT NULL AND o.table_id = t.id AND a.id = o.account_id
               AND a.id <> $1 AND a.kind = 'member' AND a.banned_at IS NULL
               AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.account_id = $1 AND b.blocked_id = a.id)
             GROUP BY a.id ORDER BY MAX(COALESCE(t.finished_at, t.started_at)) DESC, a.id LIMIT $2",
        );
        Ok(ids.bind(me.id.0).bind(RECENT_OPPONENTS).fetch_all(self.service.db.read()).await?)
    }

    pub async fn acquaintance(self, me: &Viewer, name: &str) -> Result<Acquaintance> {
        let other = self.service.accounts().find(name).await?.id;
        self.described(me, &[other.0]).await?.pop().ok_or_else(|| refusal!(NotFound, "no-such-player"))
    }

    /// The newest public tables at which somebody sits whom the player follows, and the player does not.
    pub async fn tables_of_followed(self, me: &Viewer) -> Result<Vec<SeenTable>> {
        let ids = sqlx::query_scalar(
            "SELECT t.id FROM follows f CROSS JOIN participants p CROSS JOIN tables t
             WHERE f.account_id = $1 AND p.account_id = f.followed_id AND p.listed = 1 AND p.finished_at IS NULL
               AND p.challenged = 0 AND t.id = p.table_id AND t.public = 1
               AND NOT EXISTS (SELECT 1 FROM participants own WHERE own.table_id = t.id AND own.account_id = $1)
               AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.account_id = f.followed_id AND b.blocked_id = $1)
             GROUP BY t.id, t.created_at ORDER BY t.created_at DESC LIMIT $2",
        );
        let ids = ids.bind(me.id.0).bind(TABLES_SHOWN).fetch_all(self.service.db.read()).await?;
        self.service.lists().list(&ids, Some(me)).await
    }

    /// In the order given.
    async fn described(self, me: &Viewer, ids: &[i64]) -> Result<Vec<Acquaintance>> {
        let sql = with_ids!(
            self.service.db,
            "SELECT a.id, a.name, (SELECT COUNT(*) FROM follows WHERE account_id = $2 AND followed_id = a.id) AS followed,
                 COUNT(CASE WHEN own.rank < other.rank THEN 1 END) AS won,
                 COUNT(CASE WHEN own.rank = other.rank THEN 1 END) AS drawn,
                 COUNT(CASE WHEN own.rank > other.rank THEN 1 END) AS lost
             FROM accounts a
             LEFT JOIN encounters e ON e.account_id = $2 AND e.opponent_id = a.id
             LEFT JOIN participants own ON own.table_id = e.table_id AND own.account_id = $2
                 AND own.called_off = 0 AND COALESCE(own.role, '') <> 'narrator'
             LEFT JOIN participants other ON other.table_id = e.table_id AND other.account_id = a.id
                 AND other.called_off = 0 AND COALESCE(other.role, '') <> 'narrator'
             WHERE a.id",
            "GROUP BY a.id, a.name"
        );
        let mut rows: Vec<Row> =
            sqlx::query_as(sql).bind(to_json(&ids)).bind(me.id.0).fetch_all(self.service.db.read()).await?;
        rows.sort_by_cached_key(|row| ids.iter().position(|&id| id == row.id));
        let described = |row: Row| Acquaintance {
            name: row.name,
            followed: row.followed > 0,
            record: HeadToHead { won: row.won as u32, drawn: row.drawn as u32, lost: row.lost as u32 },
        };
        Ok(rows.into_iter().map(described).collect())
    }
}
