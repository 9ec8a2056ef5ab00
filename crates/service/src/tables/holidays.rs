//! Holidays, which pause a player's day clocks.

use std::time::Duration;

use jiff::civil::Date;
use protocol::{
    AccountId, Timestamp, Viewer, refusal,
    tables::{Absence, HOLIDAY_DAYS_A_YEAR, Holiday},
};
use sqlx::{Any, Executor};

use super::{account_data::reconsider_clocks, begin_as};
use crate::{Result, Service, clock::DAY, db::Tx, local_time::LocalTime};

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
        self.add(me, Absence { starts_at: now, ends_at: now + DAY * days }).await
    }

    /// From the start of one day to the end of another, in the player's own time zone. Both are as typed.
    pub async fn book_holiday(&self, me: &Viewer, first_day: &str, last_day: &str) -> Result<Holiday> {
        let local = LocalTime::of(self.service.preferences(me).await?.time_zone.as_deref());
        let now = self.service.now();
        let today = local.read(now).date();
        let (first, last) = (day_typed(first_day, today)?, day_typed(last_day, today)?);
        let starts_at = local.at(first, 0).max(now);
        let back =
            last.tomorrow().ok().filter(|_| today <= first && first <= last && starts_at <= now + YEAR);
        let back = back.ok_or_else(|| refusal!(Invalid, "holiday-dates"))?;
        self.add(me, Absence { starts_at, ends_at: local.at(back, 0) }).await
    }

    async fn add(&self, me: &Viewer, new: Absence) -> Result<Holiday> {
        // Of two requests at once, the second waits here and then sees the first.
        let mut tx = begin_as(&self.service.db, me.id).await?;
        let others = holidays_of(&mut *tx, me.id).await?;
        if Absence::until(&others, new.starts_at).is_some() && new.starts_at <= self.service.now() {
            return Err(refusal!(Conflict, "on-holiday"));
        }
        if others.iter().any(|other| other.starts_at.max(new.starts_at) < other.ends_at.min(new.ends_at)) {
            return Err(refusal!(Conflict, "holidays-overlap"));
        }
        let left = days_left(&others, new.starts_at);
        if !(1..=left).contains(&days(&new)) {
            return Err(refusal!(Invalid, "holiday-length", left = left));
        }
        sqlx::query(
            "INSERT INTO holidays (account_id, starts_at, ends_at) VALUES ($1, $2, $3)
             ON CONFLICT (account_id, starts_at) DO UPDATE SET ends_at = excluded.ends_at",
        )
        .bind(me.id.0)
        .bind(new.starts_at.0)
        .bind(new.ends_at.0)
        .execute(&mut *tx)
        .await?;
        self.reset_clocks(tx, me).await
    }

    /// Comes back early. The days not yet begun can be taken later.
    pub async fn end_holiday(&self, me: &Viewer) -> Result<Holiday> {
        let mut tx = self.service.db.begin().await?;
        let ended = sqlx::query(
            "UPDATE holidays SET ends_at = $2 WHERE account_id = $1 AND starts_at <= $2 AND ends_at > $2",
        );
        if ended.bind(me.id.0).bind(self.service.now().0).execute(&mut *tx).await?.rows_affected() == 0 {
            drop(tx);
            return self.holiday(me).await;
        }
        self.reset_clocks(tx, me).await
    }

    /// Takes back a holiday that has yet to begin.
    pub async fn cancel_holiday(&self, me: &Viewer, starts_at: Timestamp) -> Result<Holiday> {
        let mut tx = self.service.db.begin().await?;
        let cancel =
            sqlx::query("DELETE FROM holidays WHERE account_id = $1 AND starts_at = $2 AND starts_at > $3");
        let cancel = cancel.bind(me.id.0).bind(starts_at.0).bind(self.service.now().0);
        if cancel.execute(&mut *tx).await?.rows_affected() == 0 {
            return Err(refusal!(NotFound, "not-found"));
        }
        self.reset_clocks(tx, me).await
    }

    async fn reset_clocks(&self, mut tx: Tx, me: &Viewer) -> Result<Holiday> {
        let hints = reconsider_clocks(self.service, &mut tx, me.id).await?;
        self.service.live().commit(tx, &hints).await?;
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

fn day_typed(text: &str, today: Date) -> Result<Date> {
    // A year of two figures may be the next.
    let typed =
        Some(text).filter(|text| text.len() < 100).and_then(|text| sky::typed::date(text, today.year() + 1));
    match typed {
        Some(typed) if typed.swapped.is_none() => Ok(typed.date),
        Some(_) => Err(refusal!(Invalid, "holiday-day-or-month")),
        None => Err(refusal!(Invalid, "bad-day")),
    }
}

fn allowance(holidays: &[Absence], now: Timestamp) -> Holiday {
    let booked = holidays.iter().copied().filter(|away| away.starts_at > now).collect();
    Holiday { until: Absence::until(holidays, now), days_left: days_left(holidays, now), booked }
}

/// The days begun. The day on which summer time ends has 25 hours, and counts as one.
fn days(away: &Absence) -> u32 {
    let length = away.ends_at.since(away.starts_at);
    let days = length.saturating_sub(Duration::from_hours(1)).as_millis().div_ceil(DAY.as_millis());
    u32::try_from(days).unwrap_or(u32::MAX).max((!length.is_zero()).into())
}

/// For a holiday that would begin then: what is left in the fullest of the years that would hold it.
fn days_left(holidays: &[Absence], start: Timestamp) -> u32 {
    let later = holidays.iter().map(|away| away.starts_at).filter(|&at| at > start && at.since(start) < YEAR);
    let taken_by = |end: Timestamp| -> u32 {
        holidays
            .iter()
            .filter(|away| away.starts_at <= end && end.since(away.starts_at) < YEAR)
            .map(days)
            .sum()
    };
    HOLIDAY_DAYS_A_YEAR.saturating_sub(later.chain([start]).map(taken_by).max().unwrap_or(0))
}
