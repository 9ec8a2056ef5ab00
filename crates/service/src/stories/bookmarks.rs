//! The places from which a story can be read.
//!
//! Whoever first reads past a place marks it. So commands do nothing for them, and a story that was imported, or
//! stored by an earlier version, needs nothing of its own.

use std::ops::RangeInclusive;

use protocol::{sympathia::StoryView, tables::TableId};
use rules::sympathia::{Bookmark, Outline, Replay, Setup};

use super::{Stories, unreadable};
use crate::{
    Result, SeenTable,
    games::{Sympathia, from_stored, to_json},
};

/// A bookmark follows every turn whose number is a multiple of this.
const TURNS_APART: u32 = 10;

/// The turn of the last bookmark before this turn, or 0.
fn mark_before(turn: u32) -> u32 {
    turn.saturating_sub(1) / TURNS_APART * TURNS_APART
}

/// A story's outline, and those of its bookmarks that are at hand.
#[derive(Default)]
struct Index {
    outline: Outline,
    bookmarks: Vec<Bookmark>,
}

impl Index {
    fn bookmark(&self, turn: u32) -> Option<&Bookmark> {
        self.bookmarks.iter().find(|bookmark| bookmark.turn() == turn)
    }

    /// From the start, if there is no bookmark at this turn.
    fn replay_from(&self, setup: &Setup, turn: u32) -> Result<Replay> {
        let resume = |bookmark| Replay::resume(setup, bookmark, &self.outline);
        self.bookmark(turn).map_or_else(|| Replay::new(setup), resume).map_err(unreadable)
    }
}

impl Stories<'_> {
    /// A replay that stands shortly before these turns, and the number of an event that comes after them.
    pub(super) async fn open_at(
        self,
        seen: &SeenTable,
        story: &StoryView,
        turns: RangeInclusive<u32>,
    ) -> Result<(Replay, usize)> {
        let (from, until) = (mark_before(*turns.start()), mark_before(*turns.end()) + TURNS_APART);
        let latest = mark_before(story.position.turn);
        let mut index =
            if latest == 0 { Index::default() } else { self.index(seen.id(), from, until).await? };
        if index.outline.turn() < latest {
            self.extend(&mut index, seen, &story.setup, latest).await?;
        }
        let end = index.bookmark(until).map_or(usize::MAX, Bookmark::next_event);
        Ok((index.replay_from(&story.setup, from)?, end))
    }

    /// With the bookmarks at these two turns, and the one at which the outline ends.
    async fn index(self, table: TableId, from: u32, until: u32) -> Result<Index> {
        let db = self.service.db.read();
        let outline =
            sqlx::query_scalar("SELECT body FROM story_outlines WHERE table_id = $1").bind(table.get());
        let Some(outline): Option<String> = outline.fetch_optional(db).await? else {
            return Ok(Index::default());
        };
        let outline: Outline = from_stored(&outline)?;
        let bookmarks: Vec<String> = sqlx::query_scalar(
            "SELECT body FROM story_bookmarks WHERE table_id = $1 AND turn IN ($2, $3, $4)",
        )
        .bind(table.get())
        .bind(i64::from(from))
        .bind(i64::from(until))
        .bind(i64::from(outline.turn()))
        .fetch_all(db)
        .await?;
        Ok(Index {
            outline,
            bookmarks: bookmarks.iter().map(|body| from_stored(body)).collect::<Result<_>>()?,
        })
    }

    /// Reads on from the end of the outline, and marks every place up to the turn `latest`.
    async fn extend(self, index: &mut Index, seen: &SeenTable, setup: &Setup, latest: u32) -> Result<()> {
        let marked = index.outline.turn();
        let mut replay = index.replay_from(setup, marked)?;
        let events = seen.events_in::<Sympathia>(replay.next_event()..usize::MAX).await?;
        let (mut rest, mut added) = (&events[..], Vec::new());
        for turn in (marked + TURNS_APART..=latest).step_by(TURNS_APART as usize) {
            rest = replay.read_through(turn, rest).map_err(unreadable)?;
            added.extend(replay.bookmark());
        }
        index.outline = replay.outline();
        // A story stays readable while nothing can be written.
        if let Err(error) = self.save(seen.id(), &index.outline, &added).await {
            tracing::warn!(table = seen.id().get(), code = error.code, "a story's bookmarks were not kept");
        }
        index.bookmarks.extend(added);
        Ok(())
    }

    async fn save(self, table: TableId, outline: &Outline, bookmarks: &[Bookmark]) -> Result<()> {
        let db = &self.service.db;
        let mut tx = db.begin().await?;
        sqlx::query(
            "INSERT INTO story_outlines (table_id, turn, body) VALUES ($1, $2, $3)
             ON CONFLICT (table_id) DO UPDATE SET turn = excluded.turn, body = excluded.body
             WHERE story_outlines.turn < excluded.turn",
        )
        .bind(table.get())
        .bind(i64::from(outline.turn()))
        .bind(to_json(outline))
        .execute(&mut *tx)
        .await?;
        for bookmark in bookmarks {
            sqlx::query(
                "INSERT INTO story_bookmarks (table_id, turn, body) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            )
            .bind(table.get())
            .bind(i64::from(bookmark.turn()))
            .bind(to_json(bookmark))
            .execute(&mut *tx)
            .await?;
        }
        Ok(tx.commit().await?)
    }
}
