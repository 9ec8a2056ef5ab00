//! The clocks of the awaited seats. Pure arithmetic: the scheduler acts on what it says.

use std::time::Duration;

use protocol::{
    Timestamp,
    tables::{Absence, Pause, Seat},
};
use serde::{Deserialize, Serialize};

use super::{
    agreement::Ballot,
    pace::{Pace, seconds},
    timetable::Timetable,
};
use crate::{clock::DAY, local_time::NEVER};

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
    /// By seat, what each had in the bank after their last turn. A seat that has had none is left out or null.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    banks: Vec<Option<Duration>>,
    /// Those that the players agreed on, as far as they touch a running clock. Earliest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pauses: Vec<Absence>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ballot: Option<Ballot>,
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
    /// The deadline, if the clock never stood still.
    to: Timestamp,
    reminded: bool,
}

impl Countdown {
    fn new(length: Duration, now: Timestamp) -> Self {
        Self { from: now, to: now + length, reminded: false }
    }

    fn length(self) -> Duration {
        self.to.since(self.from)
    }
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

    /// Whose clocks stop as the game reaches this state.
    pub fn stopping(&self, step: u32, awaiting: &[Seat]) -> Vec<Seat> {
        let seats = self.running.iter().map(|clock| clock.seat);
        seats.filter(|seat| step != self.step || !awaiting.contains(seat)).collect()
    }

    /// How long the seat's next turn may take.
    pub fn next_turn_of(&self, seat: Seat, pace: Pace) -> Duration {
        self.banks.get(seat).copied().flatten().unwrap_or(pace.turn)
    }

    /// Puts what is left of a turn into the seat's bank, with the increment.
    pub fn deposit(&mut self, seat: Seat, pace: Pace, timetable: &Timetable, now: Timestamp) {
        let Some((bank, countdown)) = pace.bank.zip(self.of(seat).and_then(|clock| clock.countdown)) else {
            return;
        };
        let left = countdown.length().saturating_sub(timetable.between(countdown.from, now));
        self.banks.resize(self.banks.len().max(seat + 1), None);
        self.banks[seat] = Some((left + seconds(bank.increment)).min(seconds(bank.cap)));
    }

    /// Follows the game to its next state, and says whose clocks have just started.
    pub fn follow(&mut self, step: u32, awaiting: &[Seat], pace: Pace, now: Timestamp) -> Vec<Seat> {
        let stopping = self.stopping(step, awaiting);
        self.step = step;
        self.running.retain(|clock| !stopping.contains(&clock.seat));
        let oldest = self.running.iter().map(|clock| clock.since).min().unwrap_or(now);
        self.pauses.retain(|pause| pause.ends_at > oldest);
        let started: Vec<Seat> = awaiting.iter().copied().filter(|&seat| self.of(seat).is_none()).collect();
        for &seat in &started {
            let timed = (pace.is_timed || self.hurried.contains(&seat)) && self.yet_to_come.is_empty();
            let countdown = timed.then(|| Countdown::new(self.next_turn_of(seat, pace), now));
            self.running.push(SeatClock { seat, since: now, countdown });
        }
        self.running.sort_by_key(|clock| clock.seat);
        started
    }

    /// Gives an offer its whole life from now.
    pub fn renew_offer(&mut self, pace: Pace, now: Timestamp) {
        self.expires_at = Some(now + if pace.is_live { LIVE_OFFER_LIFE } else { OFFER_LIFE });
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
            self.running.iter_mut().for_each(|clock| clock.countdown = Some(Countdown::new(pace.turn, now)));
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

    /// The pause that the players have agreed on, while it lasts.
    pub fn agreed_pause(&self, now: Timestamp) -> Option<Pause> {
        let last = self.pauses.last().filter(|pause| pause.ends_at > now)?;
        Some(Pause { since: last.starts_at, until: Some(last.ends_at).filter(|&end| end != NEVER) })
    }

    /// Begins such a pause, or moves the end of the one in progress.
    pub fn pause_until(&mut self, ends_at: Timestamp, now: Timestamp) {
        match self.pauses.last_mut().filter(|pause| pause.ends_at > now) {
            Some(pause) => pause.ends_at = ends_at,
            None => self.pauses.push(Absence { starts_at: now, ends_at }),
        }
    }

    pub fn stop_all(&mut self) {
        self.running.clear();
        self.pauses.clear();
        (self.expires_at, self.ballot) = (None, None);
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
            *countdown = Some(Countdown::new(pace.turn, now));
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

    pub fn set_reminded(&mut self, seat: Seat, reminded: bool) {
        if let Some(Some(countdown)) = self.countdown(seat) {
            countdown.reminded = reminded;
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
    pub fn deadline(&self, timetable: &Timetable) -> Option<Timestamp> {
        timetable.after(self.countdown?.from, self.countdown?.length())
    }

    /// How long before the deadline its reminder comes. A short turn does not begin with one.
    pub fn warning(&self, pace: Pace) -> Duration {
        self.countdown.map_or(pace.reminder, |countdown| pace.reminder.min(countdown.length() / 3))
    }

    pub fn is_reminded(&self) -> bool {
        self.countdown.is_some_and(|countdown| countdown.reminded)
    }

    pub fn may_extend(&self, now: Timestamp) -> bool {
        self.countdown.is_some_and(|countdown| countdown.to.since(now) < MOST_TIME_LEFT)
    }

    pub fn may_hurry(&self, now: Timestamp) -> bool {
        self.countdown.is_none() && now.since(self.since) >= IDLE
    }
}
