//! Writing a chronicle from a story's events.

use super::{Chronicle, Event, Refusal, Setup, Story};

/// A story played again with its cards face down.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(super) story: Story,
    pub(super) chronicle: Chronicle,
    pub(super) next_event: usize,
    /// The events that made characters, where they lie before the bookmark that this started from.
    pub(super) skipped_characters: Vec<usize>,
}

impl Replay {
    pub fn new(setup: &Setup) -> Result<Self, Refusal> {
        Ok(Self {
            story: Story::new(setup.clone())?,
            chronicle: Chronicle { characters: vec![None; setup.seats.into()], ..Chronicle::default() },
            next_event: 0,
            skipped_characters: Vec::new(),
        })
    }

    /// The number of the event to read next, from 0.
    pub fn next_event(&self) -> usize {
        self.next_event
    }

    pub fn read(&mut self, event: &Event) -> Result<(), Refusal> {
        let step = self.story.step();
        let effects = self.story.apply(event, None)?;
        self.chronicle.write(self.next_event, event, step, &self.story);
        self.chronicle.settle(self.next_event, event, effects, &self.story);
        self.next_event += 1;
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
