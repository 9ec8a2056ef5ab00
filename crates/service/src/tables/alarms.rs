//! What the passing of time does to a table: reminders, missed deadlines, lapsed offers and games called off.

use std::time::Duration;

use protocol::{
    Timestamp,
    tables::{Cancellation, Origin, Seat},
};

use super::{change::Change, clocks::SeatClock, table::Table, timetable::Timetable};
use crate::{Result, local_time::LocalTime, notifications::NoticeKind, preferences::quiet_around};

/// How often a live offer looks for its host.
pub(super) const HOST_CHECK: Duration = Duration::from_mins(1);

/// How long before quiet hours a reminder comes that would have fallen in them.
const BEFORE_QUIET: Duration = Duration::from_mins(30);

#[derive(Clone, Copy)]
enum Alarm {
    Reminder,
    Deadline,
}

impl Table {
    pub(super) fn timetable(&self, seat: Seat) -> Timetable {
        let person = self.at_seat(seat).filter(|_| !self.is_live());
        let holidays = person.iter().flat_map(|person| &person.holidays);
        Timetable {
            stops: holidays.chain(&self.clocks.pauses).copied().collect(),
            weekends_off: self.terms.weekends_off.as_deref().map(|zone| LocalTime::of(Some(zone))),
        }
    }

    /// None for a bot, with no limit, and in a pause whose end is not known.
    pub(super) fn deadline(&self, clock: &SeatClock) -> Option<Timestamp> {
        let is_person = self.at_seat(clock.seat)?.bot().is_none();
        (is_person && !self.clocks.is_paused()).then(|| clock.deadline(&self.timetable(clock.seat)))?
    }

    fn reminder(&self, clock: &SeatClock, deadline: Timestamp) -> Timestamp {
        let usual = deadline - clock.warning(self.pace());
        let person = self.at_seat(clock.seat).filter(|_| !self.is_live());
        let quiet = person.and_then(|person| quiet_around(&person.preferences, usual));
        let early = quiet.map(|quiet| quiet.starts_at - BEFORE_QUIET);
        early.filter(|&early| early > clock.since).unwrap_or(usual)
    }

    /// When the scheduler must next look at this table.
    pub(super) fn due_at(&self, now: Timestamp) -> Option<Timestamp> {
        let bot_turn = self.awaited_bot().map(|_| now);
        let host_check = (self.is_open() && self.is_live()).then_some(now + HOST_CHECK);
        let alarms = self.alarms(now).map(|(.., at)| at);
        [bot_turn, host_check, self.clocks.expires_at].into_iter().flatten().chain(alarms).min()
    }

    /// The next reminder or deadline of each awaited person. A reminder that comes too late gives way to the deadline.
    fn alarms(&self, now: Timestamp) -> impl Iterator<Item = (Seat, Alarm, Timestamp)> {
        self.clocks.running.iter().filter_map(move |clock| {
            let deadline = self.deadline(clock)?;
            Some(if clock.is_reminded() || deadline <= now {
                (clock.seat, Alarm::Deadline, deadline)
            } else {
                (clock.seat, Alarm::Reminder, self.reminder(clock, deadline))
            })
        })
    }

    /// A deadline that has moved well away since its reminder gets another.
    pub(super) fn renew_reminders(&mut self, now: Timestamp) {
        let has_moved = |clock: &&SeatClock| {
            clock.is_reminded() && self.deadline(clock).is_none_or(|at| self.reminder(clock, at) > now)
        };
        for seat in Vec::from_iter(self.clocks.running.iter().filter(has_moved).map(|clock| clock.seat)) {
            self.clocks.set_reminded(seat, false);
        }
    }
}

impl Change {
    /// Does all that was due by this moment.
    pub(super) fn ring_alarms(&mut self, due_by: Timestamp) -> Result<()> {
        self.table.clocks.restart_those_ahead_of(self.now);
        self.table.renew_reminders(self.now);
        let due_by = due_by.min(self.now);
        match self.table.clocks.expires_at {
            None if self.table.is_open() => self.renew_offer(),
            Some(at) if at <= due_by && self.table.is_open() => self.lapse(),
            Some(at) if at <= due_by => self.call_off(Cancellation::NoShow),
            _ => {}
        }
        loop {
            let due = self.table.alarms(due_by).find(|&(.., at)| at <= due_by);
            match due {
                None => return Ok(()),
                Some((seat, Alarm::Reminder, _)) => {
                    self.table.clocks.set_reminded(seat, true);
                    self.notify_seat(seat, NoticeKind::DeadlineNear);
                }
                Some((seat, Alarm::Deadline, _)) => self.miss_deadline(seat)?,
            }
        }
    }

    fn miss_deadline(&mut self, seat: Seat) -> Result<()> {
        let game = self.table.started_game()?;
        let (played, progress) = (game.default_move(seat), game.miss_deadline(seat, &self.table.terms.seed)?);
        self.bank_time(seat);
        self.table.clocks.miss(seat, played);
        self.notify_seat(seat, NoticeKind::TurnMissed);
        self.advance(progress, Origin::Deadline)
    }

    fn lapse(&mut self) {
        for participant in &self.table.roster.clone().participants {
            match participant.account() {
                Some(challenged) if participant.challenged => self.settled.push(challenged),
                Some(seated) => self.notify(seated, NoticeKind::OfferLapsed),
                None => {}
            }
        }
        self.cancel(Cancellation::Lapsed);
    }

    pub(super) fn call_off(&mut self, why: Cancellation) {
        self.cancel(why);
        self.roster().participants.iter_mut().for_each(|participant| participant.called_off = true);
        self.table.roster.all_seats().for_each(|seat| self.notify_unless_here(seat, NoticeKind::GameOver));
    }
}
