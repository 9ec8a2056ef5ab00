//! The clocks of the awaited seats. Pure arithmetic: the scheduler acts on what it says.

use std::time::Duration;

use protocol::{
    Timestamp,
    tables::{Seat, TurnLimit},
};
use serde::{Deserialize, Serialize};

pub(super) const DAY: Duration = Duration::from_hours(24);

/// With no limit, the others may start a clock after this long.
const IDLE: Duration = DAY.saturating_mul(30);
/// Gifts of time stop once a deadline is this far off.
const MOST_TIME_LEFT: Duration = DAY.saturating_mul(30);

/// What a turn limit comes to.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    turn: Duration,
    reminder: Duration,
    gift: Duration,
    pauses_on_holiday: bool,
}

impl Pace {
    /// A table with no limit goes at the seven-day pace for those who have been hurried.
    pub fn of(limit: TurnLimit) -> Self {
        let days =
            |days: u32, reminder| Self { turn: days * DAY, reminder, gift: DAY, pauses_on_holiday: true };
        match limit {
            TurnLimit::Live => Self {
                turn: Duration::from_mins(2),
                reminder: Duration::from_secs(30),
                gift: Duration::from_mins(2),
                pauses_on_holiday: false,
            },
            TurnLimit::OneDay => days(1, DAY / 4),
            TurnLimit::ThreeDays => days(3, DAY),
            TurnLimit::SevenDays | TurnLimit::Unlimited => days(7, DAY),
        }
    }
}

/// A holiday.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Absence {
    pub starts_at: Timestamp,
    pub ends_at: Timestamp,
}

impl Absence {
    /// The end of the holiday that is in progress.
    pub fn until(holidays: &[Self], now: Timestamp) -> Option<Timestamp> {
        holidays.iter().find(|away| (away.starts_at..away.ends_at).contains(&now)).map(|away| away.ends_at)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Clocks {
    step: u32,
    pub running: Vec<SeatClock>,
    /// On a table with no limit, the seats that stay on the clock until they act themselves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hurried: Vec<Seat>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct SeatClock {
    pub seat: Seat,
    pub since: Timestamp,
    countdown: Option<Countdown>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Countdown {
    from: Timestamp,
    /// The deadline, holidays aside.
    to: Timestamp,
    reminded: bool,
}

impl Countdown {
    fn new(pace: Pace, now: Timestamp) -> Self {
        Self { from: now, to: now + pace.turn, reminded: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Alarm {
    Reminder,
    Deadline,
}

impl Clocks {
    pub fn of(&self, seat: Seat) -> Option<&SeatClock> {
        self.running.iter().find(|clock| clock.seat == seat)
    }

    fn countdown(&mut self, seat: Seat) -> Option<&mut Option<Countdown>> {
        self.running.iter_mut().find(|clock| clock.seat == seat).map(|clock| &mut clock.countdown)
    }

    /// Follows the game to its next state, and says whose clocks have just started.
    pub fn follow(&mut self, step: u32, awaiting: &[Seat], limit: TurnLimit, now: Timestamp) -> Vec<Seat> {
        let same_step = std::mem::replace(&mut self.step, step) == step;
        self.running.retain(|clock| same_step && awaiting.contains(&clock.seat));
        let started: Vec<Seat> = awaiting.iter().copied().filter(|&seat| self.of(seat).is_none()).collect();
        for &seat in &started {
            let timed = limit != TurnLimit::Unlimited || self.hurried.contains(&seat);
            let countdown = timed.then(|| Countdown::new(Pace::of(limit), now));
            self.running.push(SeatClock { seat, since: now, countdown });
        }
        self.running.sort_by_key(|clock| clock.seat);
        started
    }

    pub fn hurry(&mut self, seat: Seat, pace: Pace, now: Timestamp) {
        if let Some(countdown) = self.countdown(seat) {
            *countdown = Some(Countdown::new(pace, now));
            self.hurried.push(seat);
        }
    }

    /// Notes that the player acted in person, and so is no longer hurried.
    pub fn came_back(&mut self, seat: Seat) {
        self.hurried.retain(|&hurried| hurried != seat);
    }

    /// Lets the next state start this seat's clock afresh, even within the same step.
    pub fn stop(&mut self, seat: Seat) {
        self.running.retain(|clock| clock.seat != seat);
    }

    pub fn give_time(&mut self, seat: Seat, pace: Pace) {
        if let Some(Some(countdown)) = self.countdown(seat) {
            countdown.to = countdown.to + pace.gift;
            countdown.reminded = false;
        }
    }

    pub fn mark_reminded(&mut self, seat: Seat) {
        if let Some(Some(countdown)) = self.countdown(seat) {
            countdown.reminded = true;
        }
    }

    pub fn add_downtime(&mut self, downtime: Duration) {
        for countdown in self.running.iter_mut().filter_map(|clock| clock.countdown.as_mut()) {
            countdown.to = countdown.to + downtime;
        }
    }
}

impl SeatClock {
    /// `holidays` are the player's, earliest first.
    pub fn deadline(&self, pace: Pace, holidays: &[Absence]) -> Option<Timestamp> {
        let Countdown { from, to, .. } = self.countdown?;
        let pause = |deadline: Timestamp, away: &Absence| {
            let paused_at = away.starts_at.max(from);
            if paused_at < deadline { deadline + away.ends_at.since(paused_at) } else { deadline }
        };
        Some(if pace.pauses_on_holiday { holidays.iter().fold(to, pause) } else { to })
    }

    /// What rings next, and when. A reminder that comes too late gives way to the deadline.
    pub fn alarm(&self, pace: Pace, holidays: &[Absence], now: Timestamp) -> Option<(Alarm, Timestamp)> {
        let deadline = self.deadline(pace, holidays)?;
        Some(if self.countdown?.reminded || deadline <= now {
            (Alarm::Deadline, deadline)
        } else {
            (Alarm::Reminder, deadline - pace.reminder)
        })
    }

    pub fn may_extend(&self, now: Timestamp) -> bool {
        self.countdown.is_some_and(|countdown| countdown.to.since(now) < MOST_TIME_LEFT)
    }

    pub fn may_hurry(&self, now: Timestamp) -> bool {
        self.countdown.is_none() && now.since(self.since) >= IDLE
    }
}
