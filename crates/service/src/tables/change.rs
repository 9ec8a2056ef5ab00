//! One change to one table, with all that must be committed together with it.

use std::sync::Arc;

use protocol::{
    AccountId, Timestamp,
    live::Hint,
    tables::{Cancellation, Origin, Seat, Standing, Status, TableKind},
};

use super::table::{Participant, Roster, Table, bits};
use crate::{
    Result,
    allowance::{Charge, WORDLESS_EVENT_BYTES, Writing, cost},
    games::{Award, Progress, Tally},
    live::Topic,
    notifications::{Notice, NoticeKind},
};

pub(super) struct Change {
    /// None for a new table.
    pub before: Option<Arc<Table>>,
    pub table: Table,
    pub now: Timestamp,
    pub events: Vec<NewEvent>,
    pub notices: Vec<Notice>,
    /// The accounts whose earlier notices of this table need no more attention.
    pub settled: Vec<AccountId>,
    /// Open pages need not hear of it, unless it changes the roster.
    pub is_quiet: bool,
    /// A command that moves nothing on and says nothing, such as a change of stake.
    pub is_aside: bool,
    /// Whose command it is, in a game whose commands carry words.
    pub author: Option<(AccountId, Writing)>,
    /// How the seats stood before an organiser ended the game.
    pub adjourned: Option<Vec<Tally>>,
}

pub(super) struct NewEvent {
    pub number: u32,
    pub origin: Origin,
    pub json: String,
    pub award: Option<(AccountId, Award)>,
}

impl Change {
    pub fn creating(table: Table, now: Timestamp) -> Self {
        Self {
            before: None,
            table,
            now,
            events: Vec::new(),
            notices: Vec::new(),
            settled: Vec::new(),
            is_quiet: false,
            is_aside: false,
            author: None,
            adjourned: None,
        }
    }

    pub fn to(before: Arc<Table>, now: Timestamp) -> Self {
        let table = Table { revision: before.revision + 1, ..Table::clone(&before) };
        Self { before: Some(before), ..Self::creating(table, now) }
    }

    pub fn roster(&mut self) -> &mut Roster {
        Arc::make_mut(&mut self.table.roster)
    }

    /// What it takes of somebody's allowance. A new table is its host's doing. So is a whole game without words,
    /// which is counted as it ends, so that no move pays for the counting.
    pub fn charge(&self) -> Option<Charge> {
        let (table, host) = (&self.table, self.table.host());
        let events: i64 = self.events.iter().map(|event| cost(&event.json)).sum();
        Some(match self.author {
            // Nobody's full account may keep a tournament's game from starting.
            _ if self.before.is_none() && table.terms.fixture.is_some() => return None,
            _ if self.before.is_none() => {
                table.charge(host?, table.terms.options.0.len() as i64 + events, Writing::Text)
            }
            Some((account, writing)) => table.charge(account, events, writing),
            None if self.ends_game() && !table.rules().has_words() => {
                table.charge(host?, i64::from(table.event_count) * WORDLESS_EVENT_BYTES, Writing::LastWord)
            }
            None => return None,
        })
    }

    pub fn ends_game(&self) -> bool {
        let was_over = self.before.as_ref().is_some_and(|before| before.roster.status == Status::Over);
        self.table.roster.status == Status::Over && self.table.game.is_some() && !was_over
    }

    pub fn changes_roster(&self) -> bool {
        self.before.as_ref().is_none_or(|before| !Arc::ptr_eq(&before.roster, &self.table.roster))
    }

    pub fn notify(&mut self, account: AccountId, kind: NoticeKind) {
        if self.table.terms.kind == TableKind::Standard {
            self.notices.push(Notice { account, table: Some(self.table.id), kind, message: None });
        }
    }

    pub fn notify_seat(&mut self, seat: Seat, kind: NoticeKind) {
        if let Some(account) = self.table.at_seat(seat).and_then(Participant::account) {
            self.notify(account, kind);
        }
    }

    /// Tells the others who are still playing of something that makes it nobody's turn.
    pub fn tell_the_others(&mut self, kind: NoticeKind) {
        let Some(game) = self.table.game.clone().filter(|_| self.table.roster.status == Status::Playing)
        else {
            return;
        };
        for seat in self.table.roster.all_seats().filter(|&seat| !game.has_left(seat)) {
            self.notify_unless_here(seat, kind);
        }
    }

    pub fn start_if_full(&mut self) -> Result<()> {
        if self.table.present() < self.table.roster.seats.into() {
            return Ok(());
        }
        let terms = &self.table.terms;
        let start = self.table.rules().start(&terms.options, self.table.roster.seats, &terms.seed)?;
        self.start(&start.order, start.progress)
    }

    /// `order` gives the slot that takes each seat.
    pub fn start(&mut self, order: &[u8], progress: Progress) -> Result<()> {
        let now = self.now;
        let roster = self.roster();
        (roster.status, roster.started_at) = (Status::Playing, Some(now));
        for (seat, &slot) in (0..).zip(order) {
            roster.participants[usize::from(slot)].seat = Some(seat);
        }
        let is_away = |player: &&Participant| player.account().is_some_and(|id| !self.settled.contains(&id));
        let away = self.table.participants().iter().filter(is_away).filter(|_| self.table.is_live());
        let away = Vec::from_iter(away.filter_map(|player| player.seat));
        away.iter().for_each(|&seat| self.notify_seat(seat, NoticeKind::GameStarting));
        self.table.clocks.wait_for(away, now);
        self.advance(progress, Origin::Player)
    }

    pub fn note_own_turn(&mut self, seat: Seat) {
        self.table.played |= bits([seat]);
    }

    /// The one way in which a game moves on, whoever or whatever moved it.
    pub fn advance(&mut self, progress: Progress, origin: Origin) -> Result<()> {
        self.record(progress, origin)?;
        self.count_votes();
        self.play_without_asking()
    }

    /// Notes the end of a seat's turn, at a table with a time bank.
    pub fn bank_time(&mut self, seat: Seat) {
        if self.table.terms.bank.is_some() {
            let (pace, timetable) = (self.table.pace(), self.table.timetable(seat));
            self.table.clocks.deposit(seat, pace, &timetable, self.now);
        }
    }

    /// One step of [`Change::advance`].
    pub(super) fn record(&mut self, Progress { game, events, .. }: Progress, origin: Origin) -> Result<()> {
        for (json, award) in events {
            let award = award.filter(|_| self.table.gives_awards());
            let award = award.and_then(|award| Some((self.table.at_seat(award.seat)?.account()?, award)));
            self.events.push(NewEvent { number: self.table.event_count, origin, json, award });
            self.table.event_count += 1;
            self.table.version += 1;
        }
        let (pace, awaiting) = (self.table.pace(), game.awaiting());
        self.table.clocks.stopping(game.step(), &awaiting).into_iter().for_each(|seat| self.bank_time(seat));
        for seat in self.table.clocks.follow(game.step(), &awaiting, pace, self.now) {
            let is_urgent = self.table.clocks.is_urgent(seat);
            self.notify_seat(seat, if is_urgent { NoticeKind::DeadlineNear } else { NoticeKind::YourTurn });
        }
        self.table.game = Some(game.clone());
        if self.table.roster.status != Status::Playing {
            return Ok(());
        }
        if let Some(standings) = game.standings() {
            self.finish(&standings);
            return Ok(());
        }
        // With nobody left to play them, bots concede from the last place up, so the record ends by the rules.
        let is_playing = |player: &Participant| {
            player.bot().is_none() && player.seat.is_some_and(|seat| !game.has_left(seat))
        };
        // A tournament needs their result, so there they play on.
        let may_stop = self.table.terms.kind != TableKind::Imported && self.table.terms.fixture.is_none();
        let is_deserted = may_stop && !self.table.participants().iter().any(is_playing);
        match is_deserted.then(|| game.last_placed()).flatten() {
            Some(seat) => self.record(game.resign(seat, &self.table.terms.seed)?, Origin::Bot),
            None => Ok(()),
        }
    }

    /// A game counts for those who took a turn of their own, if at least two did. A tournament's counts for all.
    fn finish(&mut self, standings: &[Standing]) {
        self.close();
        let seats = self.table.roster.all_seats();
        let played = Vec::from_iter(seats.clone().filter(|&seat| self.table.has_played(seat)));
        let can_count = self.table.terms.kind == TableKind::Standard && self.table.terms.fixture.is_none();
        for participant in &mut self.roster().participants {
            let Some(seat) = participant.seat else { continue };
            participant.standing = standings.get(seat).cloned();
            participant.called_off = can_count && !(played.len() >= 2 && played.contains(&seat));
        }
        seats.for_each(|seat| self.notify_unless_here(seat, NoticeKind::GameOver));
    }

    pub fn close(&mut self) {
        let now = self.now;
        let roster = self.roster();
        (roster.status, roster.finished_at, roster.offer) = (Status::Over, Some(now), None);
        self.table.clocks.stop_all();
        self.table.orders.clear();
    }

    pub fn cancel(&mut self, why: Cancellation) {
        self.close();
        self.roster().cancellation = Some(why);
    }

    pub fn notify_unless_here(&mut self, seat: Seat, kind: NoticeKind) {
        let account = self.table.at_seat(seat).and_then(Participant::account);
        if let Some(account) = account.filter(|account| !self.settled.contains(account)) {
            self.notify(account, kind);
        }
    }

    /// The accounts that are no longer awaited, or no longer urgently.
    fn relieved(&self) -> impl Iterator<Item = AccountId> {
        let call = |table: &Table, seat| (table.clocks.of(seat).is_some(), table.clocks.is_urgent(seat));
        self.before.iter().flat_map(move |before| {
            let relieved =
                before.awaiting().filter(move |&seat| call(before, seat) != call(&self.table, seat));
            relieved.filter_map(|seat| before.at_seat(seat)?.account())
        })
    }

    /// Who must be told that this change has been committed.
    pub fn hints(&self) -> Vec<(Topic, Hint)> {
        if self.is_quiet && !self.changes_roster() {
            return Vec::new();
        }
        let changed = Hint::Table(self.table.id);
        let former = self.before.iter().flat_map(|before| before.accounts());
        let gone = former.filter(|&account| self.table.participant(account).is_none());
        let told = self.notices.iter().map(|notice| notice.account);
        let news = told.chain(self.settled.iter().copied()).chain(self.relieved());

        let mut hints = vec![(Topic::Table(self.table.id), changed)];
        hints.extend(self.table.accounts().chain(gone).map(|account| (Topic::Account(account), changed)));
        hints.extend(news.map(|account| (Topic::Account(account), Hint::News)));
        let was_in_lobby = self.before.as_ref().is_some_and(|before| before.is_in_lobby());
        if (self.table.is_in_lobby() || was_in_lobby) && self.changes_roster() {
            hints.push((Topic::Lobby, Hint::Lobby));
        }
        if let Some(room) = self.table.terms.fixture.map(|fixture| fixture.tournament) {
            let topic = if self.changes_roster() { Topic::Room(room) } else { Topic::Stage(room) };
            hints.push((topic, Hint::Room(room)));
        }
        // The finished table says where its rematch stands.
        let finished = self.table.terms.rematch_of.filter(|_| self.changes_roster());
        hints.extend(finished.map(|id| (Topic::Table(id), Hint::Table(id))));
        hints
    }
}
