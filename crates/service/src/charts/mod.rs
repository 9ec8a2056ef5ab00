//! Birth charts: reading a birth, casting its chart, and keeping it for a member.

mod chart;
mod form;
mod moment;
mod saved;

pub use chart::{Chart, Houses};
pub use form::{BirthForm, TypedBirth};
pub use moment::{Moment, offset_text, time_text};
use protocol::refusal;
use sky::atlas::{self, Town};
use tokio::sync::Semaphore;

use crate::{Result, Service};

#[derive(Clone, Copy)]
pub struct Charts<'a> {
    service: &'a Service,
}

impl Service {
    pub fn charts(&self) -> Charts<'_> {
        Charts { service: self }
    }
}

impl Charts<'_> {
    /// The likeliest towns for what has been typed so far.
    pub async fn towns(self, text: &str) -> Result<Vec<&'static Town>> {
        let text = form::place_name(text)?;
        in_atlas(move || atlas::search(&text)).await
    }

    /// The moment that it is, for today's sky.
    pub fn now(self) -> jiff::Timestamp {
        jiff::Timestamp::from_millisecond(self.service.now().0).unwrap_or_default()
    }
}

/// The first search unpacks the towns, which is too long to hold other requests up for. Searches take one core.
async fn in_atlas<T: Send + 'static>(search: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    static CORE: Semaphore = Semaphore::const_new(1);
    let core = CORE.acquire().await;
    let search = move || {
        let _core = core;
        search()
    };
    tokio::task::spawn_blocking(search).await.map_err(|_| refusal!(Internal, "internal"))
}
