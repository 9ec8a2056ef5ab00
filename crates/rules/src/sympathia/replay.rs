//! Writing a chronicle from a story's events.

use super::{Card, Chronicle, Event, Refusal, Setup, Story};

/// A story played again with its cards face down.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(super) story: Story,
    pub(super) chronicle: Chronicle,
    /// The card that the last event drew for the next.
    pub(super) omen: Option<Card>,
    /// The events that made characters, where they lie before the bookmark that this started from.
    pub(super) skipped_characters: Vec<usize>,
}

impl Replay {
    pub fn new(setup: &Setup) -> Result<Self, Refusal> {
        Ok(Self {
            story: Story::new(setup.clone())?,
            chronicle: Chronicle { characters: vec![None; setup.seats.into()], ..Chronicle::default() },
            omen: None,
            skipped_characters: Vec::new(),
        })
    }

    /// The number of the event to read next, from 0.
    pub fn next_event(&self) -> usize {
        self.story.index.next_event
    }

    pub fn read(&mut self, event: &Event) -> Result<(), Refusal> {
        let (number, step) = (self.next_event(), self.story.step());
        let effects = self.story.apply(event, None)?;
        self.chronicle.write(number, event, step, self.omen, &self.story);
        self.chronicle.settle(number, event, effects, &self.story);
        self.omen = if let Event::Omen { card } = *event { Some(card) } else { None };
        Ok(())
    }

    /// Reads on to the end of this turn, and gives back the events that follow it.
    pub fn read_through<'a>(&mut self, turn: u32, mut events: &'a [Event]) -> Result<&'a [Event], Refusal> {
        while let [event, rest @ ..] = events
            && !(matches!(event, Event::Day(_)) && self.story.turn() >= turn)
        {
            self.read(event)?;
            events = rest;
        }
        Ok(events)
    }
}
