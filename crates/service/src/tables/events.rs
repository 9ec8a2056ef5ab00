//! Reading a table's events: all of them, or only those that a page shows.

use std::ops::Range;

use protocol::{
    Timestamp,
    tables::{Logged, Origin, Seat, TableView},
};

use super::{SeenTable, Tables, table::Table};
use crate::{
    Result,
    db::with_ids,
    games::{Game, StoredEvent, Viewpoint, damaged, to_json},
};

impl SeenTable {
    /// Like [`SeenTable::view_as`], but made from no event.
    pub(crate) fn view_without_history<G: Game>(&self, seat: Option<Seat>) -> Result<TableView<G::View>> {
        let game = self.table.started_game()?.as_game::<G>()?;
        let own = self.viewer.map(|viewer| self.table.seats_of(viewer)).unwrap_or_default();
        let seats = own.into_iter().filter(|&own| Some(own) == seat).collect();
        let play = game.view(Viewpoint { seats, events: Vec::new(), collection: None });
        Ok(self.table().replace_play(Some(play)).0)
    }

    pub(crate) async fn events_in<G: Game>(&self, numbers: Range<usize>) -> Result<Vec<G::Event>> {
        read::<G>(&self.tables().load_events_in(&self.table, numbers).await?)
    }

    /// The events with these numbers, in the order of play.
    pub(crate) async fn events_numbered<G: Game>(&self, numbers: &[usize]) -> Result<Vec<G::Event>> {
        if numbers.is_empty() {
            return Ok(Vec::new());
        }
        let db = &self.tables().service.db;
        let sql = with_ids!(
            db,
            "SELECT string_agg(origin || ' ' || at || ' ' || hidden || ' ' || body, '\n' ORDER BY number)
             FROM events WHERE table_id = $2 AND number",
            ""
        );
        let lines = sqlx::query_scalar(sql).bind(to_json(&numbers)).bind(self.id().get());
        read::<G>(&split(lines.fetch_one(db.read()).await?)?)
    }
}

impl Tables<'_> {
    /// The events that led to this very state of the table, however many have followed since.
    pub(super) async fn load_events(&self, table: &Table) -> Result<Vec<StoredEvent>> {
        self.load_events_in(table, 0..usize::MAX).await
    }

    async fn load_events_in(&self, table: &Table, numbers: Range<usize>) -> Result<Vec<StoredEvent>> {
        let lines = sqlx::query_scalar(
            "SELECT string_agg(origin || ' ' || at || ' ' || hidden || ' ' || body, '\n' ORDER BY number)
             FROM events WHERE table_id = $1 AND number >= $2 AND number < $3",
        )
        .bind(table.id.get())
        .bind(numbers.start as i64)
        .bind(numbers.end.min(table.event_count as usize) as i64);
        split(lines.fetch_one(self.service.db.read()).await?)
    }
}

/// Events come as one text, since sqlx hands rows between threads one at a time. Stored JSON has no line breaks.
fn split(lines: Option<String>) -> Result<Vec<StoredEvent>> {
    let event = |line: &str| {
        let mut fields = line.splitn(4, ' ');
        let (origin, at) = (Origin::from_id(fields.next()?)?, Timestamp(fields.next()?.parse().ok()?));
        let (hidden, event) = (fields.next()? != "0", fields.next()?.to_owned());
        Some(StoredEvent { json: Logged { event, origin, at }, hidden })
    };
    lines.unwrap_or_default().lines().map(|line| event(line).ok_or_else(|| damaged("an event"))).collect()
}

fn read<G: Game>(events: &[StoredEvent]) -> Result<Vec<G::Event>> {
    Ok(StoredEvent::read_all::<G>(events)?.into_iter().map(|logged| logged.event).collect())
}
