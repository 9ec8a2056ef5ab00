//! Sympathia at a table.

mod import;
mod options;

use std::ops::RangeInclusive;

use i18n::{Locale, tr};
use protocol::{
    AppError,
    input::Fault,
    refusal,
    sympathia::{Secrets, StepCommand, StoryOptions, StoryView},
    tables::{GameKind, Seat, Standing},
};
use rules::{
    dice::Seed,
    sympathia::{Chronicle, Claim, Command, Event, Record, Refusal, Setup, Step, Story, Summary, Tally},
};
use serde::{Deserialize, Serialize};

use super::{Events, Game, History, Opening, Viewpoint, from_stored};

#[derive(Clone, Serialize, Deserialize)]
pub struct Sympathia {
    story: Story,
    /// The seed that an imported record showed. Any other is the table's to keep.
    imported_seed: Option<Seed>,
}

/// The fields of the stored state that no event can give back. They never change their form.
#[derive(Deserialize)]
struct Beginning {
    story: SetUp,
    imported_seed: Option<Seed>,
}

#[derive(Deserialize)]
struct SetUp {
    setup: Setup,
}

#[derive(Serialize, Deserialize)]
pub struct MissedStep {
    step: Step,
    /// Whether it brought the seat closer to being given up.
    counts: bool,
}

/// What the JSON API adds to a table's view.
#[derive(Serialize)]
struct ApiFields {
    step: u32,
    summary: Summary,
    /// Every stake, during Rule.
    tally: Option<Tally>,
    secrets: Vec<Secrets>,
}

impl Sympathia {
    /// Applies an event, and opens the next turn if it ended one.
    fn advance(&mut self, event: Event, seed: &Seed) -> Events<Self> {
        self.story.apply(&event, Some(seed))?;
        let mut events = vec![event];
        if let Some(date) = self.story.next_date() {
            let day = sky::story_day(date).map_err(|_| Refusal::BadCalendar)?;
            events.extend(self.advance(Event::Day(day), seed)?);
        }
        Ok(events)
    }

    fn secrets(&self, own: &[Seat]) -> Vec<Secrets> {
        let story = &self.story;
        let secrets =
            |seat| Secrets { seat, hand: story.hand(seat), stake: story.stake(seat).map(<[Claim]>::to_vec) };
        let is_shown = |seat: &Seat| own.contains(seat) || story.step() == Step::Over;
        (0..story.setup().characters()).filter(is_shown).map(secrets).collect()
    }
}

impl Game for Sympathia {
    const KIND: GameKind = GameKind::Sympathia;
    const HAS_WORDS: bool = true;

    type Options = StoryOptions;
    type Command = StepCommand;
    type Event = Event;
    type View = StoryView;
    type DefaultMove = MissedStep;

    fn complete(options: StoryOptions, locale: Locale) -> Result<StoryOptions, AppError> {
        Ok(options::complete(options, locale))
    }

    fn seats(options: &StoryOptions) -> Result<RangeInclusive<u8>, AppError> {
        let seats = options.narrator.seats();
        options::setup(options, *seats.end())?.check()?;
        Ok(seats)
    }

    fn start(options: &StoryOptions, players: u8, seed: &Seed) -> Result<Opening<Self>, AppError> {
        let game = Self { story: Story::new(options::setup(options, players)?)?, imported_seed: None };
        Ok(Opening { game, order: options::seating(options, players, seed), events: Vec::new() })
    }

    fn read_command(json: &str) -> Result<StepCommand, Fault> {
        StepCommand::read(json)
    }

    fn rebuild(stored: &str, _: &StoryOptions, past: History<Self>) -> Result<Self, AppError> {
        let Beginning { story: SetUp { setup }, imported_seed } = from_stored(stored)?;
        let (mut story, seed) = (Story::new(setup)?, past.seed.or(imported_seed));
        for logged in &past.events {
            story.apply(&logged.event, seed.as_ref())?;
        }
        Ok(Self { story, imported_seed })
    }

    fn apply(
        &mut self,
        seat: Seat,
        StepCommand { step, mut command }: StepCommand,
        seed: &Seed,
    ) -> Events<Self> {
        if self.story.step() != Step::Over && !self.story.is_current(&command, step) {
            return Err(refusal!(Conflict, "stale"));
        }
        command.tidy();
        self.advance(Event::Play { seat, command }, seed)
    }

    fn resign(&mut self, seat: Seat, seed: &Seed) -> Events<Self> {
        self.advance(Event::Play { seat, command: Command::Leave }, seed)
    }

    fn miss_deadline(&mut self, seat: Seat, seed: &Seed) -> Events<Self> {
        self.advance(Event::Miss { seat }, seed)
    }

    fn default_move(&self, seat: Seat) -> Option<MissedStep> {
        Some(MissedStep { step: self.story.step(), counts: self.story.counts_misses(seat) })
    }

    fn describe_default(MissedStep { step, counts }: MissedStep, locale: Locale) -> String {
        tr!(locale, "missed-sympathia", step = step.id(), counts = u8::from(counts))
    }

    fn misses_left(&self, seat: Seat) -> u8 {
        self.story.misses_left(seat)
    }

    fn awaiting(&self) -> Vec<Seat> {
        self.story.awaiting()
    }

    fn step(&self) -> u32 {
        self.story.step_number()
    }

    fn has_left(&self, seat: Seat) -> bool {
        self.story.players().get(usize::from(seat)).is_some_and(|player| player.left)
    }

    fn standings(&self) -> Option<Vec<Standing>> {
        let story = &self.story;
        let standings = (0..).zip(story.players()).map(|(seat, player): (Seat, _)| Standing {
            rank: if player.won { 1 } else { 1 + story.winners().len() as u8 },
            won: player.won,
            score: player.aspects_won,
            role: (seat == story.setup().characters()).then(|| "narrator".to_owned()),
        });
        (story.step() == Step::Over).then(|| standings.collect())
    }

    fn api_fields(&self, seats: &[Seat]) -> impl Serialize {
        let story = &self.story;
        ApiFields {
            step: self.step(),
            summary: story.summary(),
            tally: story.tally(),
            secrets: self.secrets(seats),
        }
    }

    fn view(&self, viewpoint: Viewpoint<Self>) -> StoryView {
        let story = &self.story;
        let chronicle = Chronicle::read(story.setup(), viewpoint.events.iter().map(|logged| &logged.event));
        StoryView {
            setup: story.setup().clone(),
            step: self.step(),
            position: story.summary(),
            narration: story.narration(),
            players: story.players().to_vec(),
            chronicle: chronicle.inspect_err(report).unwrap_or_default(),
            secrets: self.secrets(&viewpoint.seats),
        }
    }

    fn record(&self, History { names, events, seed, .. }: History<Self>) -> impl Serialize {
        let events = events.into_iter().map(|logged| logged.event).collect();
        Record::new(self.story.setup(), names, events, seed.or(self.imported_seed).as_ref())
            .inspect_err(report)
            .ok()
    }

    fn texts(event: &mut Event) -> Vec<&mut String> {
        let Event::Play { command, .. } = event else { return Vec::new() };
        command.texts().into_iter().filter(|text| !text.is_empty()).collect()
    }

    fn strip_secrets(event: &mut Event) -> Option<Seat> {
        let Event::Play { seat, command } = event else { return None };
        command.stake().into_iter().for_each(Vec::clear);
        Some(*seat)
    }

    fn premise(options: &mut StoryOptions) -> Vec<&mut String> {
        options.title.iter_mut().chain(&mut options.text).collect()
    }

    fn blank_premise(&mut self, stand_in: &str) {
        self.story.reword_premise(stand_in, stand_in);
    }
}

fn report(refusal: &Refusal) {
    tracing::error!(%refusal, "a stored story does not replay");
}
