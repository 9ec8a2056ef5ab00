//! Sympathia at a table.

mod import;
mod options;
mod recap;
mod rivals;

use std::{ops::RangeInclusive, time::Duration};

use i18n::{Locale, tr};
use protocol::{
    AppError,
    input::Fault,
    refusal,
    sympathia::{MayWrite, Secrets, StepCommand, StoryOptions, StoryView},
    tables::{GameKind, Logged, Seat, Standing, TableKind},
};
use rules::{
    dice::Seed,
    sympathia::{Chronicle, Claim, Command, Event, Record, Refusal, Setup, Step, Story, Summary, Tally},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::rivals::Oracle;
use super::{Audience, Events, Game, History, Opening, Viewpoint, damaged, from_stored, to_json};

/// A passage can be corrected for this long, even once the next turn has ended.
pub(crate) const FRESH: Duration = Duration::from_hours(24);

#[derive(Clone, Serialize, Deserialize)]
pub struct Sympathia {
    story: Story,
    /// The seed that an imported record showed. Any other is the table's to keep.
    imported_seed: Option<Seed>,
    /// In a story that somebody is playing alone.
    oracle: Option<Oracle>,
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
    pub(crate) fn story(&self) -> &Story {
        &self.story
    }

    /// Applies an event, and then all that waits for no person: the next day, the rivals and the oracle.
    fn advance(&mut self, event: Event, seed: &Seed) -> Events<Self> {
        let (mut events, mut due) = (Vec::new(), vec![event]);
        while !due.is_empty() {
            for event in due {
                self.follow(&event, Some(seed))?;
                events.push(event);
            }
            due = match (self.story.next_date(), &self.oracle) {
                (Some(date), _) => vec![Event::Day(sky::story_day(date).map_err(|_| Refusal::BadCalendar)?)],
                (None, Some(oracle)) => oracle.next_events(&self.story, seed),
                (None, None) => Vec::new(),
            };
        }
        Ok(events)
    }

    fn follow(&mut self, event: &Event, seed: Option<&Seed>) -> Result<(), Refusal> {
        self.story.apply(event, seed)?;
        self.oracle.iter_mut().for_each(|oracle| oracle.note(event));
        Ok(())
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
    const STATE_FORMAT: u32 = 2;
    const HAS_RIVALS: bool = true;
    const HAS_WORDS: bool = true;

    type Options = StoryOptions;
    type Command = StepCommand;
    type Event = Event;
    type View = StoryView;
    type DefaultMove = MissedStep;

    fn complete(options: StoryOptions, kind: TableKind, locale: Locale) -> Result<StoryOptions, AppError> {
        options::complete(options, kind, locale)
    }

    fn seats(options: &StoryOptions) -> Result<RangeInclusive<u8>, AppError> {
        let seats = options.narrator.seats();
        options::setup(options, *seats.end())?.check()?;
        Ok(seats)
    }

    /// Casting, and then some eighteen turns, each told, answered and ruled on. Those who answer do so together.
    fn usual_waits(_: &StoryOptions, _: u8) -> u32 {
        1 + 18 * 3
    }

    fn start(options: &StoryOptions, players: u8, seed: &Seed) -> Result<Opening<Self>, AppError> {
        let story = Story::new(options::setup(options, players)?)?;
        let game = Self { story, imported_seed: None, oracle: Oracle::of(options) };
        Ok(Opening { game, order: options::seating(options, players, seed), events: Vec::new() })
    }

    fn read_command(json: &str) -> Result<StepCommand, Fault> {
        StepCommand::read(json)
    }

    fn rebuild(stored: &str, options: &StoryOptions, past: History<Self>) -> Result<Self, AppError> {
        let Beginning { story: SetUp { setup }, imported_seed } = from_stored(stored)?;
        let mut game = Self { story: Story::new(setup)?, imported_seed, oracle: Oracle::of(options) };
        for logged in &past.events {
            game.follow(&logged.event, past.seed.or(imported_seed).as_ref())?;
        }
        Ok(game)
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

    fn refers_to(StepCommand { command, .. }: &StepCommand) -> Option<u32> {
        if let Command::Correct { passage, .. } = *command { Some(passage as u32) } else { None }
    }

    fn check_reference(
        &self,
        seat: Seat,
        asked: &StepCommand,
        earlier: Option<(Event, Duration)>,
    ) -> Result<(), AppError> {
        let ((original, age), mut correction) =
            (earlier.ok_or(Refusal::NotOwnPassage)?, asked.command.clone());
        correction.tidy();
        Ok(self.story.check_correction(seat, &correction, &original, age < FRESH)?)
    }

    fn is_remark(event: &Event) -> bool {
        matches!(event, Event::Play { command: Command::Say { .. } | Command::Correct { .. }, .. })
    }

    fn is_news(event: &Event) -> bool {
        matches!(
            event,
            Event::Play { command: Command::Say { .. } | Command::Conclude { on: true }, .. }
                | Event::Return { .. }
        )
    }

    fn is_vacant(&self, seat: Seat) -> bool {
        self.has_left(seat) && self.story.step() != Step::Over
    }

    fn take_over(&mut self, seat: Seat, seed: &Seed) -> Events<Self> {
        self.advance(Event::Return { seat }, seed)
    }

    fn is_author(&self, seat: Seat) -> bool {
        !self.story.is_rival(seat) && self.story.players().get(seat).is_some_and(|player| player.is_author)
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

    fn recap(&self, events: Vec<Logged<Event>>, audience: &Audience, from: usize) -> Vec<String> {
        recap::tell(events.into_iter().map(|logged| logged.event), audience, from)
    }

    fn scores(&self) -> Vec<Option<u32>> {
        let characters = self.story.setup().characters();
        (0..)
            .zip(self.story.players())
            .map(|(seat, player)| (seat < characters).then_some(player.aspects_won))
            .collect()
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
        self.story.players().get(seat).is_some_and(|player| player.left && !player.returning)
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

    fn api_fields(&self, seats: &[Seat], is_called_off: bool) -> impl Serialize {
        let story = &self.story;
        ApiFields {
            step: self.step(),
            summary: summary(story, is_called_off),
            tally: story.tally(),
            secrets: self.secrets(seats),
        }
    }

    fn view(&self, viewpoint: Viewpoint<Self>) -> StoryView {
        let story = &self.story;
        let chronicle = Chronicle::read(story.setup(), viewpoint.events.iter().map(|logged| &logged.event));
        let may = |seat| match viewpoint.is_called_off {
            true => MayWrite::default(),
            false => MayWrite {
                say: story.may_say(seat),
                chapter: story.may_begin_chapter(seat),
                epilogue: story.may_add_epilogue(seat),
            },
        };
        StoryView {
            setup: story.setup().clone(),
            step: self.step(),
            position: summary(story, viewpoint.is_called_off),
            narration: story.narration(),
            players: story.players().to_vec(),
            may: story.setup().all_seats().map(may).collect(),
            concluded: story.is_concluded(),
            chronicle: chronicle.inspect_err(report).unwrap_or_default(),
            secrets: self.secrets(&viewpoint.seats),
        }
    }

    fn record(&self, History { names, predecessors, events, seed, .. }: History<Self>) -> impl Serialize {
        let events = events.into_iter().map(|logged| logged.event).collect();
        Record::new(self.story.setup(), names, events, seed.or(self.imported_seed).as_ref())
            .map(|record| record.with_predecessors(predecessors))
            .inspect_err(report)
            .ok()
    }

    fn texts(event: &mut Event) -> Vec<&mut String> {
        let Event::Play { command, .. } = event else { return Vec::new() };
        command.texts().into_iter().filter(|text| !text.is_empty()).collect()
    }

    fn amends(event: &Event) -> Option<u32> {
        match *event {
            Event::Play { command: Command::Correct { passage, .. }, .. } => Some(passage as u32),
            _ => None,
        }
    }

    fn latest_version(&self, event: u32) -> u32 {
        self.story.latest_version(event as usize) as u32
    }

    fn strip_secrets(event: &mut Event) -> Option<Seat> {
        let Event::Play { seat, command } = event else { return None };
        command.stake().into_iter().for_each(Vec::clear);
        Some(*seat)
    }

    fn premise(options: &mut StoryOptions) -> Vec<&mut String> {
        options.title.iter_mut().chain(&mut options.text).collect()
    }

    /// No rule reads these words, so the story goes on as it would have.
    fn blank_premise(stored: &str, stand_in: &str) -> Result<String, AppError> {
        let mut state: Value = from_stored(stored)?;
        for words in ["/story/setup/premise/title", "/story/setup/premise/text"] {
            *state.pointer_mut(words).ok_or_else(|| damaged("a premise"))? = stand_in.into();
        }
        Ok(to_json(&state))
    }
}

fn summary(story: &Story, is_called_off: bool) -> Summary {
    let summary = story.summary();
    if is_called_off { Summary { stage: Step::Over, awaiting: Vec::new(), ..summary } } else { summary }
}

fn report(refusal: &Refusal) {
    tracing::error!(%refusal, "a stored story does not replay");
}
