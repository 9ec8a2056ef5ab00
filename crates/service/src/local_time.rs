//! Dates and hours on somebody's own clock, summer time included.

use jiff::{
    civil::{Date, DateTime},
    tz::TimeZone,
};
use protocol::{Timestamp, preferences::QuietHours, refusal, tables::Absence};
use sky::atlas::Zone;

use crate::Result;

pub(crate) const NEVER: Timestamp = Timestamp(i64::MAX);

#[derive(Clone)]
pub struct LocalTime(TimeZone);

/// The tz database's own spelling of a zone that was typed.
pub(crate) fn zone_name(typed: &str) -> Result<String> {
    let zone = Some(typed).filter(|typed| typed.len() < 100).and_then(Zone::named);
    zone.map(|zone| zone.name().to_owned()).ok_or_else(|| refusal!(Invalid, "bad-time-zone"))
}

pub(crate) fn exact(at: Timestamp) -> jiff::Timestamp {
    jiff::Timestamp::from_millisecond(at.0).unwrap_or(jiff::Timestamp::MAX)
}

impl LocalTime {
    /// UTC, if there is no such zone.
    pub fn of(zone: Option<&str>) -> Self {
        Self(zone.and_then(Zone::named).map_or(TimeZone::UTC, Zone::rules))
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub fn read(&self, at: Timestamp) -> DateTime {
        self.0.to_datetime(exact(at))
    }

    /// An hour that summer time skips is the next, and one that it repeats is the first.
    pub(crate) fn at(&self, day: Date, hour: u8) -> Timestamp {
        self.0.to_timestamp(day.at(hour as i8, 0, 0, 0)).map_or(NEVER, |at| Timestamp(at.as_millisecond()))
    }

    /// From the day before this moment's.
    fn days_around(&self, at: Timestamp) -> impl Iterator<Item = Date> {
        std::iter::successors(self.read(at).date().yesterday().ok(), |day| day.tomorrow().ok())
    }

    /// When the clock next strikes this hour, which may be at once.
    pub(crate) fn next(&self, hour: u8, from: Timestamp) -> Timestamp {
        self.days_around(from).map(|day| self.at(day, hour)).find(|&at| at >= from).unwrap_or(NEVER)
    }

    /// Saturday and Sunday: those in progress, or else the next.
    pub(crate) fn weekend_from(&self, at: Timestamp) -> Option<Absence> {
        let saturdays = self.days_around(at).filter(|day| day.weekday() == jiff::civil::Weekday::Saturday);
        let mut weekends = saturdays.filter_map(|saturday| {
            let monday = saturday.tomorrow().ok()?.tomorrow().ok()?;
            Some(Absence { starts_at: self.at(saturday, 0), ends_at: self.at(monday, 0) })
        });
        weekends.find(|weekend| weekend.ends_at > at)
    }

    /// The stretch of quiet in which this moment lies, if it does.
    pub(crate) fn quiet_around(
        &self,
        QuietHours { from, until }: QuietHours,
        at: Timestamp,
    ) -> Option<Absence> {
        let mut stretches = self.days_around(at).take(2).filter_map(|day| {
            let last_day = if until > from { day } else { day.tomorrow().ok()? };
            Some(Absence { starts_at: self.at(day, from), ends_at: self.at(last_day, until) })
        });
        stretches.find(|quiet| (quiet.starts_at..quiet.ends_at).contains(&at))
    }
}
