//! Links that work once and expire. Only their hashes are stored.

use std::time::Duration;

use protocol::AccountId;
use sqlx::{AnyExecutor, FromRow};

use super::{Accounts, secret};
use crate::{Result, db::Tx};

#[derive(Clone, Copy)]
pub(crate) struct Ticket {
    kind: &'static str,
    life: Duration,
}

impl Ticket {
    pub const RESET: Self = Self { kind: "reset", life: Duration::from_hours(1) };
    /// Lasts longer, since it is passed on by hand.
    pub const OPERATORS_RESET: Self = Self { life: Duration::from_hours(3 * 24), ..Self::RESET };
    pub const CONFIRM: Self = Self { kind: "confirm", life: Duration::from_hours(24) };
    pub const INVITATION: Self = Self { kind: "invitation", life: Duration::from_hours(30 * 24) };
}

/// Whom a ticket was made for, and where it was sent.
#[derive(FromRow)]
pub(super) struct Stub {
    pub account_id: Option<i64>,
    pub email: Option<String>,
}

impl Accounts<'_> {
    pub(crate) async fn issue(
        self,
        ticket: Ticket,
        account: Option<AccountId>,
        email: Option<&str>,
    ) -> Result<String> {
        let secret = secret::draw();
        sqlx::query("INSERT INTO tickets (secret_hash, kind, account_id, email, expires_at) VALUES ($1, $2, $3, $4, $5)")
            .bind(secret::hash(&secret))
            .bind(ticket.kind)
            .bind(account.map(|account| account.0))
            .bind(email)
            .bind((self.service.now() + ticket.life).0)
            .execute(self.service.db.write())
            .await?;
        Ok(secret)
    }

    /// Looks at a ticket without using it, as opening a link must.
    pub(super) async fn inspect(self, ticket: Ticket, secret: &str) -> Result<Option<Stub>> {
        let sql =
            "SELECT account_id, email FROM tickets WHERE secret_hash = $1 AND kind = $2 AND expires_at > $3";
        self.stub(self.service.db.read(), sql, ticket, secret).await
    }

    /// Uses the ticket up, if it is good. Rolling back gives it back.
    pub(super) async fn redeem(self, tx: &mut Tx, ticket: Ticket, secret: &str) -> Result<Option<Stub>> {
        let sql = "DELETE FROM tickets WHERE secret_hash = $1 AND kind = $2 AND expires_at > $3
                   RETURNING account_id, email";
        self.stub(&mut **tx, sql, ticket, secret).await
    }

    async fn stub(
        self,
        db: impl AnyExecutor<'_>,
        sql: &'static str,
        ticket: Ticket,
        secret: &str,
    ) -> Result<Option<Stub>> {
        let query = sqlx::query_as(sql).bind(secret::hash(secret.trim())).bind(ticket.kind);
        Ok(query.bind(self.service.now().0).fetch_optional(db).await?)
    }
}
