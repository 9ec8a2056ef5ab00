use serde::{Deserialize, Serialize};

use super::{BotLevel, GameKind, GameOptions, Seat, Slot, TableId, TableKind, TurnClock, TurnLimit, Version};
use crate::Timestamp;

named_enum! {
    pub enum Status {
        Open = "open",
        Playing = "playing",
        /// Finished, or withdrawn before the start.
        Over = "over",
    }
}

named_enum! {
    /// Why a table closed with no game played out.
    pub enum Cancellation {
        /// By its host, before the start.
        Withdrawn = "withdrawn",
        /// It was a challenge to one player, who said no.
        Declined = "declined",
        /// It waited too long for players, or its host left a live offer.
        Lapsed = "lapsed",
        /// Somebody never came to a live table that had filled.
        NoShow = "no-show",
        /// All who were playing agreed to call it off.
        Agreed = "agreed",
    }
}

named_enum! {
    /// What caused an event.
    pub enum Origin {
        Player = "player",
        Bot = "bot",
        Deadline = "deadline",
        /// The player's standing order.
        Order = "order",
        /// The only legal choice, which the player had asked to play itself.
        Forced = "forced",
    }
}

named_enum! {
    pub enum Occupant {
        Account = "account",
        Guest = "guest",
        Bot = "bot",
        /// A name at a shared device, or in an imported record.
        Named = "named",
        /// An account that has since been deleted.
        Deleted = "deleted",
    }
}

/// A table as one viewer sees it. `V` is the game's own view; lists carry none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableView<V = ()> {
    pub id: TableId,
    pub game: GameKind,
    pub options: GameOptions,
    pub kind: TableKind,
    pub status: Status,
    pub version: Version,
    pub seats: u8,
    pub turn_limit: TurnLimit,
    pub is_live: bool,
    pub public: bool,
    pub rated: bool,
    /// In the order of arrival until the start; from then on `players[seat]` has that seat.
    pub players: Vec<Player>,
    /// The viewer's seat. At one device it is the first of theirs that is awaited.
    pub you: Option<Seat>,
    pub awaiting: Vec<Seat>,
    /// The key of the invitation link, for participants until the start.
    pub invite: Option<String>,
    /// The SHA-256 of the dice seed, from the start.
    pub commitment: Option<String>,
    /// The rematch that a player has offered. Asking for a rematch joins it.
    pub rematch: Option<TableId>,
    pub is_rematch: bool,
    pub cancellation: Option<Cancellation>,
    /// When an offer lapses, or a live game to which somebody has yet to come is called off.
    pub expires_at: Option<Timestamp>,
    /// What the viewer's last missed deadline played for them, in their language, until they act again.
    pub played_for_you: Option<String>,
    pub may: May,
    pub created_at: Timestamp,
    pub started_at: Option<Timestamp>,
    pub finished_at: Option<Timestamp>,
    /// The server's time, so that a countdown does not depend on the browser's clock.
    pub now: Timestamp,
    /// The game itself, once started.
    pub play: Option<V>,
}

impl<V> TableView<V> {
    /// Whether the viewer takes part, or is challenged to.
    pub fn is_yours(&self) -> bool {
        self.players.iter().any(|player| player.yours)
    }

    pub fn awaits_you(&self) -> bool {
        self.you.is_some_and(|seat| self.awaiting.contains(&seat))
    }

    pub fn your_player(&self) -> Option<&Player> {
        self.players.get(self.you?)
    }

    /// The viewer's deadline, if they are awaited and have one.
    pub fn your_deadline(&self) -> Option<Timestamp> {
        self.your_player()?.clock?.deadline
    }

    /// Whether the game is over and counts for nobody.
    pub fn is_called_off(&self) -> bool {
        self.players.iter().all(|player| player.called_off)
    }

    /// Why the game counts for nothing for the viewer, as the message `called-off-why` takes it.
    pub fn why_called_off(&self) -> Option<&'static str> {
        match self.cancellation {
            Some(Cancellation::NoShow) => Some("no-show"),
            Some(Cancellation::Agreed) => Some("agreed"),
            _ if self.is_called_off() => Some("for-all"),
            _ => self.your_player().filter(|player| player.called_off).map(|_| "for-you"),
        }
    }

    pub fn is_withdrawn(&self) -> bool {
        self.status == Status::Over && self.started_at.is_none()
    }

    /// The seats that nobody holds or is challenged to take.
    pub fn empty_seats(&self) -> usize {
        usize::from(self.seats).saturating_sub(self.players.len())
    }

    /// Parts the table from the game's own view.
    pub fn split(self) -> (TableView, Option<V>) {
        self.replace_play(None)
    }

    /// Puts in another game view, and gives back the one that was there.
    pub fn replace_play<W>(self, play: Option<W>) -> (TableView<W>, Option<V>) {
        let table = TableView {
            id: self.id,
            game: self.game,
            options: self.options,
            kind: self.kind,
            status: self.status,
            version: self.version,
            seats: self.seats,
            turn_limit: self.turn_limit,
            is_live: self.is_live,
            public: self.public,
            rated: self.rated,
            players: self.players,
            you: self.you,
            awaiting: self.awaiting,
            invite: self.invite,
            commitment: self.commitment,
            rematch: self.rematch,
            is_rematch: self.is_rematch,
            cancellation: self.cancellation,
            expires_at: self.expires_at,
            played_for_you: self.played_for_you,
            may: self.may,
            created_at: self.created_at,
            started_at: self.started_at,
            finished_at: self.finished_at,
            now: self.now,
            play,
        };
        (table, self.play)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Player {
    pub slot: u8,
    pub seat: Option<usize>,
    pub occupant: Occupant,
    /// A bot goes by its level or by `rival`, a guest by their nickname or `guest`, and a deleted account by `anonymous`. No two players of a
    /// table have the same name: later namesakes are numbered, as in `guest 2`.
    pub name: String,
    /// That number, where the name ends in one.
    pub namesake: Option<u8>,
    pub bot: Option<BotLevel>,
    /// The viewer controls this player.
    pub yours: bool,
    /// Challenged, and yet to accept.
    pub challenged: bool,
    /// Has resigned or left the game.
    pub left: bool,
    /// Present while the player is awaited.
    pub clock: Option<TurnClock>,
    /// With a time bank, the seconds that their next turn will start with. Null while they are awaited.
    pub banked: Option<u32>,
    pub holiday_until: Option<Timestamp>,
    /// Has not been at this live table since it filled. No clock runs until everybody has.
    pub yet_to_come: bool,
    /// After a missed deadline, until the player acts again: how many more give up the seat.
    pub misses_left: Option<u8>,
    /// Present once the game is over.
    pub standing: Option<Standing>,
    /// The game counts for nothing for this player, whatever their standing: they never took a turn, or no two did.
    pub called_off: bool,
}

impl Player {
    pub const HOST: Slot = 0;

    pub fn is_host(&self) -> bool {
        self.slot == Self::HOST
    }

    pub fn has_won(&self) -> bool {
        !self.called_off && self.standing.as_ref().is_some_and(|standing| standing.won)
    }
}

/// How a game ended for one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Standing {
    /// From 1. Seats that tie share a rank.
    pub rank: u8,
    pub won: bool,
    /// Cards taken, or aspects won.
    pub score: u32,
    /// The starting planet, or `narrator`.
    pub role: Option<String>,
}

/// Where the rematch of a finished table stands. Its players are those of the finished table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RematchOffer {
    pub status: Status,
    pub cancellation: Option<Cancellation>,
    /// None if that account has been deleted.
    pub offered_by: Option<Player>,
    pub yet_to_answer: Vec<Player>,
    pub declined: Vec<Player>,
}

/// What the viewer may do with the table now. A visitor may `join` once signed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct May {
    /// Take an empty seat, or accept a challenge.
    pub join: bool,
    pub decline: bool,
    pub leave: bool,
    pub withdraw: bool,
    pub add_bot: bool,
    /// Start with those present.
    pub start: bool,
    pub resign: bool,
    pub rematch: bool,
    /// Read and write the chat, and keep notes.
    pub chat: bool,
}

/// An event of a game, with what the table knows about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Logged<E> {
    pub event: E,
    pub origin: Origin,
    pub at: Timestamp,
}
