//! What a move's transaction writes. Any number of moves take the same few statements.

use std::{collections::BTreeMap, time::Duration};

use protocol::{AccountId, tables::TableId};
use serde_json::json;

use super::NoticeKind;
use crate::{
    Result, Service,
    db::{Tx, with_rows},
};

/// Somebody who is at the table moves within this time, and so gets no mail about it.
pub const MAIL_DELAY: Duration = Duration::from_mins(3);

/// Something that an account should be told about a table. It is worded only when it is read or sent.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Notice {
    pub account: AccountId,
    pub table: TableId,
    pub kind: NoticeKind,
}

/// Begins a statement with `pairs`: the accounts and tables that start each row of the JSON array `$1`.
macro_rules! with_pairs {
    ($service:expr, $statement:literal) => {
        with_rows!(
            $service.db,
            "WITH pairs AS (SELECT CAST(value->>0 AS BIGINT) AS account_id, CAST(value->>1 AS BIGINT) AS table_id, value FROM",
            concat!(") ", $statement)
        )
    };
}

/// Puts the notices in their inboxes, and in the outbox for those who have an address or a subscription.
pub(crate) async fn queue(service: &Service, tx: &mut Tx, notices: &[Notice]) -> Result<()> {
    if notices.is_empty() {
        return Ok(());
    }
    let latest = BTreeMap::from_iter(notices.iter().map(|new| ((new.account, new.table.get()), new.kind)));
    let rows = latest.into_iter().map(|((account, table), kind)| (account, table, kind, kind.subject()));
    let (rows, now) = (json!(Vec::from_iter(rows)).to_string(), service.now());
    // CROSS JOIN keeps SQLite from scanning the accounts for the sake of a few pairs.
    let inbox = with_pairs!(
        service,
        "INSERT INTO notices (account_id, table_id, kind, subject, unread, at)
         SELECT account_id, table_id, value->>2, value->>3, 1, $2
         FROM pairs CROSS JOIN accounts a WHERE a.id = account_id
         ON CONFLICT (account_id, table_id)
         DO UPDATE SET kind = excluded.kind, subject = excluded.subject, unread = 1, at = excluded.at"
    );
    sqlx::query(inbox).bind(&*rows).bind(now.0).execute(&mut **tx).await?;
    let outbox = with_pairs!(
        service,
        "INSERT INTO outbox (account_id, table_id, errand, session_id, due_at)
         SELECT account_id, table_id, 'mail', 0, $3
         FROM pairs CROSS JOIN accounts a WHERE a.id = account_id AND a.email IS NOT NULL AND $4 = 1
         UNION ALL
         SELECT pairs.account_id, table_id, 'push', session_id, $2
         FROM pairs CROSS JOIN push_subscriptions p WHERE p.account_id = pairs.account_id
         ON CONFLICT (account_id, table_id, errand, session_id)
         DO UPDATE SET due_at = excluded.due_at, attempts = 0, claim = NULL WHERE outbox.errand = 'push'"
    );
    let outbox = sqlx::query(outbox).bind(rows).bind(now.0).bind((now + MAIL_DELAY).0);
    outbox.bind(i64::from(service.config.mail.is_some())).execute(&mut **tx).await?;
    Ok(())
}

/// Withdraws what these accounts were told, or were about to be told, of these tables.
pub(crate) async fn settle(service: &Service, tx: &mut Tx, pairs: &[(AccountId, TableId)]) -> Result<()> {
    if pairs.is_empty() {
        return Ok(());
    }
    let rows = json!(Vec::from_iter(pairs.iter().map(|(account, table)| (account, table.get())))).to_string();
    for statement in [
        with_pairs!(
            service,
            "DELETE FROM notices WHERE (account_id, table_id) IN (SELECT account_id, table_id FROM pairs)"
        ),
        with_pairs!(
            service,
            "DELETE FROM outbox WHERE (account_id, table_id) IN (SELECT account_id, table_id FROM pairs)"
        ),
    ] {
        sqlx::query(statement).bind(&*rows).execute(&mut **tx).await?;
    }
    Ok(())
}
