//! Throws away what has expired.

use std::time::Duration;

use crate::{Result, Service, accounts::SESSION_LIFE};

const INTERVAL: Duration = Duration::from_mins(10);

pub(crate) async fn run(service: Service) {
    while service.stopping.run_until_cancelled(tokio::time::sleep(INTERVAL)).await.is_some() {
        service.rates.forget_idle();
        // A failure is in the log, and the next round makes up for it.
        let _ = service.sweep().await;
    }
}

impl Service {
    /// Deletes expired sessions and links.
    pub async fn sweep(&self) -> Result<()> {
        let now = self.now();
        for (statement, before) in [
            ("DELETE FROM credentials WHERE kind = 'session' AND used_at < $1", now - SESSION_LIFE),
            ("DELETE FROM tickets WHERE expires_at < $1", now),
        ] {
            sqlx::query(statement).bind(before.0).execute(self.db.write()).await?;
        }
        Ok(())
    }
}
