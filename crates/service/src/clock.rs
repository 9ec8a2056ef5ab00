use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::{Duration, Instant, SystemTime},
};

use jiff::{civil::Date, tz::TimeZone};
use protocol::Timestamp;

pub(crate) const DAY: Duration = Duration::from_hours(24);

/// The only source of the time of day, so that tests can move it. Clones show the same time.
#[derive(Clone, Debug)]
pub struct Clock {
    stopped_at: Option<Timestamp>,
    started: Instant,
    ahead_ms: Arc<AtomicI64>,
    set_back_ms: Arc<AtomicI64>,
}

impl Clock {
    pub fn system() -> Self {
        Self {
            stopped_at: None,
            started: Instant::now(),
            ahead_ms: Arc::default(),
            set_back_ms: Arc::default(),
        }
    }

    /// A clock that moves only by [`Clock::advance`].
    pub fn stopped_at(moment: Timestamp) -> Self {
        Self { stopped_at: Some(moment), ..Self::system() }
    }

    pub fn now(&self) -> Timestamp {
        let system = || Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let offset = self.ahead_ms.load(Ordering::Relaxed) - self.set_back_ms.load(Ordering::Relaxed);
        Timestamp(self.stopped_at.unwrap_or_else(system).0 + offset)
    }

    /// The time since this clock was made, which no setting of the system's clock can take back.
    pub fn elapsed(&self) -> Duration {
        let running = if self.stopped_at.is_some() { Duration::ZERO } else { self.started.elapsed() };
        running + Duration::from_millis(self.ahead_ms.load(Ordering::Relaxed).unsigned_abs())
    }

    /// As when the system's clock is set back.
    pub fn set_back(&self, by: Duration) {
        self.set_back_ms.fetch_add((Timestamp(0) + by).0, Ordering::Relaxed);
    }

    pub fn advance(&self, by: Duration) {
        self.ahead_ms.fetch_add((Timestamp(0) + by).0, Ordering::Relaxed);
    }
}

/// The day in UTC.
pub(crate) fn day_of(moment: Timestamp) -> Date {
    jiff::Timestamp::from_millisecond(moment.0).unwrap_or_default().to_zoned_datetime(TimeZone::UTC).date()
}

/// The midnight, in UTC, with which a day begins.
pub(crate) fn start_of(day: Date) -> Timestamp {
    Timestamp(day.duration_since(Date::constant(1970, 1, 1)).as_millis() as i64)
}
