//! A chart's figures in the reader's language.

use jiff::{civil::Date, tz::TimeZone};
use rules::zodiac::Sign;
use service::charts::{Chart, offset_text, time_text};
use sky::atlas::Coordinates;
use ui::words;

pub fn date_text(date: Date) -> String {
    t!("real-sky-long-date", day = date.day(), month = date.month(), year = date.year().to_string())
}

/// "14°05′". It is cut and not rounded, so that no planet is shown at 30° of its sign.
pub fn arc_text(degrees: f64) -> String {
    let minutes = (degrees * 60.0) as u32;
    format!("{}°{:02}′", minutes / 60, minutes % 60)
}

pub fn sign_at(longitude: f64) -> Sign {
    sky::cell(longitude).sign()
}

/// "Leo 14°05′".
pub fn longitude_text(longitude: f64) -> String {
    format!("{} {}", words::sign(sign_at(longitude)), arc_text(longitude % 30.0))
}

/// "55°45′ N, 37°37′ E".
pub fn coordinates_text(Coordinates { latitude, longitude }: Coordinates) -> String {
    let half = |degrees: f64, sides: [&str; 2]| {
        let side = sides[usize::from(degrees < 0.0)];
        t!("natal-coordinate", arc = arc_text(degrees.abs() + 0.5 / 60.0), side = side)
    };
    format!("{}, {}", half(latitude, ["north", "south"]), half(longitude, ["east", "west"]))
}

/// The date, the time and the place.
pub fn birth_line(chart: &Chart) -> String {
    let time = chart.moment.time.map_or_else(|| t!("natal-no-time"), time_text);
    let when = format!("{}, {time}", date_text(chart.moment.date));
    [Some(when), chart.birth.place.clone()].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The coordinates, the offset that was used and where it came from, and the moment in UTC.
pub fn clock_line(chart: &Chart) -> String {
    let (moment, birth) = (&chart.moment, &chart.birth);
    let origin = match moment.zone.filter(|_| !moment.is_overridden) {
        Some(zone) => zone.name().to_owned(),
        None => t!("natal-offset-given"),
    };
    let mut parts = vec![
        coordinates_text(Coordinates { latitude: birth.latitude, longitude: birth.longitude }),
        format!("UTC{} ({origin})", offset_text(moment.offset).replace('-', "−")),
    ];
    parts.extend(
        moment.time.map(|_| format!("{} UTC", time_text(TimeZone::UTC.to_datetime(moment.utc).time()))),
    );
    parts.join(" · ")
}
