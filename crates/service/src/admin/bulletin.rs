//! What every page shows of the operators' work, kept in memory so that no page reads it from the database.

use std::{sync::Mutex, time::Duration};

use protocol::{AccountId, Viewer};

use super::roles;
use crate::{Result, Service, lock};

/// How soon a change made on another instance, or on the command line, shows here.
const INTERVAL: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(crate) struct Bulletin {
    latest: Mutex<Contents>,
    /// Held while reading, so that an older reading never replaces a newer one.
    reading: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Contents {
    banner: Option<String>,
    operators: Vec<AccountId>,
}

impl Service {
    /// The operator's line for the top of every page.
    pub fn banner(&self) -> Option<String> {
        lock(&self.bulletin.latest).banner.clone()
    }

    /// Whether to offer the way to the operator's pages. It may be stale: [`Service::admin`] decides who gets in.
    pub fn offers_admin_to(&self, me: &Viewer) -> bool {
        lock(&self.bulletin.latest).operators.contains(&me.id)
    }

    pub(super) async fn refresh_bulletin(&self) -> Result<()> {
        let _reading = self.bulletin.reading.lock().await;
        let banner = sqlx::query_scalar("SELECT body FROM banner").fetch_optional(self.db.read()).await?;
        let operators = roles::operators(self.db.read()).await?;
        *lock(&self.bulletin.latest) = Contents { banner, operators };
        Ok(())
    }
}

/// The background job.
pub(crate) async fn keep_fresh(service: Service) {
    let refreshing = async {
        loop {
            // A failure is in the log, and pages show what was last read.
            let _ = service.refresh_bulletin().await;
            tokio::time::sleep(INTERVAL).await;
        }
    };
    service.stopping.run_until_cancelled(refreshing).await;
}
