//! How far each player has followed a game.

use std::time::Duration;

use protocol::{Timestamp, tables::ReadingMark};
use sqlx::FromRow;

use super::SeenTable;
use crate::Result;

/// After a pause this long, a player's next look is a new visit. Within one the mark stays put, reloads and all.
const PAUSE: Duration = Duration::from_mins(30);
/// With nothing new to note, the time of a visit is kept to within this.
const PRECISION: Duration = Duration::from_mins(5);

#[derive(FromRow)]
struct MarkRow {
    events: i64,
    at: i64,
    earlier_events: i64,
    earlier_at: i64,
}

impl MarkRow {
    fn mark(&self, now: Timestamp) -> ReadingMark {
        let is_new_visit = now.since(Timestamp(self.at)) >= PAUSE;
        let (event, at) =
            if is_new_visit { (self.events, self.at) } else { (self.earlier_events, self.earlier_at) };
        ReadingMark { event: event as u32, at: Timestamp(at) }
    }
}

impl SeenTable {
    /// Where the viewer stopped before this visit. None for a spectator, and until their first.
    pub async fn reading_mark(&self) -> Result<Option<ReadingMark>> {
        Ok(self.mark_row().await?.map(|row| row.mark(self.service.now())))
    }

    /// How many of the table's events the viewer has had before their eyes.
    pub(crate) async fn events_seen(&self) -> Result<u32> {
        Ok(self.mark_row().await?.map_or(0, |row| row.events as u32))
    }

    /// The viewer has the table before their eyes. Gives the [mark](Self::reading_mark), which this does not move.
    pub async fn note_reading(&self) -> Result<Option<ReadingMark>> {
        let Some(viewer) = self.viewer.filter(|_| self.is_reader()) else { return Ok(None) };
        let (row, now, events) = (self.mark_row().await?, self.service.now(), self.table.event_count);
        let mark = row.as_ref().map_or(ReadingMark { event: events, at: now }, |row| row.mark(now));
        if row.is_none_or(|row| row.events != i64::from(events) || now.since(Timestamp(row.at)) >= PRECISION)
        {
            let note = sqlx::query(
                "INSERT INTO reading_marks (account_id, table_id, events, at, earlier_events, earlier_at)
                 VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (account_id, table_id) DO UPDATE
                 SET events = excluded.events, at = excluded.at,
                     earlier_events = excluded.earlier_events, earlier_at = excluded.earlier_at",
            );
            let note = note.bind(viewer.0).bind(self.id().get()).bind(i64::from(events)).bind(now.0);
            // The table can be read even while nothing can be written.
            _ = note.bind(i64::from(mark.event)).bind(mark.at.0).execute(self.service.db.write()).await;
        }
        Ok(Some(mark))
    }

    fn is_reader(&self) -> bool {
        self.is_player() && self.table.accounts().any(|other| Some(other) != self.viewer)
    }

    async fn mark_row(&self) -> Result<Option<MarkRow>> {
        let Some(viewer) = self.viewer.filter(|_| self.is_reader()) else { return Ok(None) };
        let row = sqlx::query_as("SELECT * FROM reading_marks WHERE account_id = $1 AND table_id = $2");
        Ok(row.bind(viewer.0).bind(self.id().get()).fetch_optional(self.service.db.read()).await?)
    }
}
