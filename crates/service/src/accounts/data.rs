//! What the site holds about an account: to see, to download, and to delete.

use std::time::Duration;

use futures::stream::BoxStream;
use i18n::Locale;
use protocol::{Timestamp, Viewer};
use serde::Serialize;

use super::{Accounts, CredentialKind, email};
use crate::{
    Result,
    download::{self, Download},
    live,
    rates::Rate,
};

const EXPORTS: Rate = Rate::new("downloads of an account's data", 5, Duration::from_mins(10));

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Details {
    pub name: String,
    pub language: Locale,
    pub created_at: Timestamp,
    pub email: Option<String>,
    pub unconfirmed_email: Option<String>,
    pub has_recovery_code: bool,
    /// When the name can next be changed. None if it can now.
    pub next_renaming: Option<Timestamp>,
}

impl Accounts<'_> {
    pub async fn details(self, me: &Viewer) -> Result<Details> {
        let account = self.own(me).await?;
        Ok(Details {
            language: account.viewer().locale,
            next_renaming: account.next_renaming(self.service.now()),
            name: account.identity.name,
            created_at: Timestamp(account.created_at),
            email: account.email.map(email::readable),
            unconfirmed_email: account.unconfirmed_email.map(email::readable),
            has_recovery_code: account.recovery_hash.is_some(),
        })
    }

    /// All of it, but for hashes and keys: one JSON object, in pieces.
    pub async fn export(self, me: &Viewer) -> Result<BoxStream<'static, Result<String>>> {
        self.service.limit(EXPORTS, me.id)?;
        // Read here, so that a database that is down is answered for before anything has been sent.
        let details = self.details(me).await?;
        let (service, me) = (self.service.clone(), me.clone());
        Ok(download::pieces(|mut out| async move {
            out.open('{');
            out.field("account", details).await?;
            service.accounts().write_data(&me, &mut out).await?;
            out.close('}');
            out.finish().await
        }))
    }

    /// A field for each feature. One that can be large is written an item at a time, as the games are.
    async fn write_data(self, me: &Viewer, out: &mut Download) -> Result<()> {
        let notifications = self.service.notifications();
        out.field("sessions", self.credentials(me, CredentialKind::Session).await?).await?;
        out.field("tokens", self.credentials(me, CredentialKind::Token).await?).await?;
        out.field("notifications", notifications.inbox(me).await?).await?;
        out.field("switched_off", notifications.switched_off(me).await?).await?;
        out.field("preferences", self.service.preferences(me).await?).await?;
        out.field("former_names", self.former_names(me.id).await?).await?;
        out.field("following", self.service.people().followed(me).await?).await?;
        out.field("webhooks", self.service.webhooks().list(me).await?).await?;
        out.field("has_calendar_feed", self.service.calendar().key(me).await?.is_some()).await?;
        out.field("charts", self.service.charts().list(me).await?).await?;
        out.field("notebook", self.service.notebook().list(me).await?).await?;
        out.field("reports", self.service.reports().export(me).await?).await?;
        out.field("moderation", self.service.export_moderation(me).await?).await?;
        out.field("daily", self.service.daily().attempts(Some(me)).await?).await?;
        out.field("ladder", self.service.ladder().climb(Some(me)).await?).await?;
        out.field("puzzles", self.service.puzzles().attempts(me).await?).await?;
        out.field("lessons", self.service.lessons().own(me).await?).await?;
        self.service.rooms().export(me, out).await?;
        if !me.is_guest {
            out.field("results", self.service.history().profile(&me.name).await?).await?;
        }
        self.service.account_tables().export(me, out).await
    }

    /// Games that others took part in stay for them, under an anonymous name. The name is free again.
    pub async fn delete(self, me: &Viewer, password: &str) -> Result<()> {
        self.confirm_password(me, password).await?;
        let mut tx = self.service.account_tables().leave_everything(me).await?;
        let mut hints = self.service.account_tables().erase(&mut tx, me).await?;
        // The reports of its chat have gone with that, and may have been the last.
        hints.extend(crate::admin::silence_if_done(self.service, &mut tx).await?);
        crate::rooms::erase(&mut tx, me.id).await?;
        live::end_streams(&mut tx, me.id, self.service.now()).await?;
        sqlx::query("DELETE FROM accounts WHERE id = $1").bind(me.id.0).execute(&mut *tx).await?;
        self.service.db.request_erasure(&mut tx).await?;
        self.service.live().commit(tx, &hints).await?;
        self.service.erase_traces().await;
        Ok(())
    }
}
