//! The log of what operators did. Nothing changes or removes an entry.

use protocol::{
    AccountId, Timestamp, Viewer,
    admin::{AdminAction, LogDetails, LogEntry},
};
use serde_json::{Value, json};
use sqlx::FromRow;

use super::{Admin, PAGE_SIZE, roles};
use crate::{
    Result, Service,
    db::Tx,
    games::{damaged, from_stored, to_json},
};

#[derive(FromRow)]
struct Row {
    id: i64,
    at: i64,
    command_line: i64,
    operator_id: Option<i64>,
    action: String,
    subject_id: Option<i64>,
    details: String,
}

impl Admin {
    /// A page of the log, newest first: all of it, or what was done to one account.
    pub async fn entries(&self, about: Option<AccountId>, before: Option<i64>) -> Result<Vec<LogEntry>> {
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT * FROM operator_log WHERE id < $1 AND ($2 = 0 OR subject_id = $2) ORDER BY id DESC LIMIT $3",
        )
        .bind(before.unwrap_or(i64::MAX))
        .bind(about.map_or(0, |account| account.0))
        .bind(PAGE_SIZE as i64)
        .fetch_all(self.service.db.read())
        .await?;
        let named = rows.iter().flat_map(|row| [row.operator_id, row.subject_id]).flatten().map(AccountId);
        let people = self.directory(Vec::from_iter(named)).await?;
        let entry = |row: Row| {
            Ok(LogEntry {
                id: row.id,
                at: Timestamp(row.at),
                command_line: row.command_line != 0,
                operator: people.get(row.operator_id.map(AccountId)),
                action: AdminAction::from_id(&row.action).ok_or_else(|| damaged("an operator's action"))?,
                subject: people.get(row.subject_id.map(AccountId)),
                details: from_stored(&row.details)?,
            })
        };
        rows.into_iter().map(entry).collect()
    }

    pub(super) async fn log(
        &self,
        tx: &mut Tx,
        action: AdminAction,
        subject: Option<AccountId>,
        details: LogDetails,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO operator_log (at, command_line, operator_id, action, subject_id, details)
             VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(self.service.now().0)
        .bind(i64::from(self.operator.is_none()))
        .bind(self.operator.as_ref().map(|operator| operator.id.0))
        .bind(action.id())
        .bind(subject.map(|account| account.0))
        .bind(to_json(&details))
        .execute(&mut **tx)
        .await?;
        Ok(())
    }

    pub(super) async fn log_about(&self, tx: &mut Tx, action: AdminAction, subject: AccountId) -> Result<()> {
        self.log(tx, action, Some(subject), LogDetails::default()).await
    }

    /// For what another part of the service has just done, in its own way.
    pub(super) async fn log_alone(&self, action: AdminAction, details: LogDetails) -> Result<()> {
        let mut tx = self.service.db.begin().await?;
        self.log(&mut tx, action, None, details).await?;
        Ok(tx.commit().await?)
    }
}

impl Service {
    /// For the data download: the role, and what `me` did with it or had done to them. A dismissed report
    /// changed nothing, and its author is not told of it.
    pub(crate) async fn export_moderation(&self, me: &Viewer) -> Result<Value> {
        let rows = sqlx::query_as(
            "SELECT * FROM operator_log WHERE operator_id = $1 OR (subject_id = $1 AND action <> 'dismiss')
             ORDER BY id",
        );
        let rows: Vec<Row> = rows.bind(me.id.0).fetch_all(self.db.read()).await?;
        let entry = |row: Row| {
            let (by_you, about_you) = (row.operator_id == Some(me.id.0), row.subject_id == Some(me.id.0));
            let details: Value = from_stored(&row.details)?;
            Ok(json!({
                "at": row.at, "action": row.action, "by_you": by_you, "about_you": about_you, "details": details,
            }))
        };
        let log: Vec<Value> = rows.into_iter().map(entry).collect::<Result<_>>()?;
        Ok(json!({ "is_operator": roles::operators(self.db.read()).await?.contains(&me.id), "log": log }))
    }
}
