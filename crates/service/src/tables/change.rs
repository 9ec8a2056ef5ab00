//! One change to one table, with all that must be committed together with it.

use std::sync::Arc;

use protocol::{
    AccountId, Timestamp,
    live::Hint,
    tables::{Origin, Seat, Status, TableKind, TurnLimit},
};

use super::table::{Participant, Roster, Table};
use crate::{
    Result,
    games::{Award, Progress},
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
}

pub(super) struct NewEvent {
    pub number: u32,
    pub origin: Origin,
    pub json: String,
    pub award: Option<(AccountId, Award)>,
}

impl Change {
    pub fn creating(table: Table, now: Timestamp) -> Self {
        Self { before: None, table, now, events: Vec::new(), notices: Vec::new(), settled: Vec::new() }
    }

    pub fn to(before: Arc<Table>, now: Timestamp) -> Self {
        let table = Table { revision: before.revision + 1, ..Table::clone(&before) };
        Self { before: Some(before), ..Self::creating(table, now) }
    }

    pub fn roster(&mut self) -> &mut Roster {
        Arc::make_mut(&mut self.table.roster)
    }

    pub fn changes_roster(&self) -> bool {
        self.before.as_ref().is_none_or(|before| !Arc::ptr_eq(&before.roster, &self.table.roster))
    }

    pub fn notify(&mut self, account: AccountId, kind: NoticeKind) {
        if self.table.terms.kind == TableKind::Standard {
            // A later notice says more than an earlier one: the game's end, say, than a missed turn.
            self.notices.retain(|notice| notice.account != account);
            self.notices.push(Notice { account, table: self.table.id, kind });
        }
    }

    pub fn notify_seat(&mut self, seat: Seat, kind: NoticeKind) {
        if let Some(account) = self.table.at_seat(seat).and_then(Participant::account) {
            self.notify(account, kind);
        }
    }

    pub fn start_if_full(&mut self) -> Result<()> {
        if self.table.present() < self.table.roster.seats.into() {
            return Ok(());
        }
        let terms = &self.table.terms;
        let start = self.table.rules().start(&terms.options, self.table.roster.seats, &terms.seed)?;
        self.start(&start.order, start.progress);
        Ok(())
    }

    /// `order` gives the slot that takes each seat.
    pub fn start(&mut self, order: &[u8], progress: Progress) {
        let now = self.now;
        let roster = self.roster();
        (roster.status, roster.started_at) = (Status::Playing, Some(now));
        for (seat, &slot) in (0..).zip(order) {
            roster.participants[usize::from(slot)].seat = Some(seat);
        }
        self.advance(progress, Origin::Player);
    }

    /// The one way in which a game moves on, whoever or whatever moved it.
    pub fn advance(&mut self, Progress { game, events }: Progress, origin: Origin) {
        for (json, award) in events {
            let award = award.filter(|_| self.table.gives_cards());
            let award = award.and_then(|award| Some((self.table.at_seat(award.seat)?.account()?, award)));
            self.events.push(NewEvent { number: self.table.event_count, origin, json, award });
            self.table.event_count += 1;
            self.table.version += 1;
        }
        let limit = self.table.terms.turn_limit;
        let newly_awaited = self.table.clocks.follow(game.step(), &game.awaiting(), limit, self.now);
        // A bot answers while its only opponent is still looking, so only a running clock makes that news.
        if self.table.accounts().count() > 1 || limit != TurnLimit::Unlimited {
            for seat in newly_awaited {
                self.notify_seat(seat, NoticeKind::YourTurn);
            }
        }
        let standings = game.standings().filter(|_| self.table.roster.status == Status::Playing);
        self.table.game = Some(game);
        if let Some(standings) = standings {
            self.close();
            for participant in &mut self.roster().participants {
                participant.standing =
                    participant.seat.and_then(|seat| standings.get(usize::from(seat)).cloned());
            }
            for seat in 0..self.table.roster.seats {
                self.notify_unless_here(seat, NoticeKind::GameOver);
            }
        }
    }

    pub fn close(&mut self) {
        let now = self.now;
        let roster = self.roster();
        (roster.status, roster.finished_at) = (Status::Over, Some(now));
        self.table.clocks.running.clear();
    }

    fn notify_unless_here(&mut self, seat: Seat, kind: NoticeKind) {
        let account = self.table.at_seat(seat).and_then(Participant::account);
        if let Some(account) = account.filter(|account| !self.settled.contains(account)) {
            self.notify(account, kind);
        }
    }

    /// Who must be told that this change has been committed.
    pub fn hints(&self) -> Vec<(Topic, Hint)> {
        let changed = Hint::Table(self.table.id);
        let former = self.before.iter().flat_map(|before| before.accounts());
        let gone = former.filter(|&account| self.table.participant(account).is_none());
        let news = self.notices.iter().map(|notice| notice.account).chain(self.settled.iter().copied());

        let mut hints = vec![(Topic::Table(self.table.id), changed)];
        hints.extend(self.table.accounts().chain(gone).map(|account| (Topic::Account(account), changed)));
        hints.extend(news.map(|account| (Topic::Account(account), Hint::News)));
        if self.table.terms.public && self.changes_roster() {
            hints.push((Topic::Lobby, Hint::Lobby));
        }
        hints
    }
}
