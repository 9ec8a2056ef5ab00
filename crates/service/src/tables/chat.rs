//! What players write at a table: its chat and their private notes.

use std::time::Duration;

use protocol::{
    AccountId, Timestamp, Viewer,
    live::Hint,
    refusal,
    tables::{CHAT_PAGE, ChatMessage, MAX_CHAT_LENGTH, MAX_NOTE_LENGTH, TableId, TextRef},
};

use super::{SeenTable, Tables};
use crate::{Result, live::Topic, rates::Rate};

const WRITING: Rate = Rate::new("chat", 20, Duration::from_secs(2));

/// A text that somebody has reported.
pub struct ReportedText {
    /// Known for chat. An event names seats, not accounts.
    pub author: Option<AccountId>,
    pub text: String,
}

impl SeenTable {
    /// The latest messages numbered above `after`, but for those of players whom the viewer has blocked.
    /// Spectators get none.
    pub async fn chat(&self, after: u32) -> Result<Vec<ChatMessage>> {
        self.chat_between(after, None).await
    }

    /// The same, of those that are also numbered below `before`.
    pub async fn chat_between(&self, after: u32, before: Option<u32>) -> Result<Vec<ChatMessage>> {
        let Some(viewer) = self.viewer.filter(|_| self.is_player()) else { return Ok(Vec::new()) };
        type Row = (i64, Option<i64>, Option<String>, i64, i64, String);
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT m.number, m.account_id, a.name, m.at, m.hidden, m.body
             FROM messages m LEFT JOIN accounts a ON a.id = m.account_id
             WHERE m.table_id = $1 AND m.number > $2 AND m.number < $5
               AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.account_id = $3 AND b.blocked_id = m.account_id)
             ORDER BY m.number DESC LIMIT $4",
        )
        .bind(self.id().get())
        .bind(i64::from(after))
        .bind(viewer.0)
        .bind(i64::from(CHAT_PAGE))
        .bind(before.map_or(i64::MAX, i64::from))
        .fetch_all(self.tables().service.db.read())
        .await?;
        let message = |(number, account, author, at, hidden, text): Row| ChatMessage {
            number: number as u32,
            author,
            yours: account == Some(viewer.0),
            text: (hidden == 0).then_some(text),
            at: Timestamp(at),
        };
        Ok(rows.into_iter().rev().map(message).collect())
    }

    /// The viewer's own note on this table.
    pub async fn note(&self) -> Result<String> {
        let Some(viewer) = self.viewer else { return Ok(String::new()) };
        let note = sqlx::query_scalar("SELECT body FROM notes WHERE table_id = $1 AND account_id = $2");
        let note = note.bind(self.id().get()).bind(viewer.0).fetch_optional(self.tables().service.db.read());
        Ok(note.await?.unwrap_or_default())
    }
}

impl Tables<'_> {
    pub async fn say(&self, id: TableId, me: &Viewer, text: &str) -> Result<()> {
        let text = within(clean_line(text), MAX_CHAT_LENGTH)?;
        if text.is_empty() {
            return Err(refusal!(Invalid, "message-empty"));
        }
        self.load(id).await?.require_player(me.id)?;
        self.service.limit(WRITING, me.id)?;

        let mut tx = self.service.db.begin().await?;
        let count =
            "UPDATE tables SET message_count = message_count + 1 WHERE id = $1 RETURNING message_count";
        let number: i64 = sqlx::query_scalar(count).bind(id.get()).fetch_one(&mut *tx).await?;
        sqlx::query(
            "INSERT INTO messages (table_id, number, account_id, at, body) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(id.get())
        .bind(number)
        .bind(me.id.0)
        .bind(self.service.now().0)
        .bind(text)
        .execute(&mut *tx)
        .await?;
        self.service.live().commit(tx, &[(Topic::Table(id), Hint::Chat(id))]).await
    }

    pub async fn save_note(&self, id: TableId, me: &Viewer, text: &str) -> Result<()> {
        let text = within(text.replace("\r\n", "\n").replace('\0', ""), MAX_NOTE_LENGTH)?;
        self.load(id).await?.require_player(me.id)?;
        sqlx::query(
            "INSERT INTO notes (table_id, account_id, body) VALUES ($1, $2, $3)
             ON CONFLICT (table_id, account_id) DO UPDATE SET body = excluded.body",
        )
        .bind(id.get())
        .bind(me.id.0)
        .bind(text)
        .execute(self.service.db.write())
        .await?;
        Ok(())
    }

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

fn within(text: String, limit: usize) -> Result<String> {
    if text.chars().count() <= limit {
        Ok(text)
    } else {
        Err(refusal!(Invalid, "text-over-limit", limit = limit))
    }
}

/// One line, without control characters or the marks that would turn the text after it around.
pub(crate) fn clean_line(text: &str) -> String {
    let overrides_direction = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept = text.replace(|letter: char| overrides_direction(letter) || letter == '\0', "");
    kept.replace("\r\n", " ").replace(char::is_control, " ").trim().to_owned()
}
