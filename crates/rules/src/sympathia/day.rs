//! A day of the story's calendar, with the sky to which an action may correspond.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    id_enum,
    zodiac::{Planet, Sign},
};

/// The span of the calendar, which is proleptic Gregorian.
pub const YEARS: RangeInclusive<i16> = 1400..=2200;

id_enum! {
    /// The Moon's phases in order of elongation: each is centred 45° after the one before.
    pub enum Phase as "lunar phase" {
        New = "new",
        WaxingCrescent = "waxing-crescent",
        FirstQuarter = "first-quarter",
        WaxingGibbous = "waxing-gibbous",
        Full = "full",
        WaningGibbous = "waning-gibbous",
        LastQuarter = "last-quarter",
        WaningCrescent = "waning-crescent",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub date: Date,
    /// The ruler of the weekday.
    pub planet: Planet,
    pub phase: Phase,
    /// The Sun's sign.
    pub sign: Sign,
}

impl Day {
    pub fn new(date: Date, phase: Phase, sign: Sign) -> Self {
        use Planet::{Jupiter, Mars, Mercury, Moon, Saturn, Sun, Venus};
        let weekday = date.weekday().to_sunday_zero_offset() as usize;
        Self { date, planet: [Sun, Moon, Mars, Mercury, Jupiter, Venus, Saturn][weekday], phase, sign }
    }

    /// The date some days later. The calendar stops on its last day.
    pub(super) fn later(self, days: u16) -> Date {
        let last = jiff::civil::date(*YEARS.end(), 12, 31);
        self.date.saturating_add(jiff::SignedDuration::from_hours(24 * i64::from(days))).min(last)
    }
}
