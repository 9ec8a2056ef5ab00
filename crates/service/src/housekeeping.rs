//! Throws away what has expired.

use std::time::Duration;

use protocol::AccountId;

use crate::{Result, Service, accounts::SESSION_LIFE, rooms};

const NEWS_LIFE: Duration = Duration::from_hours(90 * 24);
/// Long enough to have told of the end of its game, or to have given up.
const HOOK_AFTERLIFE: Duration = Duration::from_hours(7 * 24);
/// Long enough for a new guest to have been given a session.
const GUEST_GRACE: Duration = Duration::from_hours(1);
const INTERVAL: Duration = Duration::from_hours(1);

/// The guests made before `$1` who have neither a session nor a game.
macro_rules! lost_guests {
    () => {
        "FROM accounts AS a WHERE kind = 'guest' AND created_at < $1
           AND NOT EXISTS (SELECT 1 FROM credentials WHERE account_id = a.id AND generation = a.generation)
           AND NOT EXISTS (SELECT 1 FROM participants WHERE account_id = a.id)
           AND NOT EXISTS (SELECT 1 FROM predecessors WHERE account_id = a.id)"
    };
}

pub(crate) async fn run(service: Service) {
    service.stopping.run_until_cancelled(service.renew_old_states()).await;
    while service.stopping.run_until_cancelled(tokio::time::sleep(INTERVAL)).await.is_some() {
        service.rates.forget_idle();
        // A failure is in the log, and the next round makes up for it.
        let _ = service.sweep().await;
    }
}

impl Service {
    /// Deletes expired sessions and links, old news, the hooks of finished tables, and guests whom nothing leads to any more. Ends abandoned
    /// daily games.
    pub async fn sweep(&self) -> Result<()> {
        let now = self.now();
        for (statement, before) in [
            ("DELETE FROM credentials WHERE kind = 'session' AND used_at < $1", now - SESSION_LIFE),
            ("DELETE FROM tickets WHERE expires_at < $1", now),
            ("DELETE FROM idempotency_keys WHERE expires_at < $1", now),
            (
                "DELETE FROM webhooks WHERE 1 = (SELECT 1 FROM tables t WHERE t.id = table_id AND t.finished_at < $1)",
                now - HOOK_AFTERLIFE,
            ),
            ("DELETE FROM notices WHERE unread = 0 AND at < $1", now - NEWS_LIFE),
        ] {
            sqlx::query(statement).bind(before.0).execute(self.db.write()).await?;
        }
        self.forget_lost_guests().await?;
        for orphans in [
            "DELETE FROM push_subscriptions AS p
             WHERE NOT EXISTS (SELECT 1 FROM credentials c WHERE c.account_id = p.account_id AND c.id = p.session_id)",
            "DELETE FROM jobs AS j WHERE due_at IS NULL AND kind = 'your-turn'
               AND NOT EXISTS (SELECT 1 FROM tables t WHERE t.id = j.table_id AND t.finished_at IS NULL)",
        ] {
            sqlx::query(orphans).execute(self.db.write()).await?;
        }
        self.rooms().sweep().await?;
        self.tables().end_abandoned_days().await
    }

    async fn forget_lost_guests(&self) -> Result<()> {
        let before = (self.now() - GUEST_GRACE).0;
        let lost = sqlx::query_scalar(concat!("SELECT id ", lost_guests!())).bind(before);
        let lost: Vec<i64> = lost.fetch_all(self.db.read()).await?;
        for guest in lost {
            let mut tx = self.db.begin().await?;
            rooms::erase(&mut tx, AccountId(guest)).await?;
            // Asked again, since a tournament may have seated the guest meanwhile.
            let delete = sqlx::query(concat!("DELETE ", lost_guests!(), " AND id = $2"));
            if delete.bind(before).bind(guest).execute(&mut *tx).await?.rows_affected() > 0 {
                tx.commit().await?;
            }
        }
        Ok(())
    }
}
