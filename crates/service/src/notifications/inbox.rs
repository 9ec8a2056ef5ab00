use protocol::{Viewer, live::Hint, tables::TableId};

use super::{News, NoticeKind, Notifications, news::NoticeRow};
use crate::{Result, db::Tx, live::Topic};

const SHOWN: i64 = 100;

/// The notices of the account `$1` that it has not switched off for the inbox. A reminder that is switched off
/// counts as the turn whose notice it replaced.
macro_rules! in_inbox {
    () => {
        "FROM (SELECT table_id, unread, at,
                   CASE WHEN kind = 'deadline-near' AND reminders.are_off THEN 'your-turn' ELSE kind END AS kind,
                   CASE WHEN kind = 'deadline-near' AND reminders.are_off THEN 'turn' ELSE subject END AS subject
               FROM (SELECT EXISTS (SELECT 1 FROM mutes
                         WHERE account_id = $1 AND channel = 'inbox' AND subject = 'deadline') AS are_off) AS reminders
               CROSS JOIN notices WHERE account_id = $1) AS n
         WHERE NOT EXISTS (
             SELECT 1 FROM mutes m WHERE m.account_id = $1 AND channel = 'inbox' AND m.subject = n.subject)"
    };
}

impl Notifications<'_> {
    /// The number in the header. Every page asks for it, so it counts no further than the inbox shows.
    pub async fn unread(self, me: &Viewer) -> Result<u32> {
        let count =
            concat!("SELECT COUNT(*) FROM (SELECT 1 ", in_inbox!(), " AND unread = 1 LIMIT $2) AS shown");
        let count = sqlx::query_scalar::<_, i64>(count).bind(me.id.0).bind(SHOWN);
        Ok(count.fetch_one(self.service.db.read()).await? as u32)
    }

    /// The latest news of each table: the unread first, and then the newest.
    pub async fn inbox(self, me: &Viewer) -> Result<Vec<News>> {
        let rows =
            sqlx::query_as(concat!("SELECT * ", in_inbox!(), " ORDER BY unread DESC, at DESC LIMIT $2"));
        let rows: Vec<NoticeRow> = rows.bind(me.id.0).bind(SHOWN).fetch_all(self.service.db.read()).await?;
        let mut inbox = Vec::new();
        for row in rows {
            inbox.extend(self.news(me, row).await?);
        }
        Ok(inbox)
    }

    /// `me` has been back to the table: nothing more is sent of what happened before, and mail may come again.
    pub async fn visited(self, me: &Viewer, table: TableId) -> Result<()> {
        let notice: Option<(String, i64, i64)> = sqlx::query_as(
            "SELECT kind, unread, (SELECT COUNT(*) FROM outbox WHERE account_id = $1 AND table_id = $2)
             FROM notices WHERE account_id = $1 AND table_id = $2",
        )
        .bind(me.id.0)
        .bind(table.get())
        .fetch_optional(self.service.db.read())
        .await?;
        let Some((kind, unread, in_outbox)) = notice else { return Ok(()) };
        // A reminder goes out all the same, since looking at a table does not take the turn.
        let keeps_unsent = kind == NoticeKind::DeadlineNear.id();
        let is_now_read = unread == 1 && !NoticeKind::from_id(&kind).is_some_and(NoticeKind::asks_for_action);
        if !is_now_read && in_outbox == 0 {
            return Ok(());
        }
        let mut tx = self.service.db.begin().await?;
        // Naming the kind spares a notice that has arrived in the meantime.
        sqlx::query("UPDATE notices SET unread = $4 WHERE account_id = $1 AND table_id = $2 AND kind = $3")
            .bind(me.id.0)
            .bind(table.get())
            .bind(kind)
            .bind(if is_now_read { 0 } else { unread })
            .execute(&mut *tx)
            .await?;
        let queued =
            "DELETE FROM outbox WHERE account_id = $1 AND table_id = $2 AND (due_at IS NULL OR $3 = 0)";
        sqlx::query(queued)
            .bind(me.id.0)
            .bind(table.get())
            .bind(i64::from(keeps_unsent))
            .execute(&mut *tx)
            .await?;
        if is_now_read { self.commit(tx, me).await } else { Ok(tx.commit().await?) }
    }

    pub async fn mark_all_read(self, me: &Viewer) -> Result<()> {
        let mut tx = self.service.db.begin().await?;
        let read = sqlx::query("UPDATE notices SET unread = 0 WHERE account_id = $1 AND unread = 1");
        read.bind(me.id.0).execute(&mut *tx).await?;
        self.commit(tx, me).await
    }

    /// Commits, and has the account's open pages count again.
    pub(super) async fn commit(self, tx: Tx, me: &Viewer) -> Result<()> {
        self.service.live().commit(tx, &[(Topic::Account(me.id), Hint::News)]).await
    }
}
