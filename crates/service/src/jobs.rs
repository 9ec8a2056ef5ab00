//! What the site does by itself, between requests.

use crate::Service;

impl Service {
    /// Starts every background job. They run until [`Service::stop`].
    pub fn start_jobs(&self) {
        let (for_tables, for_live) = (self.clone(), self.clone());
        self.tasks.spawn(async move { for_tables.scheduler().keep_time().await });
        self.tasks.spawn(async move { for_live.live().keep_up().await });
        let for_tournaments = self.clone();
        self.tasks.spawn(async move { for_tournaments.tournaments().keep_going().await });
        for lane in crate::queue::Lane::ALL {
            self.tasks.spawn(lane.keep_running(self.clone()));
        }
        // Makes the push key at the first start. A failure is logged, and the key is made when it is needed.
        let for_push = self.clone();
        self.tasks.spawn(async move { _ = for_push.notifications().push_key().await });
        self.tasks.spawn(crate::housekeeping::run(self.clone()));
        self.tasks.spawn(crate::admin::keep_fresh(self.clone()));
        self.tasks.spawn(crate::storage::finish_erasures(self.clone()));
    }
}
