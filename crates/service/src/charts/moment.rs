//! From a date and a time on the place's clocks to a moment.

use jiff::{
    Timestamp,
    civil::{Date, Time},
    tz::{Offset, TimeZone},
};
use protocol::{AppError, charts::Birth, refusal};
use sky::{
    PLANET_YEARS,
    atlas::{Clocks, Zone},
    typed,
};

use crate::Result;

#[derive(Clone)]
pub struct Moment {
    pub date: Date,
    pub time: Option<Time>,
    pub zone: Option<Zone>,
    pub offset: Offset,
    /// Whether the offset was given, and is not one that the zone had then.
    pub is_overridden: bool,
    /// Local noon stands in for an unknown time.
    pub utc: Timestamp,
    clocks: TimeZone,
}

impl Moment {
    pub(super) fn of(birth: &Birth) -> Result<Self> {
        let date = sure_date(&birth.date)?;
        let time = birth.time.as_deref().map(time).transpose()?;
        let zone = birth.zone.as_deref().map(zone).transpose()?;
        let given = birth.offset.as_deref().map(offset).transpose()?;
        let local = time.map_or(date.at(12, 0, 0, 0), |time| date.to_datetime(time));

        let shown = zone.map(|zone| zone.clocks(local));
        let clocks = match (given, zone, shown.filter(|_| time.is_some())) {
            (Some(given), ..) => TimeZone::fixed(given),
            (None, None, _) => return Err(refusal!(Invalid, "birth-needs-zone")),
            (None, _, Some(Clocks::Twice { first, second })) => {
                let (first, second) = (offset_text(first), offset_text(second));
                return Err(refusal!(Invalid, "time-happened-twice", first = first, second = second));
            }
            (None, _, Some(Clocks::Never { before, after })) => {
                let (before, after) = (offset_text(before), offset_text(after));
                return Err(refusal!(Invalid, "time-never-happened", before = before, after = after));
            }
            (None, Some(zone), _) => zone.history(date.year()),
        };
        let utc = clocks.to_timestamp(local).map_err(|_| bad_date())?;
        let is_overridden = given.is_some_and(|given| match shown {
            Some(Clocks::Once(own)) => given != own,
            Some(Clocks::Twice { first, second }) => given != first && given != second,
            Some(Clocks::Never { .. }) | None => true,
        });
        Ok(Self { date, time, zone, offset: clocks.to_offset(utc), is_overridden, utc, clocks })
    }

    /// From one local midnight to the next.
    pub(super) fn day(&self) -> Option<(Timestamp, Timestamp)> {
        let midnight = |date: Date| self.clocks.to_timestamp(date.at(0, 0, 0, 0)).ok();
        midnight(self.date).zip(midnight(self.date.tomorrow().ok()?))
    }

    /// What the place's clocks showed at another moment of that day.
    pub fn local_time(&self, at: Timestamp) -> Time {
        self.clocks.to_datetime(at).time()
    }
}

/// `14:05`, with seconds only if there are any.
pub fn time_text(time: Time) -> String {
    sexagesimal(3600 * time.hour() as u32 + 60 * time.minute() as u32 + time.second() as u32)
}

/// `+03:00`, with seconds only if there are any.
pub fn offset_text(offset: Offset) -> String {
    format!(
        "{}{}",
        if offset.is_negative() { '-' } else { '+' },
        sexagesimal(offset.seconds().unsigned_abs())
    )
}

fn sexagesimal(seconds: u32) -> String {
    let text = format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    text.strip_suffix(":00").unwrap_or(&text).to_owned()
}

/// Only a page can show how a date was read, so anything else must give one that has no second reading.
fn sure_date(text: &str) -> Result<Date> {
    let read = typed::date(text, *PLANET_YEARS.end()).ok_or_else(bad_date)?;
    if !read.is_sure {
        return Err(refusal!(Invalid, "birth-date-unclear"));
    }
    let (first, last) = (PLANET_YEARS.start().to_string(), PLANET_YEARS.end().to_string());
    let is_known = PLANET_YEARS.contains(&read.date.year());
    is_known.then_some(read.date).ok_or_else(|| refusal!(Invalid, "birth-year", first = first, last = last))
}

pub(super) fn bad_date() -> AppError {
    refusal!(Invalid, "bad-birth-date")
}

pub(super) fn time(text: &str) -> Result<Time> {
    typed::time(text).ok_or_else(|| refusal!(Invalid, "bad-birth-time"))
}

pub(super) fn zone(text: &str) -> Result<Zone> {
    Zone::named(text).ok_or_else(|| refusal!(Invalid, "bad-zone"))
}

fn offset(text: &str) -> Result<Offset> {
    typed::offset(text).ok_or_else(|| refusal!(Invalid, "bad-offset"))
}
