//! The seam between the platform and a game. A new game is one [`Game`], and its arms in `list`.

mod astralida;
mod erased;
mod list;
mod sympathia;

use std::{ops::RangeInclusive, time::Duration};

pub use astralida::{Astralida, AstralidaTables, SeenAstralida};
pub(crate) use astralida::{Fork, refused as refused_turn};
pub(crate) use erased::{AnyGame, AnyRules, Earlier, Progress, StoredEvent, damaged, from_stored, to_json};
use i18n::Locale;
pub(crate) use list::{Imported, first_in_play, imported, predecessors, rules_of};
use protocol::{
    AppError,
    input::{self, Fault},
    refusal,
    tables::{BotLevel, GameKind, Logged, Seat, Slot, Standing, TableKind},
};
use rules::dice::Seed;
use serde::{Serialize, de::DeserializeOwned};
pub(crate) use sympathia::FRESH;
pub use sympathia::Sympathia;

use crate::Seeds;

/// A game in progress, secrets included. The platform stores it after every change, so whatever
/// grows without bound belongs in the events instead.
///
/// Every change is made to a copy, which is dropped if the change is refused.
pub trait Game: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    const KIND: GameKind;
    /// The version of the stored form of the events.
    const EVENT_FORMAT: u32 = 1;
    /// The version of the stored state. Raise it with any change to its fields: [`Game::rebuild`] does the rest.
    const STATE_FORMAT: u32 = 1;
    const HAS_BOTS: bool = false;
    /// Whether somebody can play it alone, against rivals whom [`Game::apply`] plays. The person has the first slot.
    const HAS_RIVALS: bool = false;
    const HAS_RATINGS: bool = false;
    /// Whether its options and commands carry players' words, which then count against their allowance.
    const HAS_WORDS: bool = false;
    /// Whether [`Game::recap`] must be given every event from the first.
    const RECAP_NEEDS_PAST: bool = false;
    /// Those of [`Game::api_fields`] that are null, rather than absent, until the start.
    const API_FIELDS_BEFORE_START: &[&str] = &[];

    /// Chosen when the table is made. The JSON API takes them beside `game` and `seats`.
    type Options: Serialize + DeserializeOwned;
    /// What a player submits: the whole body of `POST /api/v1/tables/{id}/commands`.
    type Command: Clone + DeserializeOwned + Send + Sync;
    type Event: Serialize + DeserializeOwned + Send;
    /// All that a page shows to one viewer.
    type View: Serialize;
    /// Enough to tell a player what a missed deadline played for them.
    type DefaultMove: Serialize + DeserializeOwned;

    /// Fills in what the host left out, in the host's language.
    fn complete(
        options: Self::Options,
        _kind: TableKind,
        _locale: Locale,
    ) -> Result<Self::Options, AppError> {
        Ok(options)
    }

    /// Checks the options, and says how many seats they allow.
    fn seats(options: &Self::Options) -> Result<RangeInclusive<u8>, AppError>;

    /// How many times such a game usually waits for one of its people.
    fn usual_waits(options: &Self::Options, people: u8) -> u32;

    /// Whether somebody chooses what is otherwise left to chance. Such a table cannot be rated.
    fn is_arranged(options: &Self::Options) -> bool {
        Self::chooses_seed(options)
    }

    /// Whether the options ask for a seed that is chosen rather than drawn.
    fn chooses_seed(_options: &Self::Options) -> bool {
        false
    }

    /// `people` says of each player, in their order of arrival, whether it is a person. It may take a while.
    fn choose_seed(_options: &Self::Options, _people: &[bool], seeds: &Seeds) -> Result<Seed, AppError> {
        Ok(seeds.draw())
    }

    /// Sets the game up. There is no data for each player: a game that needs some asks in its first step.
    fn start(options: &Self::Options, players: u8, seed: &Seed) -> Result<Opening<Self>, AppError>;

    /// Reads a command from the API, refusing any key that it does not have.
    fn read_command(json: &str) -> Result<Self::Command, Fault> {
        input::read(json.as_bytes())
    }

    /// Makes the state again from its events. Of the `stored` one, of any version, it reads only the set-up.
    fn rebuild(stored: &str, options: &Self::Options, past: History<Self>) -> Result<Self, AppError>;

    /// A game that changes its events reads the older formats here.
    fn read_event(format: u32, json: &str) -> Result<Self::Event, AppError> {
        if format == Self::EVENT_FORMAT {
            from_stored(json)
        } else {
            Err(damaged("an event of another format"))
        }
    }

    /// Takes a command from any seat, awaited or not, even after the end: the game decides.
    fn apply(&mut self, seat: Seat, command: Self::Command, seed: &Seed) -> Events<Self>;

    /// The number of an earlier event that a command is about.
    fn refers_to(_command: &Self::Command) -> Option<u32> {
        None
    }

    /// Comes before [`Game::apply`] for such a command. It is given that event and its age, unless the event is
    /// hidden or does not exist.
    fn check_reference(
        &self,
        _seat: Seat,
        _command: &Self::Command,
        _earlier: Option<(Self::Event, Duration)>,
    ) -> Result<(), AppError> {
        Ok(())
    }

    /// Whether an event is only words, which leave the game and its clocks as they were.
    fn is_remark(_event: &Self::Event) -> bool {
        false
    }

    /// Whether the other players should hear of an event, though it makes it nobody's turn.
    fn is_news(_event: &Self::Event) -> bool {
        false
    }

    fn resign(&mut self, seat: Seat, seed: &Seed) -> Events<Self>;

    /// Whether a newcomer could take this seat, which has been given up.
    fn is_vacant(&self, _seat: Seat) -> bool {
        false
    }

    /// Gives a vacant seat to a newcomer.
    fn take_over(&mut self, _seat: Seat, _seed: &Seed) -> Events<Self> {
        Err(refusal!(Conflict, "seat-taken"))
    }

    /// Whether the seat's present player has put words into the game.
    fn is_author(&self, _seat: Seat) -> bool {
        false
    }

    /// Plays the default for an awaited seat, or gives the seat up if the rules say so.
    fn miss_deadline(&mut self, seat: Seat, seed: &Seed) -> Events<Self>;

    /// What [`Game::miss_deadline`] would play now for this awaited seat.
    fn default_move(&self, seat: Seat) -> Option<Self::DefaultMove>;

    /// A sentence or two, addressed to the player.
    fn describe_default(played: Self::DefaultMove, locale: Locale) -> String;

    /// Checks a standing order, in JSON, that a seat leaves for its next turn.
    fn check_order(&self, _seat: Seat, _order: &str) -> Result<(), AppError> {
        Err(refusal!(Invalid, "other-game"))
    }

    /// What meets that order, now that the seat is awaited.
    fn ordered_command(&self, _order: &str) -> Option<Self::Command> {
        None
    }

    /// The awaited seat's only choice, if it has no other.
    fn forced_command(&self) -> Option<Self::Command> {
        None
    }

    /// What has happened, in sentences that hold no secret. The first of the events has the number `from`.
    fn recap(&self, events: Vec<Logged<Self::Event>>, audience: &Audience, from: usize) -> Vec<String>;

    /// By seat. One that cannot score has none.
    fn scores(&self) -> Vec<Option<u32>>;

    /// How many more missed deadlines in a row give up the seat.
    fn misses_left(&self, seat: Seat) -> u8;

    /// The seat that now stands worst of those still playing, in a game that bots could otherwise play on alone.
    fn last_placed(&self) -> Option<Seat> {
        None
    }

    /// How each seat stands now. A game that has bots has tournaments, and must say.
    fn tallies(&self) -> Vec<Tally> {
        Vec::new()
    }

    /// The round in play and the number of rounds, in a game that has a set length.
    fn rounds(&self) -> Option<(u32, u32)> {
        None
    }

    /// The seats on which the game waits. Each has a clock of its own.
    fn awaiting(&self) -> Vec<Seat>;

    /// Names what is being waited for. A seat's clock runs on for as long as this stays the same.
    fn step(&self) -> u32;

    fn has_left(&self, seat: Seat) -> bool;

    /// One for each seat, once the game is over.
    fn standings(&self) -> Option<Vec<Standing>>;

    /// What joins the common fields of the JSON API's view: a small object, made from no history.
    fn api_fields(&self, seats: &[Seat], is_called_off: bool) -> impl Serialize;

    fn view(&self, viewpoint: Viewpoint<Self>) -> Self::View;

    /// The record so far, as `astralida replay` reads it.
    fn record(&self, history: History<Self>) -> impl Serialize;

    /// What a record of this game is recognised by, if advice on it would help a player while it runs.
    fn fingerprint(&self) -> Option<String> {
        None
    }

    /// What an event from this state adds to its player's collection.
    fn award(&self, _event: &Self::Event) -> Option<Award> {
        None
    }

    /// Whether [`Game::award`] can give anything in this game.
    fn gives_awards(&self) -> bool {
        false
    }

    /// A bot's choice for the seat. It may take a while, and never sees the dice seed.
    fn bot_command(&self, _seat: Seat, _level: BotLevel, _entropy: u64) -> Option<Self::Command> {
        None
    }

    /// Plays a bot's choice. Its random choices are drawn from the seed, one way, so the same choices give the same game.
    fn play_bot(&mut self, seat: Seat, level: BotLevel, seed: &Seed) -> Events<Self> {
        let entropy = seed.draws("bot", self.step(), seat).below(u32::MAX);
        let command = self.bot_command(seat, level, entropy.into());
        self.apply(seat, command.ok_or_else(|| refusal!(Invalid, "no-bots"))?, seed)
    }

    /// All the words that a player put into an event, for blanking them once hidden.
    fn texts(_event: &mut Self::Event) -> Vec<&mut String> {
        Vec::new()
    }

    /// The earlier event of which this one is a new version. All versions are reported and hidden together.
    fn amends(_event: &Self::Event) -> Option<u32> {
        None
    }

    /// The event that holds this one's words now.
    fn latest_version(&self, event: u32) -> u32 {
        event
    }

    /// Takes out of an event the words that were ever a secret, and names its writer. A report shows the rest.
    fn strip_secrets(_event: &mut Self::Event) -> Option<Seat> {
        None
    }

    /// The words that the host put into the options.
    fn premise(_options: &mut Self::Options) -> Vec<&mut String> {
        Vec::new()
    }

    /// Replaces those words wherever a stored state, of any version, has a copy of them.
    fn blank_premise(stored: &str, _stand_in: &str) -> Result<String, AppError> {
        Ok(stored.to_owned())
    }
}

/// What a change adds to the record, or why it is refused.
pub type Events<G> = Result<Vec<<G as Game>::Event>, AppError>;

pub struct Opening<G: Game> {
    pub game: G,
    /// Who takes each seat, as an index into the players in their order of arrival. The host is 0.
    pub order: Vec<Slot>,
    pub events: Vec<G::Event>,
}

/// One viewer's standpoint.
pub struct Viewpoint<G: Game> {
    /// The seats that the viewer controls: none for a spectator, several at one device.
    pub seats: Vec<Seat>,
    pub events: Vec<Logged<G::Event>>,
    /// What the viewer has collected, if this table can add to it.
    pub collection: Option<Vec<String>>,
    /// The table has closed, though by its rules the game goes on. It is to be shown awaiting nobody.
    pub is_called_off: bool,
}

/// For whom a recap is.
pub struct Audience {
    /// The number of the first event that they have not seen.
    pub first: usize,
    /// Theirs, if they play. They have seen all that came before their own last act.
    pub seat: Option<Seat>,
    /// By seat.
    pub names: Vec<String>,
    pub locale: Locale,
}

/// All that a record is made from.
pub struct History<G: Game> {
    /// By seat.
    pub names: Vec<String>,
    /// Those whose seats newcomers took, in that order.
    pub predecessors: Vec<(Seat, String)>,
    pub events: Vec<Logged<G::Event>>,
    /// Only its commitment may go into a record until the game is over. An imported game has none.
    pub seed: Option<Seed>,
    /// Other games have the same seed, so not even the end of this one may show it.
    pub is_seed_secret: bool,
}

#[derive(Clone)]
pub struct Award {
    pub seat: Seat,
    pub item: String,
    pub round: u32,
}

/// How one seat stands.
#[derive(Clone)]
pub struct Tally {
    /// What the deal gave it.
    pub role: String,
    pub rank: u8,
    pub score: u32,
    /// What decides between equal scores.
    pub reserve: u32,
    pub has_left: bool,
}
