//! Holds each stored table against its own record.

use protocol::{
    ErrorKind,
    tables::{Status, TableId, TableKind},
};

use super::{
    SeenTable,
    table::{Table, bits},
};
use crate::{Result, Service, games::AnyGame};

const PAGE: i64 = 500;

#[derive(Clone, Copy)]
pub struct Checker<'a> {
    service: &'a Service,
}

impl Service {
    pub fn checker(&self) -> Checker<'_> {
        Checker { service: self }
    }
}

impl Checker<'_> {
    pub async fn count(&self) -> Result<i64> {
        Ok(sqlx::query_scalar("SELECT COUNT(*) FROM tables").fetch_one(self.service.db.read()).await?)
    }

    /// Checks the next few tables in the order of their ids, and says what is wrong with each, if anything.
    pub async fn check(&self, after: Option<TableId>) -> Result<Vec<(TableId, Option<String>)>> {
        let ids = sqlx::query_scalar("SELECT id FROM tables WHERE id > $1 ORDER BY id LIMIT $2");
        let ids = ids.bind(after.map_or(-1, TableId::get)).bind(PAGE);
        let mut verdicts = Vec::new();
        for id in ids.fetch_all(self.service.db.read()).await? {
            let fault = match self.fault_of(id).await {
                Err(error) if error.kind == ErrorKind::Unavailable => return Err(error),
                fault => fault.unwrap_or_else(|_| Some("its stored data cannot be read".to_owned())),
            };
            verdicts.push((TableId::new(id), fault));
        }
        Ok(verdicts)
    }

    /// A table that is deleted between the reading of its row and of its events is no fault.
    async fn fault_of(&self, id: i64) -> Result<Option<String>> {
        let Some(seen) = self.service.lists().list(&[id], None).await?.pop() else { return Ok(None) };
        let fault = seen.fault().await?;
        Ok(if fault.is_some() && self.service.lists().list(&[id], None).await?.is_empty() {
            None
        } else {
            fault
        })
    }
}

impl SeenTable {
    async fn fault(&self) -> Result<Option<String>> {
        let Some(game) = &self.table.game else { return Ok(None) };
        if let Err(error) = rules::record::read(self.record().await?.as_bytes()) {
            return Ok(Some(format!("its record does not replay: {error}")));
        }
        let (rebuilt, seats) =
            (self.service.table_store().rebuild(&self.table, &game.store()).await?, self.table.roster.seats);
        let outline = |game: &dyn AnyGame| {
            let seats = Vec::from_iter(0..seats.into());
            (game.api_fields(&seats, false), Vec::from_iter(seats.iter().map(|&seat| game.misses_left(seat))))
        };
        let fault = match outline(&*rebuilt) == outline(&**game) {
            true => self.table.disagreement_with(&**game),
            false => Some("its record replays to another state"),
        };
        Ok(fault.map(str::to_owned))
    }
}

impl Table {
    fn disagreement_with(&self, game: &dyn AnyGame) -> Option<&'static str> {
        let results = self.roster.all_seats().map(|seat| self.at_seat(seat)?.standing.clone());
        let is_over = self.roster.status == Status::Over;
        let is_cut_short =
            is_over && (self.terms.kind == TableKind::Imported || self.roster.cancellation.is_some());
        if results.collect::<Option<Vec<_>>>() != game.standings() {
            Some("its stored results are not the game's")
        } else if !is_cut_short && is_over != game.standings().is_some() {
            Some("its status is not the game's")
        } else if !is_cut_short && bits(self.awaiting()) != bits(game.awaiting()) {
            Some("its clocks run for other seats than the game awaits")
        } else {
            None
        }
    }
}
