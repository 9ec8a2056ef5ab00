//! What the passing of time does to a table: reminders, missed deadlines, lapsed offers and games called off.

use std::time::Duration;

use protocol::{
    Timestamp,
    tables::{Cancellation, Origin, Seat},
};

use super::{change::Change, clocks::Alarm, table::Table};
use crate::{Result, notifications::NoticeKind};

/// How often a live offer looks for its host.
pub(super) const HOST_CHECK: Duration = Duration::from_mins(1);

impl Table {
    /// When the scheduler must next look at this table.
    pub(super) fn due_at(&self, now: Timestamp) -> Option<Timestamp> {
        let bot_turn = self.awaited_bot().map(|_| now);
        let host_check = (self.is_open() && self.is_live()).then_some(now + HOST_CHECK);
        let alarms = self.alarms(now).map(|(.., at)| at);
        [bot_turn, host_check, self.clocks.expires_at].into_iter().flatten().chain(alarms).min()
    }

    /// The next reminder or deadline of each awaited person.
    fn alarms(&self, now: Timestamp) -> impl Iterator<Item = (Seat, Alarm, Timestamp)> {
        self.clocks.running.iter().filter(|_| !self.clocks.is_paused()).filter_map(move |clock| {
            let person = self.at_seat(clock.seat).filter(|participant| participant.bot().is_none())?;
            let (alarm, at) = clock.alarm(self.pace(), &person.holidays, now)?;
            Some((clock.seat, alarm, at))
        })
    }
}

impl Change {
    /// Does all that was due by this moment.
    pub(super) fn ring_alarms(&mut self, due_by: Timestamp) -> Result<()> {
        self.table.clocks.restart_those_ahead_of(self.now);
        let due_by = due_by.min(self.now);
        match self.table.clocks.expires_at {
            None if self.table.is_open() => self.renew_offer(),
            Some(at) if at <= due_by && self.table.is_open() => self.lapse(),
            Some(at) if at <= due_by => self.call_off(),
            _ => {}
        }
        loop {
            let due = self.table.alarms(due_by).find(|&(.., at)| at <= due_by);
            match due {
                None => return Ok(()),
                Some((seat, Alarm::Reminder, _)) => {
                    self.table.clocks.mark_reminded(seat);
                    self.notify_seat(seat, NoticeKind::DeadlineNear);
                }
                Some((seat, Alarm::Deadline, _)) => self.miss_deadline(seat)?,
            }
        }
    }

    fn miss_deadline(&mut self, seat: Seat) -> Result<()> {
        let game = self.table.started_game()?;
        let (played, progress) = (game.default_move(seat), game.miss_deadline(seat, &self.table.terms.seed)?);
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

    fn call_off(&mut self) {
        self.cancel(Cancellation::NoShow);
        self.roster().participants.iter_mut().for_each(|participant| participant.called_off = true);
        self.table.roster.all_seats().for_each(|seat| self.notify_seat(seat, NoticeKind::GameOver));
    }
}
