use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::{Duration, SystemTime},
};

use protocol::Timestamp;

/// The only source of the time of day, so that tests can move it. Clones show the same time.
#[derive(Clone, Debug)]
pub struct Clock {
    stopped_at: Option<Timestamp>,
    ahead_ms: Arc<AtomicI64>,
}

impl Clock {
    pub fn system() -> Self {
        Self { stopped_at: None, ahead_ms: Arc::default() }
    }

    /// A clock that moves only by [`Clock::advance`].
    pub fn stopped_at(moment: Timestamp) -> Self {
        Self { stopped_at: Some(moment), ahead_ms: Arc::default() }
    }

    pub fn now(&self) -> Timestamp {
        let system = || Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Timestamp(self.stopped_at.unwrap_or_else(system).0 + self.ahead_ms.load(Ordering::Relaxed))
    }

    pub fn advance(&self, by: Duration) {
        self.ahead_ms.fetch_add((Timestamp(0) + by).0, Ordering::Relaxed);
    }
}
