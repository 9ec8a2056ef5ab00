//! Links that work once and expire. Only their hashes are stored.

use std::time::Duration;

use protocol::AccountId;
use sqlx::AnyConnection;

use super::{Accounts, secret};
use crate::Result;

#[derive(Clone, Copy)]
pub(crate) struct Ticket {
    kind: &'static str,
    life: Duration,
}

impl Ticket {
    pub const INVITATION: Self = Self { kind: "invitation", life: Duration::from_hours(30 * 24) };
}

impl Accounts<'_> {
    /// A code that lets one person sign up where that needs an invitation.
    pub async fn invite(self) -> Result<String> {
        self.issue(Ticket::INVITATION, None).await
    }

    pub(crate) async fn issue(self, ticket: Ticket, account: Option<AccountId>) -> Result<String> {
        let secret = secret::draw();
        sqlx::query(
            "INSERT INTO tickets (secret_hash, kind, account_id, expires_at) VALUES ($1, $2, $3, $4)",
        )
        .bind(secret::hash(&secret))
        .bind(ticket.kind)
        .bind(account.map(|account| account.0))
        .bind((self.service.now() + ticket.life).0)
        .execute(self.service.db.write())
        .await?;
        Ok(secret)
    }

    /// Uses the ticket up, if it is good, and says whose it was. Rolling back gives it back.
    pub(super) async fn redeem(
        self,
        tx: &mut AnyConnection,
        ticket: Ticket,
        secret: &str,
    ) -> Result<Option<Option<AccountId>>> {
        let holder: Option<Option<i64>> = sqlx::query_scalar(
            "DELETE FROM tickets WHERE secret_hash = $1 AND kind = $2 AND expires_at > $3 RETURNING account_id",
        )
        .bind(secret::hash(secret.trim()))
        .bind(ticket.kind)
        .bind(self.service.now().0)
        .fetch_optional(tx)
        .await?;
        Ok(holder.map(|account| account.map(AccountId)))
    }
}
