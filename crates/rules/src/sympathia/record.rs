//! A story as a file. Until the story is over, the file holds only what the whole table has seen.

use serde::Serialize;

use super::{
    Card, Claim, Command, Draw, Event, Narrator, Options, Premise, Refusal, Seat, Setup, Step, Story, reading,
};
use crate::{
    dice::{Commitment, Proof, Seed},
    record::{Field, Object, Problem, RecordError},
};

const VERSIONS: [u8; 2] = [1, 2];

/// Serialise it to write it, and read it by [`crate::record::read`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Record {
    format: &'static str,
    version: u8,
    options: Options,
    premise: Premise,
    seats: Vec<Named>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Proof>,
    events: Vec<Line>,
    /// By seat, at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    hands: Option<Vec<Vec<Card>>>,
    #[serde(skip)]
    story: Box<Story>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Named {
    name: String,
    /// Those who had the seat before, in order. Each `return` of the seat ends the time of one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
}

impl Named {
    fn read(field: &Field) -> Result<Self, RecordError> {
        let seat = field.object()?;
        let earlier = seat.or_default("earlier", |names| names.each(Field::text))?;
        Ok(Self { name: seat.field("name")?.text()?, earlier })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Line {
    #[serde(flatten)]
    event: Event,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    draws: Vec<Draw>,
}

impl Line {
    fn read(field: &Field) -> Result<Self, RecordError> {
        let line = field.object()?;
        let event = reading::event(&line)?;
        Ok(Self { event, draws: line.or_default("draws", |draws| draws.each(reading::draw))? })
    }
}

impl Record {
    pub const FORMAT: &str = "sympathia";

    /// The record of these events. Their secrets and the seed go in only if they end the story.
    pub fn new(
        setup: &Setup,
        names: Vec<String>,
        events: Vec<Event>,
        seed: Option<&Seed>,
    ) -> Result<Self, Refusal> {
        let (public, over) = without_sealed_stakes(setup, &events)?;
        let (events, shown_seed) = if over { (events, seed) } else { (public, None) };
        let mut story = Box::new(Story::new(setup.clone())?);
        let line = |event| Ok(Line { draws: story.apply(&event, shown_seed)?.draws, event });
        Ok(Self {
            format: Self::FORMAT,
            version: version_needed(setup, &events),
            options: setup.options,
            premise: setup.premise.clone(),
            seats: names.into_iter().map(|name| Named { name, earlier: Vec::new() }).collect(),
            dice: seed.map(|seed| Proof::of(seed, over)),
            events: events.into_iter().map(line).collect::<Result<_, _>>()?,
            hands: shown_seed.map(|_| hands(&story)),
            story,
        })
    }

    /// Names those who had a seat before its present player, in the order in which they gave it up.
    pub fn with_predecessors(mut self, predecessors: impl IntoIterator<Item = (Seat, String)>) -> Self {
        for (seat, name) in predecessors {
            if let Some(named) = self.seats.get_mut(seat) {
                named.earlier.push(name);
            }
        }
        self
    }

    /// Each with their seat, and the number of the event by which a newcomer took it.
    pub fn predecessors(&self) -> Vec<(Seat, usize, &str)> {
        let mut names = Vec::from_iter(self.seats.iter().map(|seat| seat.earlier.iter()));
        let predecessor = |(number, event): (usize, &Event)| match *event {
            Event::Return { seat } => Some((seat, number, names[seat].next()?.as_str())),
            _ => None,
        };
        self.events().enumerate().filter_map(predecessor).collect()
    }

    /// The position after the last event.
    pub fn story(&self) -> &Story {
        &self.story
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.events.iter().map(|line| &line.event)
    }

    pub fn commitment(&self) -> Option<Commitment> {
        Some(self.dice?.commitment)
    }

    /// Shown once the story is over.
    pub fn seed(&self) -> Option<Seed> {
        self.dice?.seed
    }

    /// By seat.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.seats.iter().map(|seat| seat.name.as_str())
    }

    pub(crate) fn read(root: &Object) -> Result<Self, RecordError> {
        let version = root.field("version")?;
        let number = version.integer()?;
        let known = VERSIONS.into_iter().find(|&known| i64::from(known) == number);
        let version = known.ok_or_else(|| version.error(Problem::not_one_of(VERSIONS)))?;
        let seats = root.field("seats")?.each(Named::read)?;
        let setup = Setup {
            seats: seats.len().try_into().unwrap_or(u8::MAX),
            options: reading::options(&root.field("options")?)?,
            premise: reading::premise(&root.field("premise")?)?,
        };
        let mut record = Self {
            format: Self::FORMAT,
            version,
            options: setup.options,
            premise: setup.premise.clone(),
            seats,
            dice: root.optional("dice", Field::proof)?,
            events: root.field("events")?.each(Line::read)?,
            hands: root.optional("hands", |hands| hands.each(|hand| hand.each(reading::card)))?,
            story: Box::new(Story::new(setup).map_err(bad_setup)?),
        };
        record.replay()?;
        Ok(record)
    }

    fn replay(&mut self) -> Result<(), RecordError> {
        if self.dice.is_some_and(|dice| !dice.holds()) {
            return Err(RecordError::bad_seed(None, "the seed is not the one committed to"));
        }
        let seed = self.seed();
        for (number, Line { event, draws }) in self.events.iter().enumerate() {
            let illegal = |refusal: Refusal| {
                RecordError::from(Problem::Sympathia(refusal)).at_event(number, refusal.code())
            };
            if let Event::Play { seat, command: command @ Command::Correct { passage, .. } } = event {
                let original = self.events[..number].get(*passage).ok_or(Refusal::NotOwnPassage);
                // A record has no times, so a correction is taken to have come within its day.
                let check =
                    |original: &Line| self.story.check_correction(*seat, command, &original.event, true);
                original.and_then(check).map_err(illegal)?;
            }
            let drawn = self.story.apply(event, seed.as_ref()).map_err(illegal)?.draws;
            let count = |draw: &Draw| (draw.seat, draw.count);
            if !drawn.iter().map(count).eq(draws.iter().map(count)) {
                return Err(RecordError::from(Problem::OtherDraw).at_event(number, "bad-draw"));
            }
            if seed.is_some() && drawn != *draws {
                return Err(RecordError::bad_seed(Some(number), "the seed gives other cards"));
            }
        }
        if seed.is_some() && self.hands.as_ref().is_some_and(|written| *written != hands(&self.story)) {
            return Err(RecordError::bad_seed(None, "the seed gives other hands"));
        }
        Ok(())
    }
}

/// A story that version 1 can tell keeps that version, for the programs that read no other.
fn version_needed(setup: &Setup, events: &[Event]) -> u8 {
    let is_new = |event: &Event| match event {
        Event::Play { command: Command::Reply { aim, .. }, .. } => !aim.is_empty(),
        Event::Play { command, .. } => {
            matches!(command, Command::Say { .. } | Command::Correct { .. } | Command::Conclude { .. })
        }
        Event::Return { .. } | Event::Omen { .. } | Event::Oracle { .. } => true,
        Event::Day(_) | Event::Miss { .. } => false,
    };
    VERSIONS[usize::from(setup.options.narrator == Narrator::Oracle || events.iter().any(is_new))]
}

fn hands(story: &Story) -> Vec<Vec<Card>> {
    story.setup().all_seats().map(|seat| story.hand(seat)).collect()
}

/// The events with each stake as Rule showed it, or else empty; and whether they end the story.
fn without_sealed_stakes(setup: &Setup, events: &[Event]) -> Result<(Vec<Event>, bool), Refusal> {
    let mut story = Story::new(setup.clone())?;
    let mut public: Vec<Event> = Vec::new();
    let mut turn_start = 0;
    // Changes of stake are left out, so the events after them have other numbers.
    let mut renumbered = Vec::new();
    for event in events {
        renumbered.push(public.len());
        let sealed = story.step() != Step::Rule;
        story.apply(event, None)?;
        let mut event = event.clone();
        match &mut event {
            Event::Day(_) => turn_start = public.len(),
            Event::Play { command: Command::Restake { .. }, .. } => continue,
            Event::Play { command: Command::Reply { stake, .. }, .. } => *stake = None,
            Event::Play { command: Command::Correct { passage, .. }, .. } => *passage = renumbered[*passage],
            Event::Play { command, .. } => command.stake().into_iter().for_each(Vec::clear),
            Event::Miss { .. } | Event::Return { .. } | Event::Omen { .. } | Event::Oracle { .. } => {}
        }
        public.push(event);
        if sealed && story.step() == Step::Rule {
            for event in &mut public[turn_start..] {
                if let Event::Play { seat, command } = event
                    && let Some(stake) = command.stake()
                {
                    *stake = story.stake(*seat).map(<[Claim]>::to_vec).unwrap_or_default();
                }
            }
        }
    }
    Ok((public, story.step() == Step::Over))
}

fn bad_setup(refusal: Refusal) -> RecordError {
    let field = match refusal {
        Refusal::BadSeats => "seats",
        // The other options were read within their ranges.
        Refusal::BadCalendar => "options.first_day",
        _ => "premise",
    };
    RecordError::bad_field(field, Problem::Sympathia(refusal))
}
