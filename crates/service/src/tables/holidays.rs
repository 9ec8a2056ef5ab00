//! Holidays, which pause a player's day clocks.

use std::time::Duration;

use protocol::{
    AccountId, Timestamp, Viewer,
    live::Hint,
    refusal,
    tables::{HOLIDAY_DAYS_A_YEAR, Holiday, TableId},
};
use sqlx::{Any, Executor};

use super::clocks::{Absence, DAY};
use crate::{Result, Service, db::Tx, live::Topic};

const YEAR: Duration = DAY.saturating_mul(365);

#[derive(Clone, Copy)]
pub struct Holidays<'a> {
    service: &'a Service,
}

impl Service {
    pub fn holidays(&self) -> Holidays<'_> {
        Holidays { service: self }
    }
}

impl Holidays<'_> {
    pub async fn holiday(&self, me: &Viewer) -> Result<Holiday> {
        Ok(allowance(&holidays_of(self.service.db.read(), me.id).await?, self.service.now()))
    }

    /// Starts a holiday now.
    pub async fn take_holiday(&self, me: &Viewer, days: u32) -> Result<Holiday> {
        let now = self.service.now();
        let mut tx = self.service.db.begin().await?;
        // Of two requests at once, the second waits here and then sees the first.
        sqlx::query("UPDATE accounts SET kind = kind WHERE id = $1").bind(me.id.0).execute(&mut *tx).await?;
        let Holiday { until, days_left } = allowance(&holidays_of(&mut *tx, me.id).await?, now);
        if until.is_some() {
            return Err(refusal!(Conflict, "on-holiday"));
        }
        if !(1..=days_left).contains(&days) {
            return Err(refusal!(Invalid, "holiday-length", left = days_left));
        }
        sqlx::query(
            "INSERT INTO holidays (account_id, starts_at, ends_at) VALUES ($1, $2, $3)
             ON CONFLICT (account_id, starts_at) DO UPDATE SET ends_at = excluded.ends_at",
        )
        .bind(me.id.0)
        .bind(now.0)
        .bind((now + DAY * days).0)
        .execute(&mut *tx)
        .await?;
        self.reset_clocks(tx, me).await
    }

    /// Comes back early. The days not yet begun can be taken later.
    pub async fn end_holiday(&self, me: &Viewer) -> Result<Holiday> {
        let mut tx = self.service.db.begin().await?;
        let ended = sqlx::query("UPDATE holidays SET ends_at = $2 WHERE account_id = $1 AND ends_at > $2");
        if ended.bind(me.id.0).bind(self.service.now().0).execute(&mut *tx).await?.rows_affected() == 0 {
            drop(tx);
            return self.holiday(me).await;
        }
        self.reset_clocks(tx, me).await
    }

    /// Commits, and has the scheduler work out the deadlines of the account's tables again.
    async fn reset_clocks(&self, mut tx: Tx, me: &Viewer) -> Result<Holiday> {
        let ids: Vec<i64> = sqlx::query_scalar(
            "UPDATE tables SET revision = revision + 1, due_at = CASE WHEN due_at IS NOT NULL THEN $2 END
             WHERE id IN (SELECT table_id FROM participants
                          WHERE account_id = $1 AND listed = 1 AND finished_at IS NULL)
             RETURNING id",
        )
        .bind(me.id.0)
        .bind(self.service.now().0)
        .fetch_all(&mut *tx)
        .await?;
        let hints = ids.into_iter().map(TableId::new).map(|id| (Topic::Table(id), Hint::Table(id)));
        self.service.live().commit(tx, &Vec::from_iter(hints)).await?;
        self.holiday(me).await
    }
}

pub(super) async fn holidays_of(
    db: impl Executor<'_, Database = Any>,
    account: AccountId,
) -> Result<Vec<Absence>> {
    let rows =
        sqlx::query_as("SELECT starts_at, ends_at FROM holidays WHERE account_id = $1 ORDER BY starts_at");
    let rows: Vec<(i64, i64)> = rows.bind(account.0).fetch_all(db).await?;
    Ok(rows
        .into_iter()
        .map(|(from, to)| Absence { starts_at: Timestamp(from), ends_at: Timestamp(to) })
        .collect())
}

fn allowance(holidays: &[Absence], now: Timestamp) -> Holiday {
    let days =
        |away: &Absence| away.ends_at.since(away.starts_at).as_millis().div_ceil(DAY.as_millis()) as u32;
    let taken = holidays.iter().filter(|away| now.since(away.starts_at) < YEAR).map(days).sum();
    Holiday { until: Absence::until(holidays, now), days_left: HOLIDAY_DAYS_A_YEAR.saturating_sub(taken) }
}
