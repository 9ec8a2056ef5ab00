//! Reading a few turns of a story, however long it is.

mod bookmarks;

use std::ops::RangeInclusive;

use protocol::{
    AppError, refusal,
    sympathia::StoryView,
    tables::{Seat, TableView},
};
use rules::sympathia::{Aspect, Refusal};

use crate::{
    Result, SeenTable, Service,
    games::{Sympathia, damaged},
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
        let events = seen.events_in::<Sympathia>(replay.next_event()..end).await?;
        replay.read_through(last, &events).map_err(unreadable)?;

        let own_claims = story.secrets.iter().flat_map(|secrets| &secrets.stake).flatten();
        let staked = Vec::from_iter(own_claims.filter_map(|claim| claim.ground.aspect()));
        let mut excerpt = replay.excerpt(first, selection.aspects_per_holder, &staked);
        let quoted = seen.events_numbered::<Sympathia>(&excerpt.unquoted).await?;
        excerpt.quote(&quoted);

        let story = StoryView { chronicle: excerpt.chronicle, ..story };
        Ok(StoryExcerpt { view: table.replace_play(Some(story)).0, aspects: excerpt.aspects })
    }
}

fn unreadable(refusal: Refusal) -> AppError {
    damaged(&format!("a story: {refusal}"))
}

/// The same for names that a reader would take for one another: in another case or script, or with other marks.
pub fn looks(name: &str) -> String {
    unicode_security::skeleton(&name.to_uppercase()).filter(|letter| letter.is_alphanumeric()).collect()
}
