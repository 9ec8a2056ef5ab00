//! What the site holds about an account: to see, to download, and to delete.

use std::time::Duration;

use i18n::Locale;
use protocol::{Timestamp, Viewer};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Accounts, CredentialKind};
use crate::{Result, live, rates::Rate};

const EXPORTS: Rate = Rate::new("downloads of an account's data", 5, Duration::from_mins(10));

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Details {
    pub name: String,
    pub language: Locale,
    pub created_at: Timestamp,
    pub email: Option<String>,
    pub unconfirmed_email: Option<String>,
    pub has_recovery_code: bool,
}

impl Accounts<'_> {
    pub async fn details(self, me: &Viewer) -> Result<Details> {
        let account = self.own(me).await?;
        Ok(Details {
            language: account.viewer().locale,
            name: account.identity.name,
            created_at: Timestamp(account.created_at),
            email: account.email,
            unconfirmed_email: account.unconfirmed_email,
            has_recovery_code: account.recovery_hash.is_some(),
        })
    }

    /// All of it, but for hashes and keys.
    pub async fn export(self, me: &Viewer) -> Result<Value> {
        self.service.limit(EXPORTS, me.id)?;
        let notifications = self.service.notifications();
        let mut data = self.service.tables().export(me).await?;
        data["account"] = json!(self.details(me).await?);
        data["sessions"] = json!(self.credentials(me, CredentialKind::Session).await?);
        data["tokens"] = json!(self.credentials(me, CredentialKind::Token).await?);
        data["notifications"] = json!(notifications.inbox(me).await?);
        data["switched_off"] = json!(notifications.switched_off(me).await?);
        data["reports"] = self.service.reports().export(me).await?;
        if !me.is_guest {
            data["results"] = json!(self.service.history().profile(&me.name).await?);
        }
        Ok(data)
    }

    /// Games that others took part in stay for them, under an anonymous name. The name is free again.
    pub async fn delete(self, me: &Viewer, password: &str) -> Result<()> {
        self.confirm_password(me, password).await?;
        self.service.tables().forget(me).await?;
        let mut tx = self.service.db.begin().await?;
        live::end_streams(&mut tx, me.id, self.service.now()).await?;
        sqlx::query("DELETE FROM accounts WHERE id = $1").bind(me.id.0).execute(&mut *tx).await?;
        Ok(tx.commit().await?)
    }
}
