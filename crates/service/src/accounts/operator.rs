//! What the site's operator does from the command line.

use protocol::Timestamp;

use super::{Accounts, Ticket, name::Name};
use crate::Result;

/// A line of the operator's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub name: String,
    pub email: Option<String>,
    pub created_at: Timestamp,
    pub is_banned: bool,
}

impl Accounts<'_> {
    /// A thousand members in the order of their names, starting after the one named.
    pub async fn members(self, after: Option<&str>) -> Result<Vec<Member>> {
        let rows: Vec<(String, Option<String>, i64, Option<i64>)> = sqlx::query_as(
            "SELECT name, email, created_at, banned_at FROM accounts WHERE name_key > $1
             ORDER BY name_key LIMIT 1000",
        )
        .bind(after.map(Name::parse).transpose()?.map(|name| name.key).unwrap_or_default())
        .fetch_all(self.service.db.read())
        .await?;
        let members = rows.into_iter().map(|(name, email, created_at, banned_at)| Member {
            name,
            email,
            created_at: Timestamp(created_at),
            is_banned: banned_at.is_some(),
        });
        Ok(members.collect())
    }

    /// A code that lets one person sign up where that needs an invitation.
    pub async fn invite(self) -> Result<String> {
        self.issue(Ticket::INVITATION, None, None).await
    }

    /// Takes the password away at once, and returns the secret of a link that sets a new one.
    pub async fn force_reset(self, name: &str) -> Result<String> {
        let account = self.find(name).await?.id;
        let mut tx = self.service.db.begin().await?;
        self.start_afresh(&mut tx, account, None).await?;
        tx.commit().await?;
        self.issue(Ticket::OPERATORS_RESET, Some(account), None).await
    }

    pub async fn ban(self, name: &str) -> Result<()> {
        let account = self.find(name).await?.id;
        let mut tx = self.service.db.begin().await?;
        let ban = sqlx::query("UPDATE accounts SET banned_at = $2 WHERE id = $1");
        ban.bind(account.0).bind(self.service.now().0).execute(&mut *tx).await?;
        self.shut_out(&mut tx, account).await?;
        Ok(tx.commit().await?)
    }

    pub async fn unban(self, name: &str) -> Result<()> {
        let unban = sqlx::query("UPDATE accounts SET banned_at = NULL WHERE id = $1");
        unban.bind(self.find(name).await?.id.0).execute(self.service.db.write()).await?;
        Ok(())
    }
}
