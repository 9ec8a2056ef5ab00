//! Finding a text that a player reports, and hiding it.

use protocol::{
    AccountId, Viewer,
    live::Hint,
    refusal,
    tables::{TableId, TextRef},
};

use super::Tables;
use crate::{Result, live::Topic};

/// A text that somebody has reported.
pub struct ReportedText {
    /// Known for chat. An event names seats, not accounts.
    pub author: Option<AccountId>,
    pub text: String,
}

impl Tables<'_> {
    /// The text that `me` reports, if `me` may see its table or chat. It is for the operator's eyes:
    /// an event's text may still be sealed.
    pub async fn reported_text(&self, me: &Viewer, reference: TextRef) -> Result<ReportedText> {
        let db = self.service.db.read();
        let found = match reference {
            TextRef::Chat { table, number } => {
                self.load(table).await?.require_player(me.id)?;
                let message = sqlx::query_as(
                    "SELECT account_id, body FROM messages WHERE table_id = $1 AND number = $2",
                );
                let message: Option<(Option<i64>, String)> =
                    message.bind(table.get()).bind(i64::from(number)).fetch_optional(db).await?;
                message.map(|(author, text)| ReportedText { author: author.map(AccountId), text })
            }
            TextRef::Event { table, number } => {
                let rules = self.open(table, Some(me), None).await?.table.rules();
                let event = sqlx::query_scalar("SELECT body FROM events WHERE table_id = $1 AND number = $2");
                let event: Option<String> =
                    event.bind(table.get()).bind(i64::from(number)).fetch_optional(db).await?;
                let texts = event.map(|event| rules.texts(&event)).transpose()?;
                texts.map(|texts| ReportedText { author: None, text: texts.join("\n") })
            }
        };
        found.filter(|found| !found.text.is_empty()).ok_or_else(|| refusal!(NotFound, "not-found"))
    }

    /// The operator's answer to a report.
    pub async fn hide_text(&self, reference: TextRef) -> Result<()> {
        let (hide, table, number, hint): (_, _, _, fn(TableId) -> Hint) = match reference {
            TextRef::Chat { table, number } => (
                "UPDATE messages SET hidden = 1 WHERE table_id = $1 AND number = $2",
                table,
                number,
                Hint::Chat,
            ),
            TextRef::Event { table, number } => (
                "UPDATE events SET hidden = 1 WHERE table_id = $1 AND number = $2",
                table,
                number,
                Hint::Table,
            ),
        };
        let mut tx = self.service.db.begin().await?;
        sqlx::query(hide).bind(table.get()).bind(i64::from(number)).execute(&mut *tx).await?;
        self.service.live().commit(tx, &[(Topic::Table(table), hint(table))]).await
    }
}
