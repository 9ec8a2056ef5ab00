//! The daily game. Each player gets an ordinary private table, and all the tables of a day share one seed.
//!
//! What keeps that seed secret is in `tables::shared_seed`.

mod deal;
mod standings;
mod tries;

use jiff::civil::Date;
use protocol::{
    Viewer,
    daily::{DailyGame, Progress},
    refusal,
    tables::TableKind,
};
pub(crate) use tries::{adopt, note_result};

use crate::{
    Result, SeenTable, Service,
    clock::{DAY, day_of, start_of},
    tables::random_id,
};

/// How many past days can be played even if nobody did on the day.
pub const ARCHIVE_DAYS: u32 = 28;

#[derive(Clone, Copy)]
pub struct Daily<'a> {
    service: &'a Service,
}

impl Service {
    pub fn daily(&self) -> Daily<'_> {
        Daily { service: self }
    }
}

/// A table of a day's game.
#[derive(Debug)]
pub struct Begun {
    pub table: SeenTable,
    pub is_new: bool,
}

impl Daily<'_> {
    pub fn today(self) -> Date {
        day_of(self.service.now())
    }

    /// The past days that are always open, latest first.
    pub fn archive(self) -> Vec<Date> {
        (1..=ARCHIVE_DAYS).map(|days| day_of(self.service.now() - DAY * days)).collect()
    }

    /// Today's game, or a past day's.
    pub async fn game(self, date: Date, viewer: Option<&Viewer>) -> Result<DailyGame> {
        let deal = self.deal(date).await?;
        let attempt = self.attempt(date, viewer).await?;
        let you = match tries::score_in_time(attempt) {
            Some(score) => Some(self.place(date, score).await?),
            None => None,
        };
        Ok(DailyGame {
            date,
            ends_at: start_of(date) + DAY,
            bot: deal.bot,
            commitment: deal.seed.commitment().to_string(),
            players: self.count_ranked(date).await?,
            standings: self.standings(date).await?,
            master: self.place(date, deal.master).await?,
            you,
            attempt,
        })
    }

    pub async fn progress(self, viewer: Option<&Viewer>) -> Result<Progress> {
        Ok(tries::progress(&self.attempts(viewer).await?, self.today()))
    }

    /// The one table that `me` has for today, which is made the first time.
    pub async fn begin(self, me: &Viewer) -> Result<Begun> {
        let (deal, tables) = (self.deal(self.today()).await?, self.service.tables());
        let id = self.claim(deal.date, me).await?;
        match tables.open(id, Some(me), None).await {
            Err(error) if error.code == "no-such-table" => {}
            table => return Ok(Begun { table: table?, is_new: false }),
        }
        Ok(match tables.create_sharing(me, id, deal.table(TableKind::Standard), deal.shared()).await? {
            Some(table) => Begun { table, is_new: true },
            None => Begun { table: tables.open(id, Some(me), None).await?, is_new: false },
        })
    }

    /// A past day's game at a new practice table, which is never ranked. Today's is still the one try.
    pub async fn replay(self, date: Date, me: &Viewer) -> Result<Begun> {
        if date == self.today() {
            return self.begin(me).await;
        }
        let deal = self.deal(date).await?;
        let new = deal.table(TableKind::Practice);
        let table = self.service.tables().create_sharing(me, random_id(), new, deal.shared()).await?;
        Ok(Begun { table: table.ok_or_else(|| refusal!(Unavailable, "busy"))?, is_new: true })
    }
}
