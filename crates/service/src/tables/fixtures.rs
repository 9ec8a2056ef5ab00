//! What a tournament asks of its tables. Whoever calls these has checked who is asking.

use protocol::{
    AccountId,
    live::Hint,
    tables::{BotLevel, NewTable, Origin, Seat, Status, TableId, TurnLimit},
    tournaments::Fixture,
};
use rules::dice::Seed;

use super::{
    SeenTable, Tables,
    change::Change,
    save,
    table::{Holder, Participant, Table, Terms},
};
use crate::{Result, db::Tx, live::Topic, notifications::NoticeKind};

#[derive(Clone, Copy)]
pub(crate) enum Contestant {
    Person(AccountId),
    Bot(BotLevel),
}

impl From<Contestant> for Participant {
    fn from(contestant: Contestant) -> Self {
        Self::new(match contestant {
            // A table is read afresh after any change to who sits at it, and has its names then.
            Contestant::Person(id) => Holder::Account { id, name: String::new(), is_guest: false },
            Contestant::Bot(level) => Holder::Bot(level),
        })
    }
}

/// A table that starts as it is made.
pub(crate) struct Appointment {
    pub id: TableId,
    pub seed: Seed,
    /// By seat.
    pub contestants: Vec<Contestant>,
}

#[derive(Clone, Copy)]
pub(crate) enum Direction {
    Pause,
    Resume,
    GiveTime,
    /// Ranks everybody as they stand.
    End,
    Resign(Seat),
    Reseat(Seat, Contestant),
}

impl Tables<'_> {
    /// Makes a game's tables in the tournament's own transaction, so that there are all of them or none.
    /// Gives the hints to commit with.
    pub(crate) async fn appoint(
        &self,
        tx: &mut Tx,
        fixture: Fixture,
        terms: &NewTable,
        appointments: Vec<Appointment>,
    ) -> Result<Vec<(Topic, Hint)>> {
        let (now, mut changes) = (self.service.now(), Vec::new());
        for Appointment { id, seed, contestants } in appointments {
            let terms = Terms { fixture: Some(fixture), ..Terms::new(terms, seed, now) };
            let table = Table::new(
                id,
                terms,
                contestants.len() as u8,
                contestants.into_iter().map(Into::into).collect(),
            );
            let mut change = Change::creating(table, now);
            change.start_as_seated()?;
            changes.push(change);
        }
        let saved = save::changes(self.service, tx, &Vec::from_iter(&changes)).await?;
        if saved.len() < changes.len() {
            return Err(protocol::refusal!(Unavailable, "busy"));
        }
        Ok(changes.iter().flat_map(Change::hints).collect())
    }

    /// Does nothing to a table that has ended.
    pub(crate) async fn direct(&self, id: TableId, direction: Direction) -> Result<()> {
        let db = &self.service.db;
        let messages = sqlx::query_scalar("SELECT message_count FROM tables WHERE id = $1").bind(id.get());
        let Some::<i64>(messages) = messages.fetch_optional(db.read()).await? else { return Ok(()) };
        self.service.table_store().change(id, |change| change.obey(direction, messages as u32)).await?;
        if matches!(direction, Direction::Reseat(..)) {
            // A table's news is for those who have a seat.
            let news = sqlx::query(
                "DELETE FROM notices WHERE table_id = $1 AND NOT EXISTS (
                     SELECT 1 FROM participants p WHERE p.table_id = $1 AND p.account_id = notices.account_id)",
            );
            news.bind(id.get()).execute(db.write()).await?;
        }
        Ok(())
    }
}

impl Change {
    /// No table waits for its players to come, since one who never did would call it off for the others.
    fn start_as_seated(&mut self) -> Result<()> {
        let (terms, seats) = (self.table.terms.clone(), self.table.roster.seats);
        let start = self.table.rules().start(&terms.options, seats, &terms.seed)?;
        self.settled = self.table.accounts().collect();
        self.start(&Vec::from_iter(0..seats), start.progress)?;
        self.settled.clear();
        if terms.turn_limit == TurnLimit::Live {
            self.table.roster.all_seats().for_each(|seat| self.notify_seat(seat, NoticeKind::GameStarting));
            self.give_time_to_all();
        }
        Ok(())
    }

    fn obey(&mut self, direction: Direction, messages: u32) -> Result<()> {
        if self.table.roster.status != Status::Playing {
            return Ok(());
        }
        match direction {
            Direction::Pause => self.table.clocks.pause(self.now),
            Direction::Resume => {
                self.table.clocks.resume(self.now);
                self.play_without_asking()?;
            }
            Direction::GiveTime => self.give_time_to_all(),
            Direction::Resign(seat) => self.concede(seat)?,
            Direction::End => {
                self.adjourned = Some(self.table.started_game()?.tallies());
                // From the last place up, so that the record ends by the rules and keeps the order.
                while self.table.roster.status == Status::Playing
                    && let Some(seat) = self.table.started_game()?.last_placed()
                {
                    self.concede(seat)?;
                }
            }
            Direction::Reseat(seat, contestant) => {
                let places = self.roster().participants.iter_mut();
                for place in places.filter(|player| player.seat == Some(seat)) {
                    *place = Participant { seat: Some(seat), chat_after: messages, ..contestant.into() };
                }
                self.table.orders.retain(|order| order.seat != seat);
                self.table.clocks.came_back(seat);
                let gift = self.table.pace().gift;
                self.table.clocks.give_time(seat, gift);
            }
        }
        Ok(())
    }

    fn concede(&mut self, seat: Seat) -> Result<()> {
        let game = self.table.started_game()?;
        if game.has_left(seat) {
            return Ok(());
        }
        let progress = game.resign(seat, &self.table.terms.seed)?;
        self.advance(progress, Origin::Bot)
    }

    fn give_time_to_all(&mut self) {
        let (gift, clocks) = (self.table.pace().gift, &mut self.table.clocks);
        let extensible = clocks.running.iter().filter(|clock| clock.may_extend(self.now));
        for seat in Vec::from_iter(extensible.map(|clock| clock.seat)) {
            clocks.give_time(seat, gift);
        }
    }
}

impl SeenTable {
    /// None unless it is a tournament's table.
    pub fn fixture(&self) -> Option<Fixture> {
        self.table.terms.fixture
    }

    pub fn is_paused(&self) -> bool {
        self.table.clocks.is_paused() && self.table.roster.status == Status::Playing
    }

    /// The round in play and the number of rounds, in a game that has a set length.
    pub(crate) fn rounds(&self) -> Option<(u32, u32)> {
        self.table.game.as_ref()?.rounds()
    }

    /// Whether the viewer may put it on a big screen. One that shares its dice is not its host's to show.
    pub fn offers_screen(&self) -> bool {
        let is_host = self.viewer.is_some() && self.table.host() == self.viewer;
        is_host && self.table.has_own_dice() && self.table.roster.status != Status::Over
    }
}
