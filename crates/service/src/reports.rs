//! Text that players ask the operator to look at.

use std::time::Duration;

use protocol::{
    Timestamp, Viewer, refusal,
    tables::{TableId, TextRef},
};
use serde_json::{Value, json};
use sqlx::FromRow;

use crate::{Result, Service, rates::Rate, text::clean_line};

pub const MAX_REASON_LENGTH: usize = 500;
const REPORTS: Rate = Rate::new("reports", 10, Duration::from_mins(5));

#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct Report {
    pub id: i64,
    table_id: i64,
    place: String,
    number: i64,
    /// Empty for a guest, and none for an account that is gone.
    pub reporter: Option<String>,
    /// Known for chat.
    pub author: Option<String>,
    pub body: String,
    pub reason: String,
    created_at: i64,
    /// The members who sit at the table.
    pub players: Option<String>,
}

impl Report {
    pub fn table(&self) -> TableId {
        TableId::new(self.table_id)
    }

    pub fn at(&self) -> Timestamp {
        Timestamp(self.created_at)
    }

    fn text(&self) -> TextRef {
        let (table, number) = (self.table(), self.number as u32);
        if self.place == "chat" { TextRef::Chat { table, number } } else { TextRef::Event { table, number } }
    }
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
    /// Reporting the same text again replaces the reason.
    pub async fn file(self, me: &Viewer, text: TextRef, reason: &str) -> Result<()> {
        let reason = clean_line(reason);
        if reason.chars().count() > MAX_REASON_LENGTH {
            return Err(refusal!(Invalid, "reason-length", limit = MAX_REASON_LENGTH));
        }
        let found = self.service.tables().reported_text(me, text).await?;
        self.service.limit(REPORTS, me.id)?;
        let (place, table, number) = match text {
            TextRef::Chat { table, number } => ("chat", table, number),
            TextRef::Event { table, number } => ("event", table, number),
        };
        sqlx::query(
            "INSERT INTO reports (table_id, place, number, reporter_id, author_id, body, reason, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (table_id, place, number, reporter_id) DO UPDATE SET reason = excluded.reason",
        )
        .bind(table.get())
        .bind(place)
        .bind(i64::from(number))
        .bind(me.id.0)
        .bind(found.author.map(|author| author.0))
        .bind(found.text.replace('\0', ""))
        .bind(reason)
        .bind(self.service.now().0)
        .execute(self.service.db.write())
        .await?;
        Ok(())
    }

    /// Those that await the operator, oldest first.
    pub async fn open(self) -> Result<Vec<Report>> {
        let reports = sqlx::query_as(
            "SELECT r.*, reporter.name AS reporter, author.name AS author,
                 (SELECT string_agg(a.name, ', ' ORDER BY p.slot) FROM participants p
                  JOIN accounts a ON a.id = p.account_id AND a.kind = 'member' WHERE p.table_id = r.table_id) AS players
             FROM reports r
             LEFT JOIN accounts reporter ON reporter.id = r.reporter_id
             LEFT JOIN accounts author ON author.id = r.author_id
             ORDER BY r.id",
        );
        Ok(reports.fetch_all(self.service.db.read()).await?)
    }

    /// Hides the text from everyone, and closes every report of it.
    pub async fn hide(self, id: i64) -> Result<()> {
        let report = self.numbered(id).await?;
        self.service.tables().hide_text(report.text()).await?;
        self.close(report).await
    }

    /// Leaves the text as it is, and closes every report of it.
    pub async fn dismiss(self, id: i64) -> Result<()> {
        self.close(self.numbered(id).await?).await
    }

    /// Without the texts themselves, which may still be sealed.
    pub(crate) async fn export(self, me: &Viewer) -> Result<Value> {
        let rows = sqlx::query_as("SELECT table_id, reason, created_at FROM reports WHERE reporter_id = $1");
        let rows: Vec<(i64, String, i64)> = rows.bind(me.id.0).fetch_all(self.service.db.read()).await?;
        let report =
            |(table, reason, at)| json!({ "table": TableId::new(table), "reason": reason, "at": at });
        Ok(rows.into_iter().map(report).collect())
    }

    async fn numbered(self, id: i64) -> Result<Report> {
        let report = self.open().await?.into_iter().find(|report| report.id == id);
        report.ok_or_else(|| refusal!(NotFound, "no-such-report"))
    }

    async fn close(self, report: Report) -> Result<()> {
        let close = sqlx::query("DELETE FROM reports WHERE table_id = $1 AND place = $2 AND number = $3");
        close
            .bind(report.table_id)
            .bind(report.place)
            .bind(report.number)
            .execute(self.service.db.write())
            .await?;
        Ok(())
    }
}
