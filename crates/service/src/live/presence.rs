//! Who has which table open. Each instance keeps its own rows, and clears away those of the dead.

use std::{collections::HashSet, time::Duration};

use protocol::{AccountId, Timestamp, live::Hint, tables::TableId};

use super::{Live, Topic};
use crate::{
    Result,
    db::{Tx, with_rows},
    games::to_json,
};

const SIGN_OF_LIFE: Duration = Duration::from_secs(5);
const PRESUMED_DEAD: Duration = Duration::from_secs(15);
/// Comings and goings within this time share a transaction.
const GATHERING: Duration = Duration::from_millis(100);

/// What this instance last wrote.
#[derive(Default)]
pub(super) struct Register {
    written: HashSet<(TableId, AccountId)>,
    at: Timestamp,
}

impl Register {
    pub async fn update(&mut self, live: &Live<'_>) -> Result<()> {
        tokio::time::sleep(GATHERING).await;
        let (db, id, now) = (&live.service.db, live.hub().id, live.service.now());
        let present = live.hub().presence();
        if present == self.written && now.since(self.at) < SIGN_OF_LIFE {
            return Ok(());
        }
        let mut tx = db.begin().await?;
        if !show_life(&mut tx, id, now).await? {
            self.written.clear();
        }
        let mut changed = bury_the_dead(&mut tx, now).await?;
        let arrive = with_rows!(
            db,
            "INSERT INTO presence (table_id, account_id, instance_id)
             SELECT CAST(value->>0 AS BIGINT), CAST(value->>1 AS BIGINT), $2 FROM",
            "WHERE true ON CONFLICT DO NOTHING"
        );
        let depart = with_rows!(
            db,
            "DELETE FROM presence WHERE instance_id = $2
               AND (table_id, account_id) IN (SELECT CAST(value->>0 AS BIGINT), CAST(value->>1 AS BIGINT) FROM",
            ")"
        );
        for (statement, rows) in [(arrive, &present - &self.written), (depart, &self.written - &present)] {
            let rows = Vec::from_iter(rows.into_iter().map(|(table, account)| (table.get(), account)));
            if !rows.is_empty() {
                sqlx::query(statement).bind(to_json(&rows)).bind(id).execute(&mut *tx).await?;
                changed.extend(rows.into_iter().map(|(table, _)| table));
            }
        }
        let hints = changed.into_iter().map(TableId::new).map(|id| (Topic::Table(id), Hint::Presence(id)));
        live.commit(tx, &Vec::from_iter(hints)).await?;
        *self = Self { written: present, at: now };
        Ok(())
    }
}

/// Says whether the instance was still taken to be alive.
async fn show_life(tx: &mut Tx, id: i64, now: Timestamp) -> Result<bool> {
    let renew = sqlx::query("UPDATE instances SET seen_at = $2 WHERE id = $1").bind(id).bind(now.0);
    let was_alive = renew.execute(&mut **tx).await?.rows_affected() == 1;
    if !was_alive {
        sqlx::query("INSERT INTO instances (id, seen_at) VALUES ($1, $2)")
            .bind(id)
            .bind(now.0)
            .execute(&mut **tx)
            .await?;
    }
    Ok(was_alive)
}

/// Gives the tables that have lost somebody.
async fn bury_the_dead(tx: &mut Tx, now: Timestamp) -> Result<HashSet<i64>> {
    let dead = sqlx::query("DELETE FROM instances WHERE seen_at < $1").bind((now - PRESUMED_DEAD).0);
    if dead.execute(&mut **tx).await?.rows_affected() == 0 {
        return Ok(HashSet::new());
    }
    let gone = "DELETE FROM presence WHERE instance_id NOT IN (SELECT id FROM instances) RETURNING table_id";
    Ok(sqlx::query_scalar::<_, i64>(gone).fetch_all(&mut **tx).await?.into_iter().collect())
}

impl Live<'_> {
    pub(crate) async fn present_at(&self, table: TableId) -> Result<Vec<AccountId>> {
        if !self.service.db.is_shared() {
            return Ok(self.hub().present_at(table));
        }
        let elsewhere =
            sqlx::query_scalar("SELECT account_id FROM presence WHERE table_id = $1 AND instance_id <> $2");
        let elsewhere =
            elsewhere.bind(table.get()).bind(self.hub().id).fetch_all(self.service.db.read()).await?;
        Ok(elsewhere.into_iter().map(AccountId).chain(self.hub().present_at(table)).collect())
    }
}
