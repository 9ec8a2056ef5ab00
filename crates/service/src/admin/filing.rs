//! Players ask the operators to look at a text or a name.

use std::time::Duration;

use protocol::{
    AccountId, Viewer,
    admin::{Place, Reported},
    live::Hint,
    refusal,
    tables::{TableId, TableView, TextRef},
};
use serde_json::{Value, json};
use sqlx::FromRow;

use super::roles;
use crate::{
    Result, Service,
    db::Tx,
    games::{damaged, rules_of},
    live::Topic,
    notifications::{NoticeKind, tell, withdraw},
    rates::Rate,
    text::clean_line,
};

pub const MAX_REASON_LENGTH: usize = 500;
const REPORTS: Rate = Rate::new("reports", 10, Duration::from_mins(5));
const REPORTS_LOCK: i64 = i64::from_be_bytes(*b"reports\0");

/// The columns by which a report points at what it is about.
#[derive(FromRow)]
pub(super) struct Target {
    pub table_id: i64,
    pub place: String,
    pub number: i64,
}

impl From<Reported> for Target {
    fn from(reported: Reported) -> Self {
        let number = match reported {
            Reported::Text(TextRef::Chat { number, .. } | TextRef::Event { number, .. }) => number.into(),
            Reported::Text(TextRef::Premise { .. }) => 0,
            Reported::Name(account) => account.0,
        };
        let table_id = reported.table().map_or(0, TableId::get);
        Self { table_id, place: reported.place().id().to_owned(), number }
    }
}

impl Target {
    pub fn reported(&self) -> Result<Reported> {
        let place = Place::from_id(&self.place).ok_or_else(|| damaged("a report"))?;
        let text = place.at(TableId::new(self.table_id), Some(self.number as u32));
        Ok(text.map_or(Reported::Name(AccountId(self.number)), Reported::Text))
    }
}

#[derive(FromRow)]
struct OwnReport {
    #[sqlx(flatten)]
    target: Target,
    reason: String,
    created_at: i64,
}

#[derive(Clone, Copy)]
pub struct Reports<'a> {
    service: &'a Service,
}

impl Service {
    pub fn reports(&self) -> Reports<'_> {
        Reports { service: self }
    }
}

impl Reports<'_> {
    /// The words that `me` would be reporting, if `me` may read them and they are not hidden already.
    pub async fn text(self, me: &Viewer, reported: Reported) -> Result<String> {
        match reported {
            Reported::Text(text) => Ok(self.service.texts().reported_text(me, text).await?.text),
            Reported::Name(account) => {
                let name = self.service.accounts().chosen_name(account).await?;
                name.ok_or_else(|| refusal!(NotFound, "not-found"))
            }
        }
    }

    /// Reporting the same thing again replaces the reason, and rings no bell.
    pub async fn file(self, me: &Viewer, reported: impl Into<Reported>, reason: &str) -> Result<()> {
        let (reported, reason): (Reported, _) = (reported.into(), clean_line(reason));
        if reason.chars().count() > MAX_REASON_LENGTH {
            return Err(refusal!(Invalid, "reason-length", limit = MAX_REASON_LENGTH));
        }
        self.text(me, reported).await?;
        self.service.limit(REPORTS, me.id)?;

        let Target { table_id, place, number } = reported.into();
        let statement = |sql: &'static str| {
            sqlx::query(sql)
                .bind(table_id)
                .bind(place.clone())
                .bind(number)
                .bind(me.id.0)
                .bind(reason.clone())
        };
        let mut tx = begin(self.service).await?;
        let reword = statement(
            "UPDATE reports SET reason = $5 WHERE table_id = $1 AND place = $2 AND number = $3 AND reporter_id = $4",
        );
        if reword.execute(&mut *tx).await?.rows_affected() > 0 {
            return Ok(tx.commit().await?);
        }
        let insert = statement(
            "INSERT INTO reports (table_id, place, number, reporter_id, reason, created_at)
             VALUES ($1, $2, $3, $4, $5, $6)",
        );
        insert.bind(self.service.now().0).execute(&mut *tx).await?;
        let operators = roles::operators(&mut *tx).await?;
        let hints = tell(self.service, &mut tx, &operators, NoticeKind::ReportFiled);
        self.service.live().commit(tx, &hints).await
    }

    /// Those of `me` that are still open, for the data download.
    pub(crate) async fn export(self, me: &Viewer) -> Result<Value> {
        let rows = sqlx::query_as("SELECT * FROM reports WHERE reporter_id = $1 ORDER BY id");
        let rows: Vec<OwnReport> = rows.bind(me.id.0).fetch_all(self.service.db.read()).await?;
        let report = |OwnReport { target, reason, created_at }| {
            let table = target.reported()?.table();
            Ok(json!({ "table": table, "place": target.place, "reason": reason, "at": created_at }))
        };
        rows.into_iter().map(report).collect()
    }
}

/// Whether the table has a premise that its host wrote, and that can still be reported.
pub fn has_own_premise(table: &TableView) -> bool {
    rules_of(table.game).premise(&table.options).is_ok_and(|premise| premise.is_some())
}

/// Gives a guest's reports to the account that they have signed in to, but for any that it has made too.
pub(crate) async fn adopt(tx: &mut Tx, guest: AccountId, account: AccountId) -> Result<()> {
    let adopt = sqlx::query(
        "UPDATE reports SET reporter_id = $2 WHERE reporter_id = $1
           AND (table_id, place, number) NOT IN (SELECT table_id, place, number FROM reports WHERE reporter_id = $2)",
    );
    adopt.bind(guest.0).bind(account.0).execute(&mut **tx).await?;
    Ok(())
}

pub(super) async fn is_any_open(tx: &mut Tx) -> Result<bool> {
    Ok(sqlx::query("SELECT id FROM reports LIMIT 1").fetch_optional(&mut **tx).await?.is_some())
}

/// Stops the operators' bells if no report is open, and gives the hints to commit with.
pub(crate) async fn silence_if_done(service: &Service, tx: &mut Tx) -> Result<Vec<(Topic, Hint)>> {
    lock_bells(service, tx).await?;
    if is_any_open(tx).await? { Ok(Vec::new()) } else { withdraw(tx, NoticeKind::ReportFiled).await }
}

/// A transaction that may ring the operators' bells, or stop them.
pub(super) async fn begin(service: &Service) -> Result<Tx> {
    let mut tx = service.db.begin().await?;
    lock_bells(service, &mut tx).await?;
    Ok(tx)
}

/// Otherwise closing the last report could stop the bell for one that is being filed. SQLite has one writer anyway.
async fn lock_bells(service: &Service, tx: &mut Tx) -> Result<()> {
    if service.db.is_shared() {
        sqlx::query("SELECT 1 FROM pg_advisory_xact_lock($1)").bind(REPORTS_LOCK).execute(&mut **tx).await?;
    }
    Ok(())
}
