//! What an account has to be told. The inbox, the bell, mail and push all ask the one query here.

use std::collections::HashSet;

use protocol::{Viewer, live::Hint, notifications::Channel, tables::TableId};

use super::{News, NoticeKind, Notifications, news::Entry};
use crate::{Result, db::Tx, live::Topic, queue::Job};

const SHOWN: i64 = 100;

/// All that is true for the account `$1`, and not switched off for the channel `$2`.
///
/// A turn is read from whom the table awaits, so nothing can leave it stale. It is no news where only bots wait and
/// no clock runs. A reminder that is switched off counts as the turn. Chat counts while there is some to read.
macro_rules! entries {
    ($($of_notices:literal)?) => {
        concat!("FROM (
             SELECT table_id, CASE WHEN is_urgent THEN 'deadline-near' ELSE 'your-turn' END AS kind,
                    CASE WHEN is_urgent THEN 'deadline' ELSE 'turn' END AS subject,
                    CAST(1 AS BIGINT) AS unread, 9223372036854775807 AS at
             FROM (SELECT p.table_id, ((t.urgent >> CAST(p.seat AS INTEGER)) & 1) = 1 AND NOT EXISTS (
                          SELECT 1 FROM mutes WHERE account_id = $1 AND channel = $2 AND subject = 'deadline') AS is_urgent
                   FROM participants p CROSS JOIN tables t
                   WHERE p.account_id = $1 AND p.listed = 1 AND p.finished_at IS NULL AND t.id = p.table_id
                     AND ((t.awaiting >> CAST(p.seat AS INTEGER)) & 1) = 1 AND t.kind = 'standard'
                     AND (t.turn_limit <> 'none' OR EXISTS (
                         SELECT 1 FROM participants other WHERE other.table_id = t.id AND other.account_id <> $1))
             ) AS turns
             UNION ALL
             SELECT * FROM (SELECT table_id, kind, subject, unread, at FROM notices n
             WHERE account_id = $1 AND (topic <> 'chat' OR EXISTS (
                 SELECT 1 FROM messages m
                 WHERE m.table_id = n.table_id AND m.number >= n.message AND m.hidden = 0 AND m.account_id <> $1
                   AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.account_id = $1 AND b.blocked_id = m.account_id))) ",
         $($of_notices,)?
         ") AS told) AS entries
         WHERE NOT EXISTS (SELECT 1 FROM mutes WHERE account_id = $1 AND channel = $2 AND subject = entries.subject)")
    };
}

/// Follows [`entries`] for what leaves the site. Of a muted table, only what is about its deadlines does.
macro_rules! to_send {
    () => {
        " AND unread = 1 AND (subject = 'deadline' OR NOT EXISTS (
             SELECT 1 FROM table_settings s WHERE s.account_id = $1 AND s.table_id = entries.table_id AND s.muted = 1))"
    };
}

impl Notifications<'_> {
    /// The number in the header. Every page asks for it, so it counts no further than the inbox shows.
    pub async fn unread(self, me: &Viewer) -> Result<u32> {
        // The notices have a limit of their own, or Postgres would gather all of them before it counts any.
        let count = concat!(
            "SELECT COUNT(*) FROM (SELECT 1 ",
            entries!(
                "AND unread = 1
                 AND NOT EXISTS (SELECT 1 FROM mutes WHERE account_id = $1 AND channel = $2 AND subject = n.subject)
                 ORDER BY at DESC LIMIT $3"
            ),
            " LIMIT $3) AS shown"
        );
        let count = sqlx::query_scalar::<_, i64>(count).bind(me.id.0).bind(Channel::Inbox.id()).bind(SHOWN);
        Ok(count.fetch_one(self.service.db.read()).await? as u32)
    }

    /// The unread first, and then the newest.
    pub async fn inbox(self, me: &Viewer) -> Result<Vec<News>> {
        let entries = concat!("SELECT * ", entries!(), " ORDER BY unread DESC, at DESC LIMIT $3");
        let entries = sqlx::query_as(entries).bind(me.id.0).bind(Channel::Inbox.id()).bind(SHOWN);
        let mut inbox = self.news(me, entries.fetch_all(self.service.db.read()).await?).await?;
        inbox.sort_by_key(|news| std::cmp::Reverse((news.unread, news.at, news.kind.asks_for_action())));
        Ok(inbox)
    }

    /// The tables whose chat `me` has yet to read.
    pub async fn unread_chats(self, me: &Viewer) -> Result<HashSet<TableId>> {
        let tables = concat!("SELECT table_id ", entries!(), " AND unread = 1 AND kind = 'chat'");
        let tables = sqlx::query_scalar(tables).bind(me.id.0).bind(Channel::Inbox.id());
        Ok(tables.fetch_all(self.service.db.read()).await?.into_iter().map(TableId::new).collect())
    }

    /// What a job was queued to say, if that is still true, unread and wanted.
    pub(crate) async fn still_news(
        self,
        reader: &Viewer,
        channel: Channel,
        job: &Job,
    ) -> Result<Option<News>> {
        let entry = concat!("SELECT * ", entries!(), to_send!(), " AND table_id = $3 AND kind = $4");
        let entry =
            sqlx::query_as(entry).bind(reader.id.0).bind(channel.id()).bind(job.table_id).bind(&*job.kind);
        let entry: Vec<Entry> = entry.fetch_all(self.service.db.read()).await?;
        Ok(self.news(reader, entry).await?.pop().filter(News::is_worth_sending))
    }

    /// Of all that could be mailed now, what is picked by its table and its kind.
    pub(super) async fn news_to_mail(
        self,
        reader: &Viewer,
        is_picked: impl Fn(i64, &str) -> bool,
    ) -> Result<Vec<News>> {
        let entries = sqlx::query_as(concat!("SELECT * ", entries!(), to_send!()));
        let mut entries: Vec<Entry> =
            entries.bind(reader.id.0).bind(Channel::Mail.id()).fetch_all(self.service.db.read()).await?;
        entries.retain(|entry| is_picked(entry.table_id, &entry.kind));
        Ok(self.news(reader, entries).await?.into_iter().filter(News::is_worth_sending).collect())
    }

    /// `me` has been back to the table: its news is read, none of it is sent, and mail may come again.
    /// But looking neither answers a challenge nor takes a turn, so a reminder goes out all the same.
    pub async fn visited(self, me: &Viewer, table: TableId) -> Result<()> {
        let kinds = NoticeKind::ALL.into_iter().filter(|&kind| kind != NoticeKind::DeadlineNear);
        self.catch_up(me, table, &Vec::from_iter(kinds)).await
    }

    pub async fn chat_was_read(self, me: &Viewer, table: TableId) -> Result<()> {
        self.catch_up(me, table, &[NoticeKind::Chat]).await
    }

    async fn catch_up(self, me: &Viewer, table: TableId, kinds: &[NoticeKind]) -> Result<()> {
        // Looking first spares nearly every page a write.
        let pending = sqlx::query_scalar(
            "SELECT kind FROM notices WHERE account_id = $1 AND table_id = $2 AND unread = 1 AND kind <> 'challenge'
             UNION SELECT kind FROM jobs WHERE account_id = $1 AND table_id = $2",
        );
        let mut pending: Vec<String> =
            pending.bind(me.id.0).bind(table.get()).fetch_all(self.service.db.read()).await?;
        pending.retain(|pending| kinds.iter().any(|kind| kind.id() == pending));
        if pending.is_empty() {
            return Ok(());
        }
        let mut tx = self.service.db.begin().await?;
        // Naming the kind spares news of another that has arrived in the meantime.
        for kind in pending {
            for statement in [
                "UPDATE notices SET unread = 0 WHERE account_id = $1 AND table_id = $2 AND kind = $3 AND kind <> 'challenge'",
                "DELETE FROM jobs WHERE account_id = $1 AND table_id = $2 AND kind = $3",
            ] {
                sqlx::query(statement).bind(me.id.0).bind(table.get()).bind(&*kind).execute(&mut *tx).await?;
            }
        }
        self.commit(tx, me).await
    }

    /// A turn stays unread until it is taken.
    pub async fn mark_all_read(self, me: &Viewer) -> Result<()> {
        let mut tx = self.service.db.begin().await?;
        let read = sqlx::query("UPDATE notices SET unread = 0 WHERE account_id = $1 AND unread = 1");
        read.bind(me.id.0).execute(&mut *tx).await?;
        self.commit(tx, me).await
    }

    /// Commits, and has the account's open pages count again.
    pub(crate) async fn commit(self, tx: Tx, me: &Viewer) -> Result<()> {
        self.service.live().commit(tx, &[(Topic::Account(me.id), Hint::News)]).await
    }
}
