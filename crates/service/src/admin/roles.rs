//! Who the operators are. Only the command line changes that, so a stolen session cannot make another.

use protocol::{
    AccountId,
    admin::{AdminAction, Person},
    refusal,
};
use sqlx::AnyExecutor;

use super::{Admin, filing};
use crate::{
    Result,
    notifications::{NoticeKind, tell},
};

/// A banned operator is none for as long as the ban lasts.
pub(super) async fn operators(db: impl AnyExecutor<'_>) -> Result<Vec<AccountId>> {
    let ids = sqlx::query_scalar(
        "SELECT account_id FROM operators o
         WHERE EXISTS (SELECT 1 FROM accounts a WHERE a.id = o.account_id AND a.banned_at IS NULL)
         ORDER BY account_id",
    );
    Ok(ids.fetch_all(db).await?.into_iter().map(AccountId).collect())
}

impl Admin {
    pub async fn operators(&self) -> Result<Vec<Person>> {
        let ids = operators(self.service.db.read()).await?;
        let people = self.directory(ids.clone()).await?;
        Ok(ids.into_iter().filter_map(|id| people.get(Some(id))).collect())
    }

    /// The new operator is told of the reports that are waiting.
    pub async fn grant(&self, name: &str) -> Result<()> {
        let person = self.person(self.role_holder(name).await?).await?;
        if person.is_banned {
            return Err(refusal!(Conflict, "banned"));
        }
        let mut tx = filing::begin(&self.service).await?;
        let grant = sqlx::query("INSERT INTO operators (account_id) VALUES ($1) ON CONFLICT DO NOTHING");
        if grant.bind(person.id.0).execute(&mut *tx).await?.rows_affected() == 0 {
            return Ok(());
        }
        self.log_about(&mut tx, AdminAction::Grant, person.id).await?;
        let told = Vec::from_iter(filing::is_any_open(&mut tx).await?.then_some(person.id));
        let hints = tell(&self.service, &mut tx, &told, NoticeKind::ReportFiled);
        self.service.live().commit(tx, &hints).await?;
        self.service.refresh_bulletin().await
    }

    pub async fn revoke(&self, name: &str) -> Result<()> {
        let account = self.role_holder(name).await?;
        let mut tx = filing::begin(&self.service).await?;
        let revoke = sqlx::query("DELETE FROM operators WHERE account_id = $1");
        if revoke.bind(account.0).execute(&mut *tx).await?.rows_affected() == 0 {
            return Err(refusal!(Conflict, "not-an-operator"));
        }
        self.log_about(&mut tx, AdminAction::Revoke, account).await?;
        let silence = sqlx::query("DELETE FROM notices WHERE account_id = $1 AND kind = $2");
        silence.bind(account.0).bind(NoticeKind::ReportFiled.id()).execute(&mut *tx).await?;
        tx.commit().await?;
        self.service.refresh_bulletin().await
    }

    async fn role_holder(&self, name: &str) -> Result<AccountId> {
        match self.operator {
            Some(_) => Err(refusal!(Forbidden, "command-line-only")),
            None => Ok(self.service.accounts().find(name).await?.id),
        }
    }
}
