//! What becomes of an account's tables when it adopts a guest, downloads its data or is deleted.

use protocol::{AccountId, ErrorKind, Timestamp, Viewer, live::Hint, tables::TableId};
use serde::Serialize;
use sqlx::FromRow;

use super::{SeenTable, caps::lock_account, holidays::holidays_of};
use crate::{
    Result, Service,
    db::{Db, Tx, update_in_order},
    download::Download,
    live::Topic,
};

const MESSAGES_AT_ONCE: i64 = 200;

/// The tables at which the account `$1` has a seat, or had one.
macro_rules! own_tables {
    () => {
        "SELECT table_id FROM participants WHERE account_id = $1 UNION SELECT table_id FROM predecessors WHERE account_id = $1"
    };
}

/// Makes every instance read the account's tables again, as after a change of its name.
pub(crate) async fn outdate_tables_of(db: &Db, tx: &mut Tx, account: AccountId) -> Result<()> {
    let raise = update_in_order!(db, "revision = revision + 1", own_tables!());
    sqlx::query(raise).bind(account.0).execute(&mut **tx).await?;
    Ok(())
}

/// Has the scheduler work out the alarms of the account's tables again. Gives the hints to commit with.
pub(crate) async fn reconsider_clocks(
    service: &Service,
    tx: &mut Tx,
    account: AccountId,
) -> Result<Vec<(Topic, Hint)>> {
    let ids = sqlx::query_scalar(update_in_order!(
        service.db,
        "revision = revision + 1, due_at = CASE WHEN due_at IS NOT NULL THEN $2 END",
        "SELECT table_id FROM participants WHERE account_id = $1 AND listed = 1 AND finished_at IS NULL"
    ));
    let ids: Vec<i64> = ids.bind(account.0).bind(service.now().0).fetch_all(&mut **tx).await?;
    Ok(ids.into_iter().map(TableId::new).map(|id| (Topic::Table(id), Hint::Table(id))).collect())
}

/// Gives a guest's games, cards and words to an account.
/// A table at which both sit stays with the guest: nobody holds two hands in one game.
pub(crate) async fn adopt(db: &Db, tx: &mut Tx, guest: AccountId, account: AccountId) -> Result<()> {
    outdate_tables_of(db, tx, guest).await?;
    crate::history::adopt_encounters(tx, guest, account).await?;
    let statements = [
        "UPDATE notes SET account_id = $2 WHERE account_id = $1
           AND table_id NOT IN (SELECT table_id FROM notes WHERE account_id = $2)",
        "UPDATE reading_marks SET account_id = $2 WHERE account_id = $1
           AND table_id NOT IN (SELECT table_id FROM reading_marks WHERE account_id = $2)",
        "UPDATE table_settings SET account_id = $2 WHERE account_id = $1
           AND table_id NOT IN (SELECT table_id FROM table_settings WHERE account_id = $2)",
        "UPDATE participants SET account_id = $2 WHERE account_id = $1
           AND table_id NOT IN (SELECT table_id FROM participants WHERE account_id = $2)",
        "INSERT INTO stored_bytes AS own (account_id, table_id, bytes)
         SELECT $2, table_id, bytes FROM stored_bytes WHERE account_id = $1
         ON CONFLICT (account_id, table_id) DO UPDATE SET bytes = own.bytes + excluded.bytes",
        "DELETE FROM stored_bytes WHERE account_id = $1 AND account_id <> $2",
        "UPDATE predecessors SET account_id = $2 WHERE account_id = $1",
        "UPDATE messages SET account_id = $2 WHERE account_id = $1",
        "INSERT INTO blocks (account_id, blocked_id) SELECT $2, blocked_id FROM blocks
         WHERE account_id = $1 AND blocked_id <> $2 ON CONFLICT DO NOTHING",
        "INSERT INTO blocks (account_id, blocked_id) SELECT account_id, $2 FROM blocks
         WHERE blocked_id = $1 AND account_id <> $2 ON CONFLICT DO NOTHING",
        "INSERT INTO collected_cards AS own (account_id, card, times, first_table, first_round, first_event, first_at)
         SELECT $2, card, times, first_table, first_round, first_event, first_at
         FROM collected_cards WHERE account_id = $1
         ON CONFLICT (account_id, card) DO UPDATE SET times = own.times + excluded.times,
            first_table = CASE WHEN excluded.first_at < own.first_at THEN excluded.first_table ELSE own.first_table END,
            first_round = CASE WHEN excluded.first_at < own.first_at THEN excluded.first_round ELSE own.first_round END,
            first_event = CASE WHEN excluded.first_at < own.first_at THEN excluded.first_event ELSE own.first_event END,
            first_at = CASE WHEN excluded.first_at < own.first_at THEN excluded.first_at ELSE own.first_at END",
        "DELETE FROM collected_cards WHERE account_id = $1 AND account_id <> $2",
    ];
    for statement in statements {
        sqlx::query(statement).bind(guest.0).bind(account.0).execute(&mut **tx).await?;
    }
    Ok(())
}

#[derive(Serialize)]
struct ExportedMessage<'a> {
    table: TableId,
    at: Timestamp,
    text: &'a str,
}

#[derive(FromRow)]
struct MessageRow {
    at: i64,
    table_id: i64,
    number: i64,
    body: String,
}

#[derive(Clone, Copy)]
pub(crate) struct AccountTables<'a> {
    service: &'a Service,
}

impl Service {
    pub(crate) fn account_tables(&self) -> AccountTables<'_> {
        AccountTables { service: self }
    }
}

impl AccountTables<'_> {
    /// Writes all that the tables hold about `me`, with no secret that `me` could not see at the table.
    pub(crate) async fn export(&self, me: &Viewer, out: &mut Download) -> Result<()> {
        out.field("cards", self.service.collection().cards(me).await?).await?;
        out.field("holidays", holidays_of(self.service.db.read(), me.id).await?).await?;
        out.field("blocked", self.service.blocks().blocked(me).await?).await?;
        out.field("presets", self.service.presets().list(me).await?).await?;
        out.field("table_settings", self.service.lists().all_own_settings(me).await?).await?;
        self.export_messages(me, out).await?;
        self.export_games(me, out).await
    }

    async fn export_games(&self, me: &Viewer, out: &mut Download) -> Result<()> {
        let ids = sqlx::query_scalar(concat!(own_tables!(), " ORDER BY 1"));
        let ids: Vec<i64> = ids.bind(me.id.0).fetch_all(self.service.db.read()).await?;
        out.key("games");
        out.open('[');
        // One at a time, since a story can run to megabytes.
        for id in ids {
            let Some(seen) = self.service.lists().list(&[id], Some(me)).await?.pop() else { continue };
            let record = if seen.table.game.is_some() { seen.record().await? } else { "null".to_owned() };
            out.open_item('{');
            out.field("table", seen.table()).await?;
            out.field("note", seen.note().await?).await?;
            if let Some(order) = seen.standing_order() {
                out.json_field("order", order.to_owned()).await?;
            }
            if let Some(showing) = seen.showing() {
                out.field("showing", showing).await?;
            }
            if let Some(mark) = seen.reading_mark().await? {
                out.field("reading_mark", mark).await?;
            }
            out.json_field("record", record).await?;
            out.close('}');
        }
        out.close(']');
        Ok(())
    }

    async fn export_messages(&self, me: &Viewer, out: &mut Download) -> Result<()> {
        out.key("messages");
        out.open('[');
        let mut last = MessageRow { at: i64::MIN, table_id: 0, number: 0, body: String::new() };
        loop {
            let page: Vec<MessageRow> = sqlx::query_as(
                "SELECT at, table_id, number, body FROM messages
                 WHERE account_id = $1 AND (at, table_id, number) > ($2, $3, $4)
                 ORDER BY at, table_id, number LIMIT $5",
            )
            .bind(me.id.0)
            .bind(last.at)
            .bind(last.table_id)
            .bind(last.number)
            .bind(MESSAGES_AT_ONCE)
            .fetch_all(self.service.db.read())
            .await?;
            if page.is_empty() {
                out.close(']');
                return Ok(());
            }
            for row in page {
                let (table, at) = (TableId::new(row.table_id), Timestamp(row.at));
                out.item(ExportedMessage { table, at, text: &row.body }).await?;
                last = row;
            }
        }
    }

    /// Takes the account out of its unfinished games, and gives the transaction in which it can join no other.
    pub(crate) async fn leave_everything(&self, me: &Viewer) -> Result<Tx> {
        loop {
            let mut pending = self.seats_to_give_up(me).await?;
            if pending.is_empty() {
                let mut tx = self.service.db.begin_long().await?;
                lock_account(&self.service.db, &mut tx, me.id).await?;
                pending = self.seats_to_give_up(me).await?;
                if pending.is_empty() {
                    return Ok(tx);
                }
            }
            for seen in pending {
                let outcome = match seen.table.is_open() {
                    true => self.service.tables().leave(seen.id(), me).await,
                    false => self.service.tables().resign(seen.id(), me, None).await.map(drop),
                };
                // The table may have started or ended meanwhile, which the next round sees.
                outcome
                    .or_else(|error| if error.kind == ErrorKind::Conflict { Ok(()) } else { Err(error) })?;
            }
        }
    }

    async fn seats_to_give_up(&self, me: &Viewer) -> Result<Vec<SeenTable>> {
        let ids =
            "SELECT table_id FROM participants WHERE account_id = $1 AND listed = 1 AND finished_at IS NULL";
        let ids: Vec<i64> = sqlx::query_scalar(ids).bind(me.id.0).fetch_all(self.service.db.read()).await?;
        let mut tables = self.service.lists().list(&ids, Some(me)).await?;
        let is_shared = |seen: &SeenTable| {
            seen.fixture().is_some() || seen.table.accounts().any(|account| account != me.id)
        };
        tables.retain(|seen| seen.table.is_open() || seen.table().may.resign && is_shared(seen));
        Ok(tables)
    }

    /// The games that the account shared stay for the others, under an anonymous name; its chat, and the rest of
    /// what it had at the tables, is erased. Gives the hints to commit with.
    pub(crate) async fn erase(&self, tx: &mut Tx, me: &Viewer) -> Result<Vec<(Topic, Hint)>> {
        outdate_tables_of(&self.service.db, tx, me.id).await?;
        let statements = [
            // Their reasons may quote the messages.
            "DELETE FROM reports WHERE place = 'chat'
               AND (table_id, number) IN (SELECT table_id, number FROM messages WHERE account_id = $1)",
            concat!(
                "DELETE FROM tables WHERE id IN (",
                own_tables!(),
                ") AND NOT EXISTS (SELECT 1 FROM participants p WHERE p.table_id = tables.id AND p.account_id <> $1)
                   AND NOT EXISTS (SELECT 1 FROM predecessors p WHERE p.table_id = tables.id AND p.account_id <> $1)
                   AND NOT EXISTS (SELECT 1 FROM rooms r WHERE r.id = tables.tournament)"
            ),
            // Its consent goes with it, since it could never be taken back.
            "UPDATE tables SET shown_at = NULL WHERE id IN (
                SELECT table_id FROM participants WHERE account_id = $1 AND agrees_to_show = 1
                UNION SELECT table_id FROM predecessors WHERE account_id = $1 AND agrees_to_show = 1)",
            "UPDATE predecessors SET account_id = NULL, agrees_to_show = 0 WHERE account_id = $1",
            "UPDATE participants SET account_id = NULL, listed = 0, agrees_to_show = 0 WHERE account_id = $1",
            "DELETE FROM messages WHERE account_id = $1",
            "DELETE FROM notes WHERE account_id = $1",
            "DELETE FROM collected_cards WHERE account_id = $1",
            "DELETE FROM holidays WHERE account_id = $1",
            "DELETE FROM blocks WHERE account_id = $1 OR blocked_id = $1",
        ];
        let chats = sqlx::query_scalar("SELECT DISTINCT table_id FROM messages WHERE account_id = $1");
        let chats: Vec<i64> = chats.bind(me.id.0).fetch_all(&mut **tx).await?;
        for statement in statements {
            sqlx::query(statement).bind(me.id.0).execute(&mut **tx).await?;
        }
        Ok(chats.into_iter().map(TableId::new).map(|id| (Topic::Table(id), Hint::Chat(id))).collect())
    }
}
