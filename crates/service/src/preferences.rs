//! How a player wants to be told, and to play.

use protocol::{
    AccountId, Timestamp, Viewer,
    preferences::{Preferences, QuietHours},
    refusal,
    tables::Absence,
};
use sqlx::FromRow;

use crate::{
    Result, Service,
    local_time::{LocalTime, zone_name},
    notifications,
    tables::reconsider_clocks,
};

/// Of `accounts`. All are null where an outer join finds none.
#[derive(Default, FromRow)]
pub(crate) struct PreferencesRow {
    time_zone: Option<String>,
    digest_hour: Option<i64>,
    quiet_from: Option<i64>,
    quiet_until: Option<i64>,
    straight_to_next: Option<i64>,
    play_forced_turns: Option<i64>,
}

impl From<PreferencesRow> for Preferences {
    fn from(row: PreferencesRow) -> Self {
        let quiet = row.quiet_from.zip(row.quiet_until);
        Self {
            time_zone: row.time_zone,
            digest_hour: row.digest_hour.map(|hour| hour as u8),
            quiet_hours: quiet.map(|(from, until)| QuietHours { from: from as u8, until: until as u8 }),
            straight_to_next: row.straight_to_next == Some(1),
            play_forced_turns: row.play_forced_turns == Some(1),
        }
    }
}

/// The player's quiet hours in which this moment lies, if it does.
pub(crate) fn quiet_around(preferences: &Preferences, at: Timestamp) -> Option<Absence> {
    let hours = preferences.quiet_hours?;
    LocalTime::of(preferences.time_zone.as_deref()).quiet_around(hours, at)
}

impl Service {
    pub async fn preferences(&self, me: &Viewer) -> Result<Preferences> {
        self.preferences_of(me.id).await
    }

    pub(crate) async fn preferences_of(&self, account: AccountId) -> Result<Preferences> {
        let row = sqlx::query_as(
            "SELECT time_zone, digest_hour, quiet_from, quiet_until, straight_to_next, play_forced_turns
             FROM accounts WHERE id = $1",
        );
        let row: Option<PreferencesRow> = row.bind(account.0).fetch_optional(self.db.read()).await?;
        Ok(row.unwrap_or_default().into())
    }

    /// Replaces them all, and gives them as they are kept.
    pub async fn set_preferences(&self, me: &Viewer, new: Preferences) -> Result<Preferences> {
        let typed_zone = new.time_zone.as_deref().filter(|typed| !typed.trim().is_empty());
        let new = Preferences { time_zone: typed_zone.map(zone_name).transpose()?, ..new };
        let (from, until) = new.quiet_hours.map(|hours| (hours.from, hours.until)).unzip();
        if [new.digest_hour, from, until].into_iter().flatten().any(|hour| hour > 23) {
            return Err(refusal!(Invalid, "bad-hour"));
        }
        if from.is_some() && from == until {
            return Err(refusal!(Invalid, "quiet-all-day"));
        }
        let mut tx = self.db.begin().await?;
        sqlx::query(
            "UPDATE accounts SET time_zone = $2, digest_hour = $3, quiet_from = $4, quiet_until = $5,
                straight_to_next = $6, play_forced_turns = $7 WHERE id = $1",
        )
        .bind(me.id.0)
        .bind(new.time_zone.as_deref())
        .bind(new.digest_hour.map(i64::from))
        .bind(from.map(i64::from))
        .bind(until.map(i64::from))
        .bind(i64::from(new.straight_to_next))
        .bind(i64::from(new.play_forced_turns))
        .execute(&mut *tx)
        .await?;
        // No page shows when a reminder is due, so none need hear of it.
        reconsider_clocks(self, &mut tx, me.id).await?;
        notifications::reconsider(&mut tx, me.id, self.now()).await?;
        tx.commit().await?;
        Ok(new)
    }

    /// Takes the zone that the player's browser is in, unless they have one already or it is no zone.
    pub async fn adopt_time_zone(&self, me: &Viewer, zone: &str) -> Result<Option<String>> {
        let Ok(zone) = zone_name(zone) else { return Ok(None) };
        let adopt = sqlx::query_scalar(
            "UPDATE accounts SET time_zone = COALESCE(time_zone, $2) WHERE id = $1 RETURNING time_zone",
        );
        Ok(adopt.bind(me.id.0).bind(zone).fetch_optional(self.db.write()).await?)
    }
}
