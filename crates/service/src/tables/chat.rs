//! A table's chat.

use std::time::Duration;

use protocol::{
    Timestamp, Viewer,
    live::Hint,
    refusal,
    tables::{CHAT_PAGE, ChatMessage, MAX_CHAT_LENGTH, TableId},
};

use super::{SeenTable, Tables};
use crate::{
    Result,
    live::Topic,
    rates::Rate,
    text::{clean_line, within},
};

const WRITING: Rate = Rate::new("chat", 20, Duration::from_secs(2));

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
}
