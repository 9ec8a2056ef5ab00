//! What becomes of an account's tables when it adopts a guest, downloads its data or is deleted.

use protocol::{AccountId, Timestamp, Viewer, tables::TableId};
use serde_json::{Value, json};

use super::{Tables, holidays::holidays_of};
use crate::{Result, db::Tx, games::from_stored};

/// Makes every instance read the account's tables again.
const TOUCH_TABLES: &str = "UPDATE tables SET revision = revision + 1 WHERE id IN (SELECT table_id FROM participants WHERE account_id = $1)";

/// Gives a guest's games, cards and words to an account, which may be the guest itself under a new name.
/// A table at which both sit stays with the guest: nobody holds two hands in one game.
pub(crate) async fn adopt(tx: &mut Tx, guest: AccountId, account: AccountId) -> Result<()> {
    sqlx::query(TOUCH_TABLES).bind(guest.0).execute(&mut **tx).await?;
    if guest == account {
        return Ok(());
    }
    super::results::adopt(tx, guest, account).await?;
    let statements = [
        "UPDATE notes SET account_id = $2 WHERE account_id = $1
           AND table_id NOT IN (SELECT table_id FROM notes WHERE account_id = $2)",
        "UPDATE participants SET account_id = $2 WHERE account_id = $1
           AND table_id NOT IN (SELECT table_id FROM participants WHERE account_id = $2)",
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

impl Tables<'_> {
    /// All that the tables hold about `me`, with no secret that `me` could not see at the table.
    pub async fn export(&self, me: &Viewer) -> Result<Value> {
        let db = self.service.db.read();
        let ids =
            sqlx::query_scalar("SELECT DISTINCT table_id FROM participants WHERE account_id = $1 ORDER BY 1");
        let ids: Vec<i64> = ids.bind(me.id.0).fetch_all(db).await?;
        let mut games = Vec::new();
        for page in ids.chunks(100) {
            for seen in self.list(page, Some(me)).await? {
                let record = match seen.table.game {
                    Some(_) => from_stored(&seen.record().await?)?,
                    None => Value::Null,
                };
                games.push(json!({ "table": seen.table(), "record": record, "note": seen.note().await? }));
            }
        }
        let messages =
            sqlx::query_as("SELECT table_id, at, body FROM messages WHERE account_id = $1 ORDER BY at");
        let messages: Vec<(i64, i64, String)> = messages.bind(me.id.0).fetch_all(db).await?;
        let message =
            |(table, at, text)| json!({ "table": TableId::new(table), "at": Timestamp(at), "text": text });
        Ok(json!({
            "games": games,
            "messages": Vec::from_iter(messages.into_iter().map(message)),
            "cards": self.collection(me).await?,
            "holidays": holidays_of(db, me.id).await?,
            "blocked": self.blocked(me).await?,
        }))
    }

    /// Takes the account out of its unfinished games. Those that it shared stay for the others, under an
    /// anonymous name; the rest of what it had at the tables is erased.
    pub async fn forget(&self, me: &Viewer) -> Result<()> {
        for seen in self.current(me).await? {
            let table = seen.table();
            if seen.table.is_open() {
                self.leave(table.id, me).await?;
            } else if table.may.resign && seen.table.accounts().any(|account| account != me.id) {
                self.resign(table.id, me, None).await?;
            }
        }
        let statements = [
            TOUCH_TABLES,
            "DELETE FROM tables WHERE id IN (SELECT table_id FROM participants WHERE account_id = $1)
               AND NOT EXISTS (SELECT 1 FROM participants p WHERE p.table_id = tables.id AND p.account_id <> $1)",
            "UPDATE participants SET account_id = NULL, listed = 0 WHERE account_id = $1",
            "UPDATE messages SET account_id = NULL WHERE account_id = $1",
            "DELETE FROM notes WHERE account_id = $1",
            "DELETE FROM collected_cards WHERE account_id = $1",
            "DELETE FROM holidays WHERE account_id = $1",
            "DELETE FROM blocks WHERE account_id = $1 OR blocked_id = $1",
        ];
        let mut tx = self.service.db.begin().await?;
        for statement in statements {
            sqlx::query(statement).bind(me.id.0).execute(&mut *tx).await?;
        }
        Ok(tx.commit().await?)
    }
}
