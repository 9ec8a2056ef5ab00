//! Links that let one person sign up where that needs an invitation.

use protocol::{
    Timestamp,
    admin::{AdminAction, Invitation, LogDetails},
    refusal,
};
use sqlx::FromRow;

use super::Admin;
use crate::{Result, accounts::Ticket, text::clean_line};

#[derive(FromRow)]
struct Row {
    secret_hash: String,
    expires_at: i64,
}

impl Admin {
    /// Gives the code, which is known only now.
    pub async fn invite(&self) -> Result<String> {
        let code = self.service.accounts().issue(Ticket::INVITATION, None, None).await?;
        self.log_alone(AdminAction::Invite, LogDetails::default()).await?;
        Ok(code)
    }

    /// Those that can still be used, newest first.
    pub async fn invitations(&self) -> Result<Vec<Invitation>> {
        let rows = sqlx::query_as(
            "SELECT secret_hash, expires_at FROM tickets WHERE kind = 'invitation' AND expires_at > $1
             ORDER BY expires_at DESC, secret_hash",
        );
        let rows: Vec<Row> = rows.bind(self.service.now().0).fetch_all(self.service.db.read()).await?;
        let invitation = |row: Row| Invitation { id: row.secret_hash, expires_at: Timestamp(row.expires_at) };
        Ok(rows.into_iter().map(invitation).collect())
    }

    pub async fn withdraw_invitation(&self, id: &str) -> Result<()> {
        let mut tx = self.service.db.begin().await?;
        let withdraw = sqlx::query("DELETE FROM tickets WHERE kind = 'invitation' AND secret_hash = $1");
        if withdraw.bind(clean_line(id)).execute(&mut *tx).await?.rows_affected() == 0 {
            return Err(refusal!(NotFound, "link-expired"));
        }
        self.log(&mut tx, AdminAction::WithdrawInvitation, None, LogDetails::default()).await?;
        Ok(tx.commit().await?)
    }
}
