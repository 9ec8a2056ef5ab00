//! Limits on how often anyone may do a thing. Each instance counts for itself.

use std::{
    collections::HashMap,
    hash::{BuildHasher, Hash, RandomState},
    net::IpAddr,
    num::NonZeroU32,
    sync::Mutex,
    time::Duration,
};

use governor::{Quota, RateLimiter, middleware::NoOpMiddleware, state::keyed::DashMapStateStore};
use protocol::refusal;

use crate::{Clock, Result, Service, lock};

/// Allows `burst` at once, and then one more `every` so often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rate {
    name: &'static str,
    quota: (NonZeroU32, Duration),
}

impl Rate {
    pub const fn new(name: &'static str, burst: u32, every: Duration) -> Self {
        Self { name, quota: (NonZeroU32::new(burst).expect("a rate allows something"), every) }
    }

    fn quota(self) -> Quota {
        let (burst, every) = self.quota;
        Quota::with_period(every).expect("a rate takes time").allow_burst(burst)
    }
}

type Limiter = RateLimiter<u64, DashMapStateStore<u64>, Clock, NoOpMiddleware<Duration>>;

#[derive(Default)]
pub(crate) struct Rates {
    keys: RandomState,
    limiters: Mutex<HashMap<Rate, Limiter>>,
}

impl Rates {
    /// Frees the memory of everyone whose allowance is whole again.
    pub fn forget_idle(&self) {
        for limiter in lock(&self.limiters).values() {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

impl Service {
    /// Counts one use of `rate` by `who`, or refuses it and says how long to wait.
    pub(crate) fn limit(&self, rate: Rate, who: impl Hash) -> Result<()> {
        if !self.config.rate_limits {
            return Ok(());
        }
        let mut limiters = lock(&self.rates.limiters);
        let limiter = limiters
            .entry(rate)
            .or_insert_with(|| RateLimiter::dashmap_with_clock(rate.quota(), self.config.clock.clone()));
        limiter.check_key(&self.rates.keys.hash_one(who)).map_err(|refused| {
            let wait = refused.wait_time_from(governor::clock::Clock::now(limiter.clock()));
            refusal!(TooMany, "too-often", seconds = wait.as_secs() + u64::from(wait.subsec_nanos() > 0))
        })
    }
}

/// Who an address is, for counting: one IPv6 subscriber holds a whole /64.
pub(crate) fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => IpAddr::V6((address.to_bits() & !u128::from(u64::MAX)).into()),
        address => address,
    }
}

impl governor::clock::Clock for Clock {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.elapsed()
    }
}
