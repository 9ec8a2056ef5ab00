//! What the site does by itself, between requests.

use crate::Service;

impl Service {
    /// Starts every background job. They run until [`Service::stop`].
    pub fn start_jobs(&self) {
        self.tasks.spawn(crate::housekeeping::run(self.clone()));
    }
}
