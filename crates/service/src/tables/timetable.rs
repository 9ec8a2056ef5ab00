//! When one seat's clock runs: always, but for holidays, weekends and pauses, however they overlap.

use std::{ops::Range, time::Duration};

use protocol::{Timestamp, tables::Absence};

use crate::local_time::{LocalTime, NEVER};

#[derive(Default)]
pub(super) struct Timetable {
    /// A pause with no end in sight ends [`NEVER`].
    pub stops: Vec<Absence>,
    pub weekends_off: Option<LocalTime>,
}

impl Timetable {
    /// When the clock will have run for this long. None if it stops for good before that.
    pub fn after(&self, from: Timestamp, mut span: Duration) -> Option<Timestamp> {
        for run in self.runs(from) {
            match span.checked_sub(run.end.since(run.start)).filter(|rest| !rest.is_zero()) {
                Some(rest) => span = rest,
                None => return Some(run.start + span),
            }
        }
        None
    }

    /// For how long it runs between two moments.
    pub fn between(&self, from: Timestamp, to: Timestamp) -> Duration {
        self.runs(from).take_while(|run| run.start < to).map(|run| run.end.min(to).since(run.start)).sum()
    }

    fn runs(&self, from: Timestamp) -> impl Iterator<Item = Range<Timestamp>> {
        std::iter::successors(self.next_run(from), |run| self.next_run(run.end))
    }

    fn next_run(&self, mut from: Timestamp) -> Option<Range<Timestamp>> {
        while from < NEVER {
            let weekend = self.weekends_off.as_ref().and_then(|local| local.weekend_from(from));
            let ahead = self.stops.iter().copied().chain(weekend).filter(|stop| stop.ends_at > from);
            match ahead.min_by_key(|stop| stop.starts_at) {
                Some(stop) if stop.starts_at <= from => from = stop.ends_at,
                stop => return Some(from..stop.map_or(NEVER, |stop| stop.starts_at)),
            }
        }
        None
    }
}
