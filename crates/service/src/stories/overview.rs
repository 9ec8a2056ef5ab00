//! What a reader needs beside the turns on the page: the chapters, and what they have missed.

use rules::sympathia::{Command, Event};

use super::{Stories, position_of};
use crate::{Result, SeenTable, games::Sympathia};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChapterTitle {
    /// The passage that begins it.
    pub event: usize,
    /// 0 is before the first turn.
    pub turn: u32,
    pub title: String,
}

/// What has happened since some event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missed {
    /// The turn that was in play then.
    pub from_turn: u32,
    /// How many passages each seat has written.
    pub passages: Vec<usize>,
    pub chapters: Vec<String>,
}

impl Stories<'_> {
    pub async fn contents(self, seen: &SeenTable) -> Result<Vec<ChapterTitle>> {
        self.chapters_from(seen, 0).await
    }

    pub async fn missed(self, seen: &SeenTable, first_event: usize) -> Result<Missed> {
        let story = position_of(seen)?;
        let (mut from_turn, mut passages) = (story.turn(), vec![0; story.players().len()]);
        for event in seen.events_in::<Sympathia>(first_event..usize::MAX).await? {
            match event {
                Event::Day(_) => from_turn -= 1,
                Event::Play { seat, command } if command.is_passage() => passages[seat] += 1,
                _ => {}
            }
        }
        let chapters = self.chapters_from(seen, first_event).await?;
        Ok(Missed {
            from_turn,
            passages,
            chapters: chapters.into_iter().map(|chapter| chapter.title).collect(),
        })
    }

    async fn chapters_from(self, seen: &SeenTable, first_event: usize) -> Result<Vec<ChapterTitle>> {
        let story = position_of(seen)?;
        let mut chapters =
            Vec::from_iter(story.chapters().iter().filter(|chapter| chapter.event >= first_event));
        // Events are read in the order of play, which is that of the corrections.
        chapters.sort_by_key(|chapter| story.latest_version(chapter.event));
        let versions = Vec::from_iter(chapters.iter().map(|chapter| story.latest_version(chapter.event)));
        let mut titles = Vec::new();
        for (chapter, event) in chapters.into_iter().zip(seen.events_numbered::<Sympathia>(&versions).await?)
        {
            if let Event::Play {
                command: Command::Say { title, .. } | Command::Correct { title, .. }, ..
            } = event
            {
                titles.push(ChapterTitle { event: chapter.event, turn: chapter.turn, title });
            }
        }
        titles.sort_by_key(|chapter| chapter.event);
        Ok(titles)
    }
}
