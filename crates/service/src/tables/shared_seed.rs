//! The tables of one day's game share a seed. One player's finished game must not give it away to the others.

use std::time::Duration;

use jiff::civil::Date;
use protocol::tables::{Origin, Status, TableId};
use rules::dice::Seed;

use super::{Tables, change::Change};
use crate::{Result, clock::day_of};

/// How long after its day a game may still be finished. Without an end, one idle player would seal the day for ever.
const GRACE: Duration = Duration::from_hours(3 * 24);

#[derive(Clone, Copy)]
pub(crate) struct SharedSeed {
    pub day: Date,
    pub seed: Seed,
}

impl Tables<'_> {
    /// It is, until the day is over and so is every game that was begun on it. Practice holds nothing back.
    pub(crate) async fn is_seed_secret(&self, day: Date) -> Result<bool> {
        if day >= day_of(self.service.now()) {
            return Ok(true);
        }
        let running = sqlx::query(
            "SELECT id FROM tables WHERE day = $1 AND kind = 'standard' AND finished_at IS NULL LIMIT 1",
        );
        Ok(running.bind(day.to_string()).fetch_optional(self.service.db.read()).await?.is_some())
    }

    /// Resigns for those who have left a day's game unfinished past its grace.
    pub(crate) async fn end_abandoned_days(&self) -> Result<()> {
        let abandoned = sqlx::query_scalar(
            "SELECT id FROM tables WHERE day < $1 AND kind = 'standard' AND finished_at IS NULL",
        );
        let last_day = day_of(self.service.now() - GRACE).to_string();
        let abandoned: Vec<i64> = abandoned.bind(last_day).fetch_all(self.service.db.read()).await?;
        for id in abandoned {
            self.service.table_store().change(TableId::new(id), Change::resign_host).await?;
        }
        Ok(())
    }
}

impl Change {
    fn resign_host(&mut self) -> Result<()> {
        let Some(seat) = self.table.host_seat().filter(|_| self.table.roster.status == Status::Playing)
        else {
            return Ok(());
        };
        let progress = self.table.started_game()?.resign(seat, &self.table.terms.seed)?;
        // The site acts here, as when bots concede. No deadline has been missed, so none may be counted.
        self.advance(progress, Origin::Bot)
    }
}
