//! What the site does by itself, between requests.

use crate::Service;

impl Service {
    /// Starts every background job. They run until [`Service::stop`].
    pub fn start_jobs(&self) {
        let (for_tables, for_live) = (self.clone(), self.clone());
        self.tasks.spawn(async move { for_tables.tables().keep_time().await });
        self.tasks.spawn(async move { for_live.live().keep_up().await });
        self.tasks.spawn(crate::Notifications::keep_sending(self.clone()));
        self.tasks.spawn(crate::housekeeping::run(self.clone()));
        self.tasks.spawn(crate::admin::keep_fresh(self.clone()));
        self.tasks.spawn(crate::storage::finish_erasures(self.clone()));
    }
}
