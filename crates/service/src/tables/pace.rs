//! What a table's time limit comes to.

use std::time::Duration;

use protocol::{
    refusal,
    tables::{NewTable, TableKind, TimeBank, TurnLimit},
};

use crate::{Result, clock::DAY, local_time::zone_name};

const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;
/// Less would let three turns be missed in one night.
const LEAST_SLOW_INCREMENT: u32 = 6 * HOUR;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    /// With a bank, a player's first.
    pub turn: Duration,
    pub bank: Option<TimeBank>,
    /// How long before a deadline its reminder comes, at most.
    pub reminder: Duration,
    pub gift: Duration,
    pub is_live: bool,
    /// If not, only those who have been hurried are on the clock.
    pub is_timed: bool,
}

impl Pace {
    /// A table with no limit goes at the seven-day pace for those who have been hurried.
    pub fn of(limit: TurnLimit, bank: Option<TimeBank>) -> Self {
        let turn = match limit {
            TurnLimit::Live => Duration::from_mins(2),
            TurnLimit::OneDay => DAY,
            TurnLimit::ThreeDays => 3 * DAY,
            TurnLimit::SevenDays | TurnLimit::Unlimited => 7 * DAY,
            TurnLimit::Bank => seconds(bank.map_or(0, |bank| bank.reserve)),
        };
        let is_live = limit.is_live(bank);
        let (reminder, gift) = match limit {
            _ if is_live => (Duration::from_secs(30), Duration::from_mins(2)),
            TurnLimit::OneDay => (DAY / 4, DAY),
            _ => (DAY, DAY),
        };
        Self { turn, bank, reminder, gift, is_live, is_timed: limit != TurnLimit::Unlimited }
    }

    /// What a person is taken to need for a turn, in estimating a game's length.
    pub fn usual_turn(self) -> Duration {
        let allowed = self.bank.map_or(self.turn / 3, |bank| seconds(bank.increment));
        if self.is_live { Duration::from_secs(30) } else { allowed.min(DAY) }
    }
}

pub(super) fn seconds(count: u32) -> Duration {
    Duration::from_secs(count.into())
}

/// Checks that the parts of a limit suit one another. Only a standard table has any.
pub(super) fn checked_limit(new: NewTable) -> Result<NewTable> {
    if new.kind != TableKind::Standard {
        return Ok(NewTable { turn_limit: TurnLimit::Unlimited, bank: None, weekends_off: None, ..new });
    }
    if (new.turn_limit == TurnLimit::Bank) != new.bank.is_some() {
        return Err(refusal!(Invalid, "bank-and-limit"));
    }
    if new.bank.is_some_and(|bank| !is_sound(bank)) {
        return Err(refusal!(Invalid, "bad-bank"));
    }
    let pace = Pace::of(new.turn_limit, new.bank);
    if new.weekends_off.is_some() && (pace.is_live || !pace.is_timed) {
        return Err(refusal!(Invalid, "weekends-need-days"));
    }
    Ok(NewTable { weekends_off: new.weekends_off.as_deref().map(zone_name).transpose()?, ..new })
}

fn is_sound(bank @ TimeBank { reserve, increment, cap }: TimeBank) -> bool {
    let (least_reserve, least_increment) =
        if bank.is_live() { (MINUTE, 10) } else { (24 * HOUR, LEAST_SLOW_INCREMENT) };
    (least_reserve..=cap).contains(&reserve)
        && (least_increment..=cap).contains(&increment)
        && cap <= 30 * 24 * HOUR
}
