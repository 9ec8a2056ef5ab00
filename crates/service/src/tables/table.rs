//! A table as the service holds it, secrets included.

use std::{ops::Range, sync::Arc};

use jiff::civil::Date;
use protocol::{
    AccountId, Timestamp, Viewer,
    preferences::Preferences,
    refusal,
    tables::{
        Absence, BotLevel, Cancellation, GameKind, GameOptions, NewTable, Occupant, Seat, Standing, Status,
        TableId, TableKind, TimeBank, TurnLimit, Version,
    },
    tournaments::Fixture,
    webhooks::WebhookFormat,
};
use rules::dice::Seed;
use subtle::ConstantTimeEq;

use super::{clocks::Clocks, orders::StandingOrder, pace::Pace};
use crate::{
    Result,
    games::{AnyGame, AnyRules, rules_of},
};

/// Cheap to copy: a move replaces only the game and the clocks.
#[derive(Clone)]
pub(super) struct Table {
    pub id: TableId,
    pub terms: Arc<Terms>,
    pub roster: Arc<Roster>,
    pub revision: i64,
    pub version: Version,
    pub event_count: u32,
    /// One bit for each seat that has taken a turn of its own.
    pub played: i64,
    pub game: Option<Arc<dyn AnyGame>>,
    pub clocks: Clocks,
    pub orders: Vec<StandingOrder>,
    /// Of the hook to which its news is posted, while that is on. No change writes it.
    pub webhook: Option<WebhookFormat>,
}

/// What is fixed when the table is made.
pub(super) struct Terms {
    pub game: GameKind,
    pub kind: TableKind,
    pub options: GameOptions,
    pub turn_limit: TurnLimit,
    pub bank: Option<TimeBank>,
    /// The time zone in whose weekends the clocks stand still.
    pub weekends_off: Option<String>,
    pub public: bool,
    pub rated: bool,
    pub invite: String,
    pub seed: Seed,
    /// The day whose game this is. All its tables have the same seed.
    pub day: Option<Date>,
    pub fixture: Option<Fixture>,
    pub created_at: Timestamp,
    pub rematch_of: Option<TableId>,
}

/// What changes only as people come and go, at the start and at the end.
#[derive(Clone)]
pub(super) struct Roster {
    pub status: Status,
    pub seats: u8,
    /// In the order of arrival, the host first.
    pub participants: Vec<Participant>,
    pub started_at: Option<Timestamp>,
    pub finished_at: Option<Timestamp>,
    pub cancellation: Option<Cancellation>,
    pub rematch: Option<TableId>,
    pub offer: Option<Offer>,
    /// In the order in which their seats were taken.
    pub predecessors: Vec<Predecessor>,
    /// Since when all its authors have agreed that anybody may read it.
    pub shown_at: Option<Timestamp>,
}

/// Seats that were given up are open to newcomers.
#[derive(Clone)]
pub(super) struct Offer {
    pub key: String,
    pub listed: bool,
}

/// Somebody whose seat a newcomer has taken.
#[derive(Clone)]
pub(super) struct Predecessor {
    pub holder: Holder,
    pub seat: Seat,
    /// The number of the event by which the newcomer took it.
    pub until: u32,
    pub is_author: bool,
    pub agrees_to_show: bool,
}

#[derive(Clone)]
pub(super) struct Participant {
    pub holder: Holder,
    pub seat: Option<Seat>,
    pub challenged: bool,
    pub standing: Option<Standing>,
    /// The game counts for nothing for them.
    pub called_off: bool,
    /// The table is left out of their lists until it ends.
    pub put_aside: bool,
    /// Earliest first.
    pub holidays: Vec<Absence>,
    pub preferences: Preferences,
    /// The last message from before a newcomer's time.
    pub chat_after: u32,
    pub agrees_to_show: bool,
}

#[derive(Clone)]
pub(super) enum Holder {
    Account {
        id: AccountId,
        name: String,
        is_guest: bool,
    },
    Bot(BotLevel),
    /// The game itself plays this seat.
    Rival,
    /// A person whose part `account` enters.
    Named {
        account: AccountId,
        name: String,
    },
    Deleted,
}

impl From<&Viewer> for Holder {
    fn from(viewer: &Viewer) -> Self {
        Self::Account { id: viewer.id, name: viewer.name.clone(), is_guest: viewer.is_guest }
    }
}

impl Roster {
    pub fn all_seats(&self) -> Range<Seat> {
        0..self.seats.into()
    }
}

impl Participant {
    pub fn new(holder: Holder) -> Self {
        Self {
            holder,
            seat: None,
            challenged: false,
            standing: None,
            called_off: false,
            put_aside: false,
            holidays: Vec::new(),
            preferences: Preferences::default(),
            chat_after: 0,
            agrees_to_show: false,
        }
    }

    /// The account that acts for this participant.
    pub fn account(&self) -> Option<AccountId> {
        self.holder.account()
    }

    pub fn bot(&self) -> Option<BotLevel> {
        if let Holder::Bot(level) = self.holder { Some(level) } else { None }
    }
}

impl Holder {
    pub const RIVAL: &str = "rival";

    pub fn account(&self) -> Option<AccountId> {
        match *self {
            Self::Account { id: account, .. } | Self::Named { account, .. } => Some(account),
            Self::Bot(_) | Self::Rival | Self::Deleted => None,
        }
    }

    pub fn described(&self) -> (Occupant, &str) {
        match self {
            Holder::Account { is_guest: true, name, .. } => {
                (Occupant::Guest, if name.is_empty() { "guest" } else { name })
            }
            Holder::Account { name, .. } => (Occupant::Account, name),
            Holder::Bot(level) => (Occupant::Bot, level.id()),
            Holder::Rival => (Occupant::Bot, Self::RIVAL),
            Holder::Named { name, .. } => (Occupant::Named, name),
            Holder::Deleted => (Occupant::Deleted, "anonymous"),
        }
    }
}

impl Table {
    pub fn rules(&self) -> &'static dyn AnyRules {
        rules_of(self.terms.game)
    }

    /// An imported game was not played with this table's dice.
    pub fn own_seed(&self) -> Option<Seed> {
        (self.terms.kind != TableKind::Imported).then_some(self.terms.seed)
    }

    /// Whether it was dealt for its own players alone.
    pub fn has_own_dice(&self) -> bool {
        self.terms.kind != TableKind::Imported && self.terms.day.is_none() && self.terms.fixture.is_none()
    }

    pub fn pace(&self) -> Pace {
        Pace::of(self.terms.turn_limit, self.terms.bank)
    }

    /// What would make another like it, but for who sits there.
    pub fn as_new(&self) -> NewTable {
        let terms = &self.terms;
        NewTable {
            options: terms.options.clone(),
            kind: terms.kind,
            turn_limit: terms.turn_limit,
            bank: terms.bank,
            weekends_off: terms.weekends_off.clone(),
            public: terms.public,
            rated: terms.rated,
            ..NewTable::new(terms.game, self.roster.seats)
        }
    }

    pub fn participants(&self) -> &[Participant] {
        &self.roster.participants
    }

    pub fn accounts(&self) -> impl Iterator<Item = AccountId> {
        self.participants().iter().filter_map(Participant::account)
    }

    /// The first of the participants for whom the account acts.
    pub fn participant(&self, account: AccountId) -> Option<&Participant> {
        self.participants().iter().find(|participant| participant.account() == Some(account))
    }

    pub fn at_seat(&self, seat: Seat) -> Option<&Participant> {
        self.participants().iter().find(|participant| participant.seat == Some(seat))
    }

    pub fn host(&self) -> Option<AccountId> {
        self.participants().first()?.account()
    }

    /// Whether the account may give it a webhook. A table that shares its dice is not its host's to show.
    pub fn may_be_published_by(&self, account: AccountId) -> bool {
        self.host() == Some(account) && self.terms.kind == TableKind::Standard && self.has_own_dice()
    }

    pub fn host_seat(&self) -> Option<Seat> {
        self.participants().first()?.seat
    }

    pub fn is_open(&self) -> bool {
        self.roster.status == Status::Open
    }

    pub fn is_live(&self) -> bool {
        self.terms.turn_limit.is_live(self.terms.bank)
    }

    pub fn has_played(&self, seat: Seat) -> bool {
        self.played & bits([seat]) != 0
    }

    pub fn has_empty_seat(&self) -> bool {
        self.participants().len() < self.roster.seats.into()
    }

    /// The participants who have not merely been challenged.
    pub fn present(&self) -> usize {
        self.participants().iter().filter(|participant| !participant.challenged).count()
    }

    pub fn started_game(&self) -> Result<&Arc<dyn AnyGame>> {
        self.game.as_ref().ok_or_else(|| refusal!(Conflict, "not-started"))
    }

    pub fn awaiting(&self) -> impl Iterator<Item = Seat> {
        self.clocks.running.iter().map(|clock| clock.seat)
    }

    pub fn seats_of(&self, account: AccountId) -> Vec<Seat> {
        let own = self.participants().iter().filter(|participant| participant.account() == Some(account));
        let mut seats: Vec<Seat> = own.filter_map(|participant| participant.seat).collect();
        seats.sort_unstable();
        seats
    }

    /// Of the account's seats, the first that is awaited, else the first still playing, else the first.
    pub fn current_seat_of(&self, account: AccountId) -> Option<Seat> {
        let game = self.game.as_ref()?;
        let idleness = |&seat: &Seat| (self.clocks.of(seat).is_none(), game.has_left(seat));
        self.seats_of(account).into_iter().min_by_key(idleness)
    }

    /// Whether the account has a place at the table, or had one that a newcomer has taken.
    pub fn has_seated(&self, account: AccountId) -> bool {
        let earlier = self.roster.predecessors.iter().filter_map(|earlier| earlier.holder.account());
        self.accounts().chain(earlier).any(|other| other == account)
    }

    /// A private table does not exist for anyone without a place at it or a live invitation, until it is on show.
    pub fn admit(&self, account: Option<AccountId>, invite: Option<&str>) -> Result<()> {
        let takes_part = account.is_some_and(|account| self.has_seated(account));
        if self.terms.public || takes_part || self.roster.shown_at.is_some() || self.is_offered_to(invite) {
            Ok(())
        } else if !fits(invite, &self.terms.invite) {
            Err(no_such_table())
        } else if self.is_open() {
            Ok(())
        } else {
            // Whoever was invited may know what became of the invitation, though no more.
            let fate =
                self.roster.cancellation.filter(|_| self.game.is_none()).map_or("spent", Cancellation::id);
            Err(refusal!(NotFound, "no-such-table", invitation = fate))
        }
    }

    /// Whether seats that were given up are open to somebody who has this key, or none.
    pub fn is_offered_to(&self, invite: Option<&str>) -> bool {
        self.roster.offer.as_ref().is_some_and(|offer| offer.listed || fits(invite, &offer.key))
    }

    pub fn is_in_lobby(&self) -> bool {
        self.terms.public || self.roster.offer.as_ref().is_some_and(|offer| offer.listed)
    }

    /// Refuses all but those who have taken a place.
    pub fn require_player(&self, account: AccountId) -> Result<()> {
        self.admit(Some(account), None)?;
        match self.participant(account) {
            Some(participant) if !participant.challenged => Ok(()),
            _ => Err(refusal!(Forbidden, "not-playing")),
        }
    }

    /// The seat for which the account acts: the one that it names, if it controls that one.
    pub fn acting_seat(&self, account: AccountId, named: Option<Seat>) -> Result<Seat> {
        self.require_player(account)?;
        self.started_game()?;
        let seat = match named {
            Some(seat) => self.seats_of(account).contains(&seat).then_some(seat),
            None => self.current_seat_of(account),
        };
        seat.ok_or_else(|| refusal!(Forbidden, "not-your-seat"))
    }

    /// Whether the account plays against this seat, and so may give it time or hurry it.
    pub fn opposes(&self, account: AccountId, seat: Seat) -> bool {
        let own = self.seats_of(account);
        let playing = |game: &Arc<dyn AnyGame>| own.iter().any(|&own| !game.has_left(own));
        let is_person = self.at_seat(seat).is_some_and(|participant| participant.bot().is_none());
        is_person && !own.contains(&seat) && self.game.as_ref().is_some_and(playing)
    }

    pub fn awaited_bot(&self) -> Option<(Seat, BotLevel)> {
        let mut awaited = self.awaiting().filter(|_| !self.clocks.is_paused());
        awaited.find_map(|seat| Some((seat, self.at_seat(seat)?.bot()?)))
    }

    pub fn gives_awards(&self) -> bool {
        self.terms.kind == TableKind::Standard && self.game.as_ref().is_some_and(|game| game.gives_awards())
    }
}

pub(crate) fn fits(invite: Option<&str>, key: &str) -> bool {
    invite.is_some_and(|invite| invite.as_bytes().ct_eq(key.as_bytes()).into())
}

pub(crate) fn new_key() -> String {
    hex::encode(rand::random::<[u8; 12]>())
}

pub(super) fn no_such_table() -> protocol::AppError {
    refusal!(NotFound, "no-such-table", invitation = "none")
}

/// Seats as the database keeps a set of them.
pub(super) fn bits(seats: impl IntoIterator<Item = Seat>) -> i64 {
    seats.into_iter().map(|seat| 1_i64 << seat).sum()
}
