//! How many bytes people may store.
//!
//! What somebody writes is counted against them alone, in the transaction that stores it: once against their share
//! of the table, and once against their account. So nobody can use up another's room.

use protocol::{AccountId, AppError, refusal, tables::TableId};

use crate::{
    Result,
    db::{Db, Tx, with_ids},
    games::to_json,
};

const MIB: i64 = 1 << 20;
/// For a story or any other table, in equal shares among its seats. A long novel takes two.
pub const TABLE_BYTES: i64 = 16 * MIB;
pub const ACCOUNT_BYTES: i64 = 256 * MIB;
/// The last of a share or of an account is kept for short commands, so that a full story can be played to its end.
pub const RESERVE_BYTES: i64 = 256 << 10;
const SHORT_COMMAND_BYTES: i64 = 2 << 10;
/// What a row takes beside its text, so that many tiny ones add up too.
pub(crate) const ROW_BYTES: i64 = 64;
/// A turn of a game without words takes no more, with its row.
pub(crate) const WORDLESS_EVENT_BYTES: i64 = 192;

/// The bytes that an event or a message counts for.
pub(crate) fn cost(text: &str) -> i64 {
    ROW_BYTES + text.len() as i64
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Writing {
    /// Chat, a note, a remark, a premise or a whole game.
    Text,
    Command,
    /// Leaving, ending the game, or an epilogue. It is never refused, since nobody can repeat it.
    LastWord,
}

#[derive(Clone, Copy)]
pub(crate) struct Charge {
    pub account: AccountId,
    pub table: TableId,
    /// The account's part of [`TABLE_BYTES`].
    pub share: i64,
    /// Negative for a note that has shrunk.
    pub bytes: i64,
    pub writing: Writing,
}

impl Charge {
    /// Counts the bytes, or refuses them. The transaction must have locked the account, and be dropped if refused.
    pub async fn make(self, tx: &mut Tx) -> Result<()> {
        let at_table: i64 = sqlx::query_scalar(
            "INSERT INTO stored_bytes (account_id, table_id, bytes) VALUES ($1, $2, $3)
             ON CONFLICT (account_id, table_id) DO UPDATE SET bytes = stored_bytes.bytes + excluded.bytes
             RETURNING bytes",
        )
        .bind(self.account.0)
        .bind(self.table.get())
        .bind(self.bytes)
        .fetch_one(&mut **tx)
        .await?;
        if self.bytes <= 0 || self.writing == Writing::LastWord {
            return Ok(());
        }
        let is_short_command = self.writing == Writing::Command && self.bytes <= SHORT_COMMAND_BYTES;
        let kept = if is_short_command { 0 } else { RESERVE_BYTES };
        let left = if self.writing == Writing::Command && !is_short_command { "short" } else { "none" };
        if at_table + kept > self.share {
            let (share, limit) = (self.share / MIB, TABLE_BYTES / MIB);
            return Err(refusal!(TooLarge, "share-full", share = share, limit = limit, left = left));
        }
        let in_all =
            sqlx::query_scalar("SELECT CAST(SUM(bytes) AS BIGINT) FROM stored_bytes WHERE account_id = $1");
        let in_all: i64 = in_all.bind(self.account.0).fetch_one(&mut **tx).await?;
        if in_all + kept > ACCOUNT_BYTES { Err(account_full(left)) } else { Ok(()) }
    }
}

/// Refuses tables of this size all together, before any is made. Those that the account has already count once.
pub(crate) async fn check_room(db: &Db, account: AccountId, tables: &[TableId], bytes: i64) -> Result<()> {
    let sql = with_ids!(
        db,
        "SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM stored_bytes WHERE account_id = $2 AND NOT (table_id",
        ")"
    );
    let ids = to_json(&Vec::from_iter(tables.iter().map(|id| id.get())));
    let elsewhere: i64 = sqlx::query_scalar(sql).bind(ids).bind(account.0).fetch_one(db.read()).await?;
    if elsewhere + bytes + RESERVE_BYTES > ACCOUNT_BYTES { Err(account_full("none")) } else { Ok(()) }
}

/// `left` is "short" where a shorter text may still fit.
fn account_full(left: &str) -> AppError {
    refusal!(TooLarge, "account-full", limit = ACCOUNT_BYTES / MIB, left = left)
}
