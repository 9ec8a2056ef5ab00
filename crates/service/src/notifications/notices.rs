//! What a change's transaction writes. Any number of changes take the same few statements.

use std::{collections::BTreeMap, time::Duration};

use protocol::{AccountId, Timestamp, live::Hint, notifications::Subject, tables::TableId};
use serde::Serialize;

use super::NoticeKind;
use crate::{
    Result, Service,
    db::{
        Argument::{Number, Text},
        Tx, with_rows,
    },
    games::to_json,
    live::Topic,
};

/// Somebody who is at the table moves within this time, and so gets no mail about it.
pub const MAIL_DELAY: Duration = Duration::from_mins(3);

/// Something that an account should be told. It is worded only when it is read or sent.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Notice {
    pub account: AccountId,
    pub table: Option<TableId>,
    pub kind: NoticeKind,
    /// For chat, the message's number.
    pub message: Option<i64>,
}

#[derive(Serialize)]
struct NoticeRow {
    account: AccountId,
    table: i64,
    topic: Option<&'static str>,
    kind: NoticeKind,
    subject: Subject,
    message: Option<i64>,
}

impl From<&Notice> for NoticeRow {
    fn from(&Notice { account, table, kind, message }: &Notice) -> Self {
        let topic = match kind {
            // The inbox reads these from the table itself.
            NoticeKind::YourTurn | NoticeKind::DeadlineNear => None,
            NoticeKind::Chat | NoticeKind::OutOfTurn => Some(kind.id()),
            NoticeKind::Proposal | NoticeKind::ProposalDeclined => Some("proposal"),
            NoticeKind::Paused | NoticeKind::Resuming => Some("pause"),
            _ if table.is_some() => Some("game"),
            _ => Some(kind.id()),
        };
        Self { account, table: table.map_or(0, TableId::get), topic, kind, subject: kind.subject(), message }
    }
}

/// Begins a statement with `pairs`: the `account` and `table` of each object in the JSON array `$1`.
macro_rules! with_pairs {
    ($service:expr, $statement:literal) => {
        with_rows!(
            $service.db,
            "WITH pairs AS (SELECT CAST(value->>'account' AS BIGINT) AS account_id,
                                   CAST(value->>'table' AS BIGINT) AS table_id, value FROM",
            concat!(") ", $statement)
        )
    };
}

/// Puts the notices in their inboxes, and queues them for those who have an address, a subscription or a webhook.
/// Of two on one topic, the later says more: the game's end, say, than a missed turn.
pub(crate) fn queue(service: &Service, tx: &mut Tx, notices: &[Notice]) {
    let key = |row: &NoticeRow| (row.account, row.table, row.topic.unwrap_or(row.kind.id()));
    let latest = BTreeMap::from_iter(notices.iter().map(NoticeRow::from).map(|row| (key(&row), row)));
    if latest.is_empty() {
        return;
    }
    let (rows, now) = (to_json(&Vec::from_iter(latest.values())), service.now());
    if latest.values().any(|row| row.topic.is_some()) {
        // CROSS JOIN keeps SQLite from scanning the accounts for the sake of a few pairs.
        let inbox = with_pairs!(
            service,
            "INSERT INTO notices (account_id, table_id, topic, kind, subject, message, unread, at)
             SELECT account_id, table_id, value->>'topic', value->>'kind', value->>'subject',
                    CAST(value->>'message' AS BIGINT), 1, $2
             FROM pairs CROSS JOIN accounts a WHERE a.id = account_id AND value->>'topic' IS NOT NULL
             ON CONFLICT (account_id, table_id, topic)
             DO UPDATE SET kind = excluded.kind, subject = excluded.subject, unread = 1, at = excluded.at,
                 message = CASE WHEN notices.unread = 1 THEN notices.message ELSE excluded.message END"
        );
        tx.defer(inbox, [Text(rows.clone()), Number(now.0)]);
    }
    // A mail that is waiting keeps its place, and one that is held keeps holding.
    let jobs = with_pairs!(
        service,
        "INSERT INTO jobs (lane, kind, account_id, table_id, session_id, created_at, due_at)
         SELECT 'mail', value->>'kind', account_id, table_id, 0, $2, $3
         FROM pairs CROSS JOIN accounts a
         WHERE a.id = account_id AND a.email IS NOT NULL AND $4 = 1 AND value->>'kind' NOT IN ('mail-refused', 'out-of-turn')
         UNION ALL
         SELECT 'push', value->>'kind', pairs.account_id, table_id, session_id, $2, $2
         FROM pairs CROSS JOIN push_subscriptions p WHERE p.account_id = pairs.account_id AND value->>'kind' <> 'out-of-turn'
         UNION ALL
         SELECT 'webhook', value->>'kind', pairs.account_id, pairs.table_id, w.id, $2, $2
         FROM pairs CROSS JOIN webhooks w
         WHERE w.account_id = pairs.account_id AND w.table_id IS NULL AND w.off_at IS NULL AND value->>'kind' <> 'out-of-turn'
         ON CONFLICT (account_id, table_id, lane, kind, session_id)
         DO UPDATE SET created_at = excluded.created_at, claim = NULL,
             due_at = CASE WHEN jobs.lane = 'push' THEN excluded.due_at ELSE jobs.due_at END
         WHERE jobs.lane <> 'mail' OR jobs.kind NOT IN ('your-turn', 'chat')"
    );
    let sends_mail = service.config.mail.is_some();
    tx.defer(jobs, [Text(rows), Number(now.0), Number((now + MAIL_DELAY).0), Number(sends_mail.into())]);
}

/// These accounts have acted at these tables, so the game's news is stale for them, and a turn may be mailed again.
pub(crate) fn settle(service: &Service, tx: &mut Tx, pairs: &[(AccountId, TableId)]) {
    #[derive(Serialize)]
    struct Pair {
        account: AccountId,
        table: i64,
    }
    if pairs.is_empty() {
        return;
    }
    let rows =
        to_json(&Vec::from_iter(pairs.iter().map(|&(account, table)| Pair { account, table: table.get() })));
    for statement in [
        with_pairs!(
            service,
            "DELETE FROM notices WHERE (account_id, table_id, topic) IN (SELECT account_id, table_id, 'game' FROM pairs)"
        ),
        with_pairs!(
            service,
            "DELETE FROM jobs
             WHERE (account_id, table_id, lane, kind) IN (SELECT account_id, table_id, 'mail', 'your-turn' FROM pairs)"
        ),
    ] {
        tx.defer(statement, [Text(rows.clone())]);
    }
}

/// Has the account's mail and push that were postponed looked at again.
pub(crate) async fn reconsider(tx: &mut Tx, account: AccountId, now: Timestamp) -> Result<()> {
    let wake = sqlx::query(
        "UPDATE jobs SET due_at = $2, created_at = $2 WHERE account_id = $1 AND due_at > $2 AND attempts = 0 AND lane <> 'webhook'",
    );
    wake.bind(account.0).bind(now.0).execute(&mut **tx).await?;
    Ok(())
}

/// Gives news that belongs to no table. Commit with the hints, so that open pages count again.
pub(crate) fn tell(
    service: &Service,
    tx: &mut Tx,
    accounts: &[AccountId],
    kind: NoticeKind,
) -> Vec<(Topic, Hint)> {
    let notices = accounts.iter().map(|&account| Notice { account, table: None, kind, message: None });
    queue(service, tx, &Vec::from_iter(notices));
    accounts.iter().map(|&account| (Topic::Account(account), Hint::News)).collect()
}

/// Takes such news back from everybody, and gives the hints to commit with.
pub(crate) async fn withdraw(tx: &mut Tx, kind: NoticeKind) -> Result<Vec<(Topic, Hint)>> {
    let told =
        sqlx::query_scalar("DELETE FROM notices WHERE table_id = 0 AND topic = $1 RETURNING account_id");
    let told: Vec<i64> = told.bind(kind.id()).fetch_all(&mut **tx).await?;
    Ok(told.into_iter().map(|account| (Topic::Account(AccountId(account)), Hint::News)).collect())
}
