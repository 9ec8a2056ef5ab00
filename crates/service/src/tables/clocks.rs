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

/// How long a table waits for players.
const OFFER_LIFE: Duration = DAY.saturating_mul(14);
/// How long a live one waits once its host has gone.
const LIVE_OFFER_LIFE: Duration = Duration::from_mins(5);
/// How long a live table that has filled waits for everybody to come.
const GATHERING: Duration = Duration::from_mins(10);

/// What a turn limit comes to.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    turn: Duration,
    reminder: Duration,
    pub gift: Duration,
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
    /// When an offer lapses, or a live game to which somebody has yet to come is called off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<Timestamp>,
    /// The seats that have not been at a live table since it filled. No countdown runs until there is none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub yet_to_come: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    misses: Vec<Miss>,
    /// Since when a tournament's organiser has stopped the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paused_at: Option<Timestamp>,
}

/// A seat's last missed deadline, kept until its player acts again.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Miss {
    seat: Seat,
    /// The game's own account of the default. None if nothing was played.
    pub played: Option<String>,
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
    /// Raise it with any change to the stored form that an older one would not fit.
    pub const FORMAT: u32 = 1;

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
            let timed = (limit != TurnLimit::Unlimited || self.hurried.contains(&seat))
                && self.yet_to_come.is_empty();
            let countdown = timed.then(|| Countdown::new(Pace::of(limit), now));
            self.running.push(SeatClock { seat, since: now, countdown });
        }
        self.running.sort_by_key(|clock| clock.seat);
        started
    }

    /// Gives an offer its whole life from now.
    pub fn renew_offer(&mut self, limit: TurnLimit, now: Timestamp) {
        self.expires_at = Some(now + if limit == TurnLimit::Live { LIVE_OFFER_LIFE } else { OFFER_LIFE });
    }

    /// When the host of a live offer was last known to be there.
    pub fn host_seen_at(&self) -> Option<Timestamp> {
        Some(self.expires_at? - LIVE_OFFER_LIFE)
    }

    /// Ends the offer, and holds every countdown back until these seats have come.
    pub fn wait_for(&mut self, seats: Vec<Seat>, now: Timestamp) {
        self.expires_at = (!seats.is_empty()).then_some(now + GATHERING);
        self.yet_to_come = seats;
    }

    pub fn arrive(&mut self, seat: Seat, pace: Pace, now: Timestamp) {
        if self.yet_to_come == [seat] {
            self.expires_at = None;
            self.running.iter_mut().for_each(|clock| clock.countdown = Some(Countdown::new(pace, now)));
        }
        self.yet_to_come.retain(|&absent| absent != seat);
    }

    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    pub fn pause(&mut self, now: Timestamp) {
        self.paused_at.get_or_insert(now);
    }

    /// Gives each countdown back the time that it stood still.
    pub fn resume(&mut self, now: Timestamp) {
        let Some(paused_at) = self.paused_at.take() else { return };
        for countdown in self.running.iter_mut().filter_map(|clock| clock.countdown.as_mut()) {
            countdown.to = countdown.to + now.since(paused_at.max(countdown.from));
        }
    }

    pub fn stop_all(&mut self) {
        self.running.clear();
        self.expires_at = None;
    }

    /// Whether this seat is awaited, and has been warned that its time is running out.
    pub fn is_urgent(&self, seat: Seat) -> bool {
        let countdown = self.of(seat).and_then(|clock| clock.countdown);
        countdown.is_some_and(|countdown| countdown.reminded || self.hurried.contains(&seat))
    }

    pub fn miss_of(&self, seat: Seat) -> Option<&Miss> {
        self.misses.iter().find(|miss| miss.seat == seat)
    }

    pub fn hurry(&mut self, seat: Seat, pace: Pace, now: Timestamp) {
        if let Some(countdown) = self.countdown(seat) {
            *countdown = Some(Countdown::new(pace, now));
            self.hurried.push(seat);
        }
    }

    /// Notes that the player acted in person, and so is no longer hurried or warned.
    pub fn came_back(&mut self, seat: Seat) {
        self.hurried.retain(|&hurried| hurried != seat);
        self.misses.retain(|miss| miss.seat != seat);
    }

    /// Notes a missed deadline, and lets the next state start this seat's clock afresh, even within the same step.
    pub fn miss(&mut self, seat: Seat, played: Option<String>) {
        self.misses.retain(|miss| miss.seat != seat);
        self.misses.push(Miss { seat, played });
        self.running.retain(|clock| clock.seat != seat);
    }

    pub fn give_time(&mut self, seat: Seat, gift: Duration) {
        if let Some(Some(countdown)) = self.countdown(seat) {
            countdown.to = countdown.to + gift;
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
        self.expires_at = self.expires_at.map(|at| at + downtime);
    }

    /// A countdown that begins in the future was started before the system's clock was set back. It begins again.
    pub fn restart_those_ahead_of(&mut self, now: Timestamp) {
        for clock in &mut self.running {
            clock.since = clock.since.min(now);
            if let Some(countdown) = clock.countdown.as_mut().filter(|countdown| countdown.from > now) {
                *countdown =
                    Countdown { from: now, to: now + countdown.to.since(countdown.from), ..*countdown };
            }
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
