//! Reading a few turns of a story, however long it is. The shelf and members' notebooks are here too.

mod bookmarks;
mod notebook;
mod overview;
mod shelf;

use std::ops::RangeInclusive;

pub use notebook::Notebook;
pub use overview::{ChapterTitle, Missed};
use protocol::{
    AppError, Viewer, refusal,
    sympathia::StoryView,
    tables::{Seat, TableKind, TableView},
};
use rules::sympathia::{Aspect, Passage, Refusal, Story};
pub use shelf::ShelfFilter;

use crate::{
    Result, SeenTable, Service,
    games::{FRESH, Sympathia, damaged},
};

#[derive(Clone, Debug)]
pub enum Turns {
    /// This many, up to the turn in play.
    Latest(u32),
    /// As many of these as the story has. It must have reached the first, unless that is turn 1.
    Numbered(RangeInclusive<u32>),
}

/// What a page will show of a story.
#[derive(Clone, Debug)]
pub struct Selection {
    /// Whose secrets to include, if it is one of the viewer's seats.
    pub seat: Option<Seat>,
    pub turns: Turns,
    /// How many of each holder's aspects in play to word, beside those that the turns mention.
    pub aspects_per_holder: usize,
}

#[derive(Clone, Debug)]
pub struct StoryExcerpt {
    /// Its chronicle has only the selected scenes and holds.
    pub view: TableView<StoryView>,
    /// All those in play after the last of the scenes.
    pub aspects: Vec<Aspect>,
    /// The events of those of its passages that the viewer may correct now.
    pub correctable: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Stories<'a> {
    service: &'a Service,
}

impl Service {
    pub fn stories(&self) -> Stories<'_> {
        Stories { service: self }
    }
}

impl Stories<'_> {
    pub async fn excerpt(self, seen: &SeenTable, selection: Selection) -> Result<StoryExcerpt> {
        let (table, story) = seen.view_without_history::<Sympathia>(selection.seat)?.split();
        let story = story.ok_or_else(|| refusal!(Conflict, "not-started"))?;
        let now = story.position.turn.max(1);
        let (first, last) = match selection.turns {
            Turns::Latest(count) => (now.saturating_sub(count) + 1, now),
            Turns::Numbered(turns) => (*turns.start(), now.min(*turns.end())),
        };
        if !(1..=last).contains(&first) {
            return Err(refusal!(NotFound, "not-found"));
        }

        let (mut replay, end) = self.open_at(seen, &story, first..=last).await?;
        let logged = seen.logged_in::<Sympathia>(replay.next_event()..end).await?;
        let first_fresh =
            replay.next_event() + logged.partition_point(|event| table.now.since(event.at) >= FRESH);
        replay
            .read_through(last, &Vec::from_iter(logged.into_iter().map(|logged| logged.event)))
            .map_err(unreadable)?;

        let own_claims = story.secrets.iter().flat_map(|secrets| &secrets.stake).flatten();
        let staked = Vec::from_iter(own_claims.filter_map(|claim| claim.ground.aspect()));
        let mut excerpt = replay.excerpt(first, selection.aspects_per_holder, &staked);
        let position = position_of(seen)?;
        excerpt.catch_up(position);
        let quoted = seen.events_numbered::<Sympathia>(&excerpt.unquoted).await?;
        excerpt.quote(&quoted);

        let own = Some(seen.seats()).filter(|_| table.kind != TableKind::Imported).unwrap_or_default();
        let is_correctable = |passage: &&Passage| {
            let Passage { event, seat, .. } = **passage;
            let is_own = own.contains(&seat) && passage.omen.is_none() && !passage.text.is_empty();
            is_own
                && position
                    .correction_window(seat, event, passage.is_in_action(), event >= first_fresh)
                    .is_ok()
        };
        let correctable =
            excerpt.chronicle.passages().filter(is_correctable).map(|passage| passage.event).collect();

        let story = StoryView { chronicle: excerpt.chronicle, ..story };
        Ok(StoryExcerpt { view: table.replace_play(Some(story)).0, aspects: excerpt.aspects, correctable })
    }

    /// Whether `me` has yet to begin a story alone.
    pub async fn needs_lesson(self, me: &Viewer) -> Result<bool> {
        let earlier = sqlx::query(
            "SELECT t.id FROM participants p CROSS JOIN tables t
             WHERE p.account_id = $1 AND p.game = 'sympathia' AND t.id = p.table_id AND t.kind = 'solo' LIMIT 1",
        );
        Ok(earlier.bind(me.id.0).fetch_optional(self.service.db.read()).await?.is_none())
    }
}

fn position_of(seen: &SeenTable) -> Result<&Story> {
    seen.state::<Sympathia>().map(Sympathia::story).ok_or_else(|| refusal!(Conflict, "not-started"))
}

fn unreadable(refusal: Refusal) -> AppError {
    damaged(&format!("a story: {refusal}"))
}

/// The same for names that a reader would take for one another: in another case or script, or with other marks.
pub fn looks(name: &str) -> String {
    unicode_security::skeleton(&name.to_uppercase()).filter(|letter| letter.is_alphanumeric()).collect()
}
