//! A [`Game`] with its types erased, so that the platform is written once.

use std::{any::Any, marker::PhantomData, ops::RangeInclusive, sync::Arc, time::Duration};

use i18n::Locale;
use protocol::{
    AppError, Timestamp, refusal,
    tables::{BotLevel, GameOptions, Logged, Origin, Seat, Slot, Standing, TableKind},
};
use rules::{
    dice::Seed,
    record::{Dated, Played},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Audience, Award, Events, Game, History, Tally, Viewpoint};
use crate::Seeds;

/// What stands in for a text that the operator has hidden.
const HIDDEN_TEXT: &str = "[…]";

/// What is known of a game before any table plays it.
pub(crate) trait AnyRules: Sync {
    fn event_format(&self) -> u32;
    fn state_format(&self) -> u32;
    fn has_bots(&self) -> bool;
    fn has_rivals(&self) -> bool;
    fn has_ratings(&self) -> bool;
    fn has_words(&self) -> bool;
    fn recap_needs_past(&self) -> bool;
    fn usual_waits(&self, options: &GameOptions, people: u8) -> Result<u32, AppError>;
    fn api_fields_before_start(&self) -> String;
    fn complete(
        &self,
        options: &GameOptions,
        kind: TableKind,
        locale: Locale,
    ) -> Result<GameOptions, AppError>;
    fn seats(&self, options: &GameOptions) -> Result<RangeInclusive<u8>, AppError>;
    fn is_arranged(&self, options: &GameOptions) -> Result<bool, AppError>;
    fn chooses_seed(&self, options: &GameOptions) -> Result<bool, AppError>;
    fn choose_seed(&self, options: &GameOptions, people: &[bool], seeds: &Seeds) -> Result<Seed, AppError>;
    fn start(&self, options: &GameOptions, players: u8, seed: &Seed) -> Result<Start, AppError>;
    fn load(&self, state: &str) -> Result<Arc<dyn AnyGame>, AppError>;
    fn rebuild(
        &self,
        state: &str,
        options: &GameOptions,
        events: &[StoredEvent],
        seed: Option<Seed>,
    ) -> Result<Arc<dyn AnyGame>, AppError>;
    fn refers_to(&self, command: &str) -> Option<u32>;
    fn amends(&self, event: &str) -> Option<u32>;
    /// Who wrote in an event, and what of it is for everybody. None if there is nothing.
    fn public_text(&self, event: &str) -> Result<Option<(Seat, String)>, AppError>;
    /// None if the host wrote none, or it has been hidden.
    fn premise(&self, options: &GameOptions) -> Result<Option<String>, AppError>;
    fn options_without_premise(&self, options: &GameOptions) -> Result<GameOptions, AppError>;
    fn state_without_premise(&self, state: &str) -> Result<String, AppError>;
    fn describe_default(&self, played: &str, locale: Locale) -> Option<String>;
}

/// A game in progress. It never changes: each step gives a new one.
pub(crate) trait AnyGame: Any + Send + Sync {
    fn store(&self) -> String;
    fn command(
        &self,
        seat: Seat,
        json: &str,
        earlier: Option<&Earlier>,
        seed: &Seed,
    ) -> Result<Progress, AppError>;
    fn resign(&self, seat: Seat, seed: &Seed) -> Result<Progress, AppError>;
    fn miss_deadline(&self, seat: Seat, seed: &Seed) -> Result<Progress, AppError>;
    fn take_over(&self, seat: Seat, seed: &Seed) -> Result<Progress, AppError>;
    fn is_vacant(&self, seat: Seat) -> bool;
    fn is_author(&self, seat: Seat) -> bool;
    fn latest_version(&self, event: u32) -> u32;
    fn bot_turn(&self, seat: Seat, level: BotLevel, seed: &Seed) -> Result<Progress, AppError>;
    fn default_move(&self, seat: Seat) -> Option<String>;
    fn check_order(&self, seat: Seat, order: &str) -> Result<(), AppError>;
    fn play_order(&self, seat: Seat, order: &str, seed: &Seed) -> Result<Option<Progress>, AppError>;
    fn play_forced(&self, seat: Seat, seed: &Seed) -> Result<Option<Progress>, AppError>;
    fn recap(
        &self,
        events: &[StoredEvent],
        audience: &Audience,
        from: usize,
    ) -> Result<Vec<String>, AppError>;
    fn scores(&self) -> Vec<Option<u32>>;
    fn misses_left(&self, seat: Seat) -> u8;
    fn last_placed(&self) -> Option<Seat>;
    fn tallies(&self) -> Vec<Tally>;
    fn rounds(&self) -> Option<(u32, u32)>;
    fn awaiting(&self) -> Vec<Seat>;
    fn step(&self) -> u32;
    fn fingerprint(&self) -> Option<String>;
    fn gives_awards(&self) -> bool;
    fn has_left(&self, seat: Seat) -> bool;
    fn standings(&self) -> Option<Vec<Standing>>;
    fn api_fields(&self, seats: &[Seat], is_called_off: bool) -> String;
    fn view(
        &self,
        seats: Vec<Seat>,
        events: &[StoredEvent],
        collection: Option<Vec<String>>,
        is_called_off: bool,
    ) -> Result<String, AppError>;
    fn record(
        &self,
        names: Vec<String>,
        predecessors: Vec<(Seat, String)>,
        events: &[StoredEvent],
        seed: Option<Seed>,
        is_seed_secret: bool,
        played: Option<Played>,
    ) -> Result<String, AppError>;
}

#[derive(Deserialize)]
pub(crate) struct StoredEvent {
    format: u32,
    origin: Origin,
    at: Timestamp,
    /// 1 if an operator has hidden its words.
    hidden: u8,
    body: String,
}

impl StoredEvent {
    /// As it was played.
    fn read<G: Game>(&self) -> Result<Logged<G::Event>, AppError> {
        Ok(Logged { event: G::read_event(self.format, &self.body)?, origin: self.origin, at: self.at })
    }

    /// As they may be shown.
    pub fn read_all<G: Game>(events: &[Self]) -> Result<Vec<Logged<G::Event>>, AppError> {
        let read = |stored: &Self| {
            let mut logged = stored.read::<G>()?;
            if stored.hidden != 0 {
                G::texts(&mut logged.event).into_iter().for_each(|text| HIDDEN_TEXT.clone_into(text));
            }
            Ok(logged)
        };
        events.iter().map(read).collect()
    }
}

/// The event that a command is about.
pub(crate) struct Earlier {
    event: StoredEvent,
    age: Duration,
}

impl Earlier {
    /// None if it is hidden.
    pub fn new(event: StoredEvent, now: Timestamp) -> Option<Self> {
        (event.hidden == 0).then(|| Self { age: now.since(event.at), event })
    }
}

pub(crate) struct Start {
    pub progress: Progress,
    pub order: Vec<Slot>,
}

/// A game's next state, and the events that lead to it.
#[derive(Clone)]
pub(crate) struct Progress {
    pub game: Arc<dyn AnyGame>,
    pub events: Vec<(String, Option<Award>)>,
    pub is_remark: bool,
    pub is_news: bool,
}

impl Progress {
    /// Lets `change` work on a copy of the game.
    pub fn of<G: Game>(game: &G, change: impl FnOnce(&mut G) -> Events<G>) -> Result<Self, AppError> {
        let mut next = game.clone();
        let events = change(&mut next)?;
        let (is_remark, is_news) = (events.first().is_some_and(G::is_remark), events.iter().any(G::is_news));
        // An award belongs to the round in which it was won, which the change may have ended.
        let events = events.iter().map(|event| (to_json(event), game.award(event))).collect();
        Ok(Self { game: Arc::new(next), events, is_remark, is_news })
    }

    pub fn of_command<G: Game>(
        game: &G,
        seat: Seat,
        command: G::Command,
        earlier: Option<&Earlier>,
        seed: &Seed,
    ) -> Result<Self, AppError> {
        if G::refers_to(&command).is_some() {
            let read =
                |earlier: &Earlier| earlier.event.read::<G>().map(|logged| (logged.event, earlier.age));
            game.check_reference(seat, &command, earlier.map(read).transpose()?)?;
        }
        Self::of(game, |game| game.apply(seat, command, seed))
    }

    /// A game that has just been set up.
    pub fn opening<G: Game>(game: G, events: &[G::Event]) -> Self {
        let events = events.iter().map(|event| (to_json(event), None)).collect();
        Self { game: Arc::new(game), events, is_remark: false, is_news: false }
    }
}

impl dyn AnyGame {
    pub fn as_game<G: Game>(&self) -> Result<&G, AppError> {
        (self as &dyn Any).downcast_ref().ok_or_else(|| refusal!(Invalid, "other-game"))
    }
}

struct RulesOf<G>(PhantomData<G>);

pub(super) fn rules<G: Game>() -> &'static dyn AnyRules {
    &RulesOf::<G>(PhantomData)
}

impl<G: Game> AnyRules for RulesOf<G> {
    fn event_format(&self) -> u32 {
        G::EVENT_FORMAT
    }

    fn state_format(&self) -> u32 {
        G::STATE_FORMAT
    }

    fn has_bots(&self) -> bool {
        G::HAS_BOTS
    }

    fn has_rivals(&self) -> bool {
        G::HAS_RIVALS
    }

    fn has_ratings(&self) -> bool {
        G::HAS_RATINGS
    }

    fn has_words(&self) -> bool {
        G::HAS_WORDS
    }

    fn recap_needs_past(&self) -> bool {
        G::RECAP_NEEDS_PAST
    }

    fn usual_waits(&self, options: &GameOptions, people: u8) -> Result<u32, AppError> {
        Ok(G::usual_waits(&options.read()?, people))
    }

    fn api_fields_before_start(&self) -> String {
        to_json(&Value::from_iter(G::API_FIELDS_BEFORE_START.iter().map(|&name| (name, Value::Null))))
    }

    fn complete(
        &self,
        options: &GameOptions,
        kind: TableKind,
        locale: Locale,
    ) -> Result<GameOptions, AppError> {
        Ok(GameOptions::of(&G::complete(options.read_request()?, kind, locale)?))
    }

    fn seats(&self, options: &GameOptions) -> Result<RangeInclusive<u8>, AppError> {
        G::seats(&options.read()?)
    }

    fn is_arranged(&self, options: &GameOptions) -> Result<bool, AppError> {
        Ok(G::is_arranged(&options.read()?))
    }

    fn chooses_seed(&self, options: &GameOptions) -> Result<bool, AppError> {
        Ok(G::chooses_seed(&options.read()?))
    }

    fn choose_seed(&self, options: &GameOptions, people: &[bool], seeds: &Seeds) -> Result<Seed, AppError> {
        G::choose_seed(&options.read()?, people, seeds)
    }

    fn start(&self, options: &GameOptions, players: u8, seed: &Seed) -> Result<Start, AppError> {
        let opening = G::start(&options.read()?, players, seed)?;
        Ok(Start { progress: Progress::opening(opening.game, &opening.events), order: opening.order })
    }

    fn load(&self, state: &str) -> Result<Arc<dyn AnyGame>, AppError> {
        Ok(Arc::new(from_stored::<G>(state)?))
    }

    fn rebuild(
        &self,
        state: &str,
        options: &GameOptions,
        events: &[StoredEvent],
        seed: Option<Seed>,
    ) -> Result<Arc<dyn AnyGame>, AppError> {
        let events = events.iter().map(StoredEvent::read::<G>).collect::<Result<_, _>>()?;
        let past =
            History { names: Vec::new(), predecessors: Vec::new(), events, seed, is_seed_secret: true };
        Ok(Arc::new(G::rebuild(state, &options.read()?, past)?))
    }

    fn amends(&self, event: &str) -> Option<u32> {
        G::amends(&from_stored(event).ok()?)
    }

    fn refers_to(&self, command: &str) -> Option<u32> {
        G::refers_to(&G::read_command(command).ok()?)
    }

    fn public_text(&self, event: &str) -> Result<Option<(Seat, String)>, AppError> {
        let mut event: G::Event = from_stored(event)?;
        let writer = G::strip_secrets(&mut event);
        Ok(writer.zip(joined(G::texts(&mut event))))
    }

    fn premise(&self, options: &GameOptions) -> Result<Option<String>, AppError> {
        let mut options: G::Options = options.read()?;
        let texts = G::premise(&mut options);
        Ok(if texts.iter().all(|text| text.as_str() == HIDDEN_TEXT) { None } else { joined(texts) })
    }

    fn options_without_premise(&self, options: &GameOptions) -> Result<GameOptions, AppError> {
        let mut options: G::Options = options.read()?;
        G::premise(&mut options).into_iter().for_each(|text| HIDDEN_TEXT.clone_into(text));
        Ok(GameOptions::of(&options))
    }

    fn state_without_premise(&self, state: &str) -> Result<String, AppError> {
        G::blank_premise(state, HIDDEN_TEXT)
    }

    fn describe_default(&self, played: &str, locale: Locale) -> Option<String> {
        Some(G::describe_default(from_stored(played).ok()?, locale))
    }
}

impl<G: Game> AnyGame for G {
    fn store(&self) -> String {
        to_json(self)
    }

    fn command(
        &self,
        seat: Seat,
        json: &str,
        earlier: Option<&Earlier>,
        seed: &Seed,
    ) -> Result<Progress, AppError> {
        let command = G::read_command(json)
            .map_err(|fault| fault.refused_as(|cause| refusal!(Invalid, "bad-command", cause = cause)))?;
        Progress::of_command(self, seat, command, earlier, seed)
    }

    fn take_over(&self, seat: Seat, seed: &Seed) -> Result<Progress, AppError> {
        Progress::of(self, |game| Game::take_over(game, seat, seed))
    }

    fn is_vacant(&self, seat: Seat) -> bool {
        Game::is_vacant(self, seat)
    }

    fn latest_version(&self, event: u32) -> u32 {
        Game::latest_version(self, event)
    }

    fn is_author(&self, seat: Seat) -> bool {
        Game::is_author(self, seat)
    }

    fn resign(&self, seat: Seat, seed: &Seed) -> Result<Progress, AppError> {
        Progress::of(self, |game| Game::resign(game, seat, seed))
    }

    fn miss_deadline(&self, seat: Seat, seed: &Seed) -> Result<Progress, AppError> {
        Progress::of(self, |game| Game::miss_deadline(game, seat, seed))
    }

    fn bot_turn(&self, seat: Seat, level: BotLevel, seed: &Seed) -> Result<Progress, AppError> {
        Progress::of(self, |game| game.play_bot(seat, level, seed))
    }

    fn default_move(&self, seat: Seat) -> Option<String> {
        Game::default_move(self, seat).as_ref().map(to_json)
    }

    fn check_order(&self, seat: Seat, order: &str) -> Result<(), AppError> {
        Game::check_order(self, seat, order)
    }

    fn play_order(&self, seat: Seat, order: &str, seed: &Seed) -> Result<Option<Progress>, AppError> {
        self.ordered_command(order)
            .map(|command| Progress::of_command(self, seat, command, None, seed))
            .transpose()
    }

    fn play_forced(&self, seat: Seat, seed: &Seed) -> Result<Option<Progress>, AppError> {
        self.forced_command().map(|command| Progress::of_command(self, seat, command, None, seed)).transpose()
    }

    fn recap(
        &self,
        events: &[StoredEvent],
        audience: &Audience,
        from: usize,
    ) -> Result<Vec<String>, AppError> {
        Ok(Game::recap(self, StoredEvent::read_all::<G>(events)?, audience, from))
    }

    fn scores(&self) -> Vec<Option<u32>> {
        Game::scores(self)
    }

    fn misses_left(&self, seat: Seat) -> u8 {
        Game::misses_left(self, seat)
    }

    fn last_placed(&self) -> Option<Seat> {
        Game::last_placed(self)
    }

    fn tallies(&self) -> Vec<Tally> {
        Game::tallies(self)
    }

    fn rounds(&self) -> Option<(u32, u32)> {
        Game::rounds(self)
    }

    fn awaiting(&self) -> Vec<Seat> {
        Game::awaiting(self)
    }

    fn step(&self) -> u32 {
        Game::step(self)
    }

    fn fingerprint(&self) -> Option<String> {
        Game::fingerprint(self)
    }

    fn gives_awards(&self) -> bool {
        Game::gives_awards(self)
    }

    fn has_left(&self, seat: Seat) -> bool {
        Game::has_left(self, seat)
    }

    fn standings(&self) -> Option<Vec<Standing>> {
        Game::standings(self)
    }

    fn api_fields(&self, seats: &[Seat], is_called_off: bool) -> String {
        to_json(&Game::api_fields(self, seats, is_called_off))
    }

    fn view(
        &self,
        seats: Vec<Seat>,
        events: &[StoredEvent],
        collection: Option<Vec<String>>,
        is_called_off: bool,
    ) -> Result<String, AppError> {
        let events = StoredEvent::read_all::<G>(events)?;
        Ok(to_json(&Game::view(self, Viewpoint { seats, events, collection, is_called_off })))
    }

    fn record(
        &self,
        names: Vec<String>,
        predecessors: Vec<(Seat, String)>,
        events: &[StoredEvent],
        seed: Option<Seed>,
        is_seed_secret: bool,
        played: Option<Played>,
    ) -> Result<String, AppError> {
        let events = StoredEvent::read_all::<G>(events)?;
        let record = Game::record(self, History { names, predecessors, events, seed, is_seed_secret });
        Ok(to_json(&Dated { record, played }))
    }
}

/// A line for each text, if there are any.
fn joined(texts: Vec<&mut String>) -> Option<String> {
    (!texts.is_empty()).then(|| Vec::from_iter(texts.iter().map(|text| text.as_str())).join("\n"))
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a game is plain data")
}

pub(crate) fn from_stored<T: DeserializeOwned>(json: &str) -> Result<T, AppError> {
    // The cause would quote the stored text, which may be secret.
    serde_json::from_str(json).map_err(|cause| damaged(&format!("JSON, at byte {}", cause.column())))
}

/// Reports stored data that this version cannot read.
pub(crate) fn damaged(what: &str) -> AppError {
    tracing::error!(what, "a stored table cannot be read");
    refusal!(Internal, "internal")
}
