//! What concerns everybody at once: the banner, and more time.

use std::time::Duration;

use protocol::{
    admin::{AdminAction, LogDetails},
    refusal,
};

use super::Admin;
use crate::{
    Result,
    text::{clean_line, within},
};

pub const MAX_BANNER_LENGTH: usize = 300;
pub const MAX_EXTRA_HOURS: u32 = 30 * 24;

impl Admin {
    /// An empty text takes the banner down.
    pub async fn set_banner(&self, text: &str) -> Result<()> {
        let text = within(clean_line(text), MAX_BANNER_LENGTH)?;
        let banner = (!text.is_empty()).then_some(text);
        let (statement, action) = match &banner {
            Some(text) => {
                let set = sqlx::query(
                    "INSERT INTO banner (id, body) VALUES (1, $1)
                     ON CONFLICT (id) DO UPDATE SET body = excluded.body WHERE banner.body <> excluded.body",
                );
                (set.bind(text.clone()), AdminAction::SetBanner)
            }
            None => (sqlx::query("DELETE FROM banner"), AdminAction::RemoveBanner),
        };
        let mut tx = self.service.db.begin().await?;
        if statement.execute(&mut *tx).await?.rows_affected() > 0 {
            self.log(&mut tx, action, None, LogDetails { banner, ..LogDetails::default() }).await?;
        }
        tx.commit().await?;
        self.service.refresh_bulletin().await
    }

    /// Moves the deadlines of every running game, and says how many games that was.
    pub async fn give_time(&self, hours: u32) -> Result<u64> {
        if !(1..=MAX_EXTRA_HOURS).contains(&hours) {
            return Err(refusal!(Invalid, "bad-hours", most = MAX_EXTRA_HOURS));
        }
        let span = Duration::from_hours(hours.into());
        let games = self.service.tables().extend_all_clocks(span).await? as u64;
        let details = LogDetails { hours: Some(hours), games: Some(games), ..LogDetails::default() };
        self.log_alone(AdminAction::GiveTime, details).await?;
        Ok(games)
    }
}
