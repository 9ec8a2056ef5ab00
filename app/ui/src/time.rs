//! Moments in the reader's time zone, and the time that is left until them.

use std::time::Duration;

use js_sys::{Date, JSON};
use protocol::Timestamp;

use crate::{language::locale, prelude::*};

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

/// A deadline that is nearer than this is marked.
pub const URGENT: Duration = Duration::from_secs(HOUR);

/// A date and time. Only the browser knows its zone, so the server writes UTC and says so.
#[component]
pub fn Moment(at: Timestamp) -> impl IntoView {
    let text = RwSignal::new(in_utc(at));
    effect(move || text.set(in_own_zone(at)));
    view! { <time>{text}</time> }
}

/// A [`Moment`] for a page that has no island around it.
#[island]
pub fn LocalTime(at: Timestamp) -> impl IntoView {
    view! { <Moment at/> }
}

/// Counts down from the server's `now`, so a browser whose clock is wrong still shows the right time.
#[component]
pub fn Countdown(deadline: Timestamp, now: Timestamp) -> impl IntoView {
    let left = RwSignal::new(deadline.since(now));
    effect(move || {
        let began = Date::now();
        let tick = move || left.set(deadline.since(Timestamp(now.0 + (Date::now() - began) as i64)));
        if let Ok(ticking) = set_interval_with_handle(tick, Duration::from_millis(500)) {
            on_cleanup(move || ticking.clear());
        }
    });
    let text = move || match left.get().as_secs() {
        seconds @ ..HOUR => format!("{}:{:02}", seconds / MINUTE, seconds % MINUTE),
        _ => span(left.get()),
    };
    view! { <span class="countdown" role="timer" class:urgent={move || left.get() < URGENT}>{dynamic(text)}</span> }
}

/// "2 days 23 h", "5 h 12 min" or "12 min". It never promises more time than there is.
pub fn span(span: Duration) -> String {
    let seconds = span.as_secs();
    let (days, hours, minutes) = (seconds / DAY, seconds % DAY / HOUR, seconds % HOUR / MINUTE);
    match (days, hours) {
        (0, 0) => t!("time-minutes", minutes = minutes),
        (0, _) => t!("time-hours", hours = hours, minutes = minutes),
        _ => t!("time-days", days = days, hours = hours),
    }
}

fn in_own_zone(at: Timestamp) -> String {
    let style = r#"{"weekday":"short","day":"numeric","month":"short","hour":"numeric","minute":"2-digit"}"#;
    let style = JSON::parse(style).unwrap_or_default();
    // The browser's own variant of the page's language knows whether its people write 13:00 or 1 PM.
    let own = window().navigator().language().filter(|tag| tag.starts_with(locale().code()));
    Date::new(&(at.0 as f64).into())
        .to_locale_string(own.as_deref().unwrap_or(locale().code()), &style)
        .into()
}

#[cfg(feature = "ssr")]
fn in_utc(at: Timestamp) -> String {
    jiff::Timestamp::from_millisecond(at.0).unwrap_or_default().strftime("%F %R UTC").to_string()
}

#[cfg(not(feature = "ssr"))]
fn in_utc(_: Timestamp) -> String {
    String::new()
}
