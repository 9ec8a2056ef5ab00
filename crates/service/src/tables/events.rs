//! Reading a table's events: all of them, or only those that a page shows.

use std::ops::Range;

use protocol::tables::{Logged, Seat, TableView};

use super::{SeenTable, store::Store, table::Table};
use crate::{
    Result,
    games::{Game, StoredEvent, Viewpoint, from_stored, to_json},
};

/// Events come as one JSON array, since sqlx hands rows between threads one at a time.
macro_rules! events_where {
    ($db:expr, $sqlite:literal, $postgres:literal) => {
        $db.pick(
            concat!(
                "SELECT json_group_array(json_object(
                    'format', format, 'origin', origin, 'at', at, 'hidden', hidden, 'body', body) ORDER BY number)
                 FROM events WHERE ",
                $sqlite
            ),
            concat!(
                "SELECT COALESCE(CAST(json_agg(json_build_object(
                    'format', format, 'origin', origin, 'at', at, 'hidden', hidden, 'body', body) ORDER BY number) AS TEXT), '[]')
                 FROM events WHERE ",
                $postgres
            ),
        )
    };
    ($db:expr, $condition:literal) => {
        events_where!($db, $condition, $condition)
    };
}

impl SeenTable {
    /// Like [`SeenTable::view_as`], but made from no event.
    pub(crate) fn view_without_history<G: Game>(&self, seat: Option<Seat>) -> Result<TableView<G::View>> {
        let game = self.table.started_game()?.as_game::<G>()?;
        let own = self.viewer.map(|viewer| self.table.seats_of(viewer)).unwrap_or_default();
        let seats = own.into_iter().filter(|&own| Some(own) == seat).collect();
        let play = game.view(Viewpoint {
            seats,
            events: Vec::new(),
            collection: None,
            is_called_off: self.is_called_off(),
        });
        Ok(self.table().replace_play(Some(play)).0)
    }

    pub(crate) async fn events_in<G: Game>(&self, numbers: Range<usize>) -> Result<Vec<G::Event>> {
        read::<G>(&self.service.table_store().load_events_in(&self.table, numbers).await?)
    }

    pub(crate) async fn logged_in<G: Game>(&self, numbers: Range<usize>) -> Result<Vec<Logged<G::Event>>> {
        StoredEvent::read_all::<G>(&self.service.table_store().load_events_in(&self.table, numbers).await?)
    }

    /// The events with these numbers, in the order of play.
    pub(crate) async fn events_numbered<G: Game>(&self, numbers: &[usize]) -> Result<Vec<G::Event>> {
        if numbers.is_empty() {
            return Ok(Vec::new());
        }
        let db = &self.service.db;
        let sql = events_where!(
            db,
            "table_id = $2 AND number IN (SELECT value FROM json_each($1))",
            "table_id = $2 AND number = ANY (CAST(translate($1, '[]', '{}') AS BIGINT[]))"
        );
        let events = sqlx::query_scalar::<_, String>(sql).bind(to_json(&numbers)).bind(self.id().get());
        read::<G>(&from_stored::<Vec<_>>(&events.fetch_one(db.read()).await?)?)
    }
}

impl Store<'_> {
    /// The events that led to this very state of the table, however many have followed since.
    pub(super) async fn load_events(&self, table: &Table) -> Result<Vec<StoredEvent>> {
        self.load_events_in(table, 0..usize::MAX).await
    }

    pub(super) async fn load_events_in(
        &self,
        table: &Table,
        numbers: Range<usize>,
    ) -> Result<Vec<StoredEvent>> {
        let sql = events_where!(self.service.db, "table_id = $1 AND number >= $2 AND number < $3");
        let events = sqlx::query_scalar::<_, String>(sql)
            .bind(table.id.get())
            .bind(numbers.start as i64)
            .bind(numbers.end.min(table.event_count as usize) as i64);
        from_stored(&events.fetch_one(self.service.db.read()).await?)
    }
}

fn read<G: Game>(events: &[StoredEvent]) -> Result<Vec<G::Event>> {
    Ok(StoredEvent::read_all::<G>(events)?.into_iter().map(|logged| logged.event).collect())
}
