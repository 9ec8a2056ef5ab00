//! Days and spans, as the server words them.

use jiff::{civil::Date, tz::TimeZone};
use protocol::Timestamp;

use crate::request::service;

/// "3 days ago", which is true in every time zone.
pub fn ago(moment: Timestamp) -> String {
    let minutes = service().now().since(moment).as_secs() / 60;
    match (minutes / 60 / 24, minutes / 60, minutes) {
        (0, 0, 0) => t!("ago-just-now"),
        (0, 0, count) => t!("ago-minutes", count = count),
        (0, count, _) => t!("ago-hours", count = count),
        (count, ..) => t!("ago-days", count = count),
    }
}

/// The date in UT, by which the site reads the sky.
pub fn today() -> Date {
    jiff::Timestamp::from_millisecond(service().now().0)
        .unwrap_or_default()
        .to_zoned_datetime(TimeZone::UTC)
        .date()
}

/// "25 December 2026", in UTC.
pub fn day(at: Timestamp) -> String {
    let moment = jiff::Timestamp::from_millisecond(at.0).unwrap_or_default();
    let day = moment.to_zoned_datetime(TimeZone::UTC).date();
    t!("history-day", day = day.day(), month = day.month(), year = day.year().to_string())
}

/// "3 days", "24 hours" or "30 seconds": in the largest unit that it has a whole number of.
pub fn exact_span(seconds: u32) -> String {
    let units = [("days", 24 * 3600), ("hours", 3600), ("minutes", 60), ("seconds", 1)];
    let (unit, length) =
        units.into_iter().find(|(_, length)| seconds.is_multiple_of(*length)).unwrap_or(units[3]);
    t!("span-in", unit = unit, count = seconds / length)
}

/// "7 weeks": rounded, in the largest unit of which it has two or more.
pub fn rough_span(span: std::time::Duration) -> String {
    let day = 24 * 3600;
    let units = [("months", 30 * day), ("weeks", 7 * day), ("days", day), ("hours", 3600), ("minutes", 60)];
    let (unit, length) =
        units.into_iter().find(|(_, length)| span.as_secs() >= 2 * length).unwrap_or(units[4]);
    t!("span-in", unit = unit, count = (span.as_secs() + length / 2) / length)
}
