//! A table's chat.

use std::time::Duration;

use protocol::{
    AccountId, Timestamp, Viewer,
    live::Hint,
    refusal,
    tables::{CHAT_PAGE, ChatMessage, MAX_CHAT_LENGTH, TableId},
};
use sqlx::FromRow;

use super::{SeenTable, caps::lock_account};
use crate::{
    Result, Service,
    allowance::{Writing, cost},
    live::Topic,
    notifications::{self, Notice, NoticeKind},
    rates::Rate,
    text::{clean_line, within},
};

const WRITING: Rate = Rate::new("chat", 20, Duration::from_secs(2));

#[derive(FromRow)]
struct MessageRow {
    number: i64,
    account_id: Option<i64>,
    author: Option<String>,
    at: i64,
    hidden: i64,
    body: String,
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
        let rows: Vec<MessageRow> = sqlx::query_as(
            "SELECT m.number, m.account_id, a.name AS author, m.at, m.hidden, m.body
             FROM messages m LEFT JOIN accounts a ON a.id = m.account_id
             WHERE m.table_id = $1 AND m.number > $2 AND m.number < $5
               AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.account_id = $3 AND b.blocked_id = m.account_id)
             ORDER BY m.number DESC LIMIT $4",
        )
        .bind(self.id().get())
        .bind(i64::from(after.max(self.chat_after())))
        .bind(viewer.0)
        .bind(i64::from(CHAT_PAGE))
        .bind(before.map_or(i64::MAX, i64::from))
        .fetch_all(self.service.db.read())
        .await?;
        Ok(rows.into_iter().rev().map(|row| self.message(row)).collect())
    }

    /// The last message of another player that the viewer can read.
    pub(crate) async fn latest_from_others(&self) -> Result<Option<ChatMessage>> {
        let row = sqlx::query_as(
            "SELECT m.number, m.account_id, a.name AS author, m.at, m.hidden, m.body
             FROM messages m CROSS JOIN accounts a
             WHERE m.table_id = $1 AND a.id = m.account_id AND m.account_id <> $2 AND m.hidden = 0 AND m.number > $3
               AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.account_id = $2 AND b.blocked_id = m.account_id)
             ORDER BY m.number DESC LIMIT 1",
        );
        let row = row
            .bind(self.id().get())
            .bind(self.viewer.map(|viewer| viewer.0))
            .bind(i64::from(self.chat_after()));
        Ok(row.fetch_optional(self.service.db.read()).await?.map(|row| self.message(row)))
    }

    /// A newcomer reads nothing that was written before they came.
    fn chat_after(&self) -> u32 {
        self.viewer.and_then(|viewer| self.table.participant(viewer)).map_or(0, |own| own.chat_after)
    }

    fn message(&self, row: MessageRow) -> ChatMessage {
        ChatMessage {
            number: row.number as u32,
            author: row.author,
            yours: row.account_id.map(AccountId) == self.viewer,
            text: (row.hidden == 0).then_some(row.body),
            at: Timestamp(row.at),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Chat<'a> {
    service: &'a Service,
}

impl Service {
    pub fn chat(&self) -> Chat<'_> {
        Chat { service: self }
    }
}

impl Chat<'_> {
    pub async fn say(&self, id: TableId, me: &Viewer, text: &str) -> Result<()> {
        let text = within(clean_line(text), MAX_CHAT_LENGTH)?;
        if text.is_empty() {
            return Err(refusal!(Invalid, "message-empty"));
        }
        let table = self.service.table_store().load(id).await?;
        table.require_player(me.id)?;
        self.service.limit(WRITING, me.id)?;

        let mut tx = self.service.db.begin().await?;
        lock_account(&self.service.db, &mut tx, me.id).await?;
        table.charge(me.id, cost(&text), Writing::Text).make(&mut tx).await?;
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
        let readers: Vec<i64> = sqlx::query_scalar(
            "SELECT account_id FROM participants p WHERE table_id = $1 AND challenged = 0 AND account_id <> $2
               AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.account_id = p.account_id AND b.blocked_id = $2)",
        )
        .bind(id.get())
        .bind(me.id.0)
        .fetch_all(&mut *tx)
        .await?;
        let notice = |reader| Notice {
            account: AccountId(reader),
            table: Some(id),
            kind: NoticeKind::Chat,
            message: Some(number),
        };
        let notices = Vec::from_iter(readers.into_iter().map(notice));
        notifications::queue(self.service, &mut tx, &notices);
        let mut hints = vec![(Topic::Table(id), Hint::Chat(id))];
        hints.extend(notices.iter().map(|notice| (Topic::Account(notice.account), Hint::News)));
        self.service.live().commit(tx, &hints).await?;
        // Whoever answers has read what came before. The message stands even if this fails.
        let _ = self.service.notifications().chat_was_read(me, id).await;
        Ok(())
    }
}
