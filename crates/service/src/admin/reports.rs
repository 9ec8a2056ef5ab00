//! The reports that await an operator, and the answers to them.

use protocol::{
    AccountId, Timestamp,
    admin::{AdminAction, Complaint, Decision, LogDetails, Quote, Report, Reported, ReportedTable},
    refusal,
};
use sqlx::FromRow;

use super::{
    Admin, PAGE_SIZE,
    excerpt::{Excerpt, Writing},
    filing::{self, Target},
};
use crate::{
    Result,
    notifications::{NoticeKind, tell},
};

#[derive(FromRow)]
struct ReportRow {
    id: i64,
    #[sqlx(flatten)]
    target: Target,
}

#[derive(FromRow)]
struct ComplaintRow {
    reporter_id: Option<i64>,
    reason: String,
    created_at: i64,
}

impl Admin {
    /// How many texts and names await a decision.
    pub async fn open_reports(&self) -> Result<u64> {
        let count = sqlx::query_scalar::<_, i64>(
            "SELECT COUNT(*) FROM (SELECT DISTINCT table_id, place, number FROM reports) AS texts",
        );
        Ok(count.fetch_one(self.service.db.read()).await?.unsigned_abs())
    }

    /// A page of them, oldest first.
    pub async fn reports(&self, after: Option<i64>) -> Result<Vec<Report>> {
        let rows = sqlx::query_as(
            "SELECT MIN(id) AS id, table_id, place, number FROM reports
             GROUP BY table_id, place, number HAVING MIN(id) > $1 ORDER BY 1 LIMIT $2",
        );
        let rows = rows.bind(after.unwrap_or(0)).bind(PAGE_SIZE as i64);
        let mut reports = Vec::new();
        for row in rows.fetch_all(self.service.db.read()).await? {
            reports.push(self.report(row).await?);
        }
        Ok(reports)
    }

    /// Closes every report of the same text, and tells those who filed them.
    pub async fn decide(&self, id: i64, decision: Decision) -> Result<()> {
        let gone = || refusal!(NotFound, "no-such-report");
        let target = sqlx::query_as("SELECT table_id, place, number FROM reports WHERE id = $1").bind(id);
        let target: Target = target.fetch_optional(self.service.db.read()).await?.ok_or_else(gone)?;
        let reported = target.reported()?;
        let author = self.excerpt(reported).await?.reported.author;
        let author = self.directory(Vec::from_iter(author)).await?.get(author);

        let mut tx = filing::begin(&self.service).await?;
        let close = sqlx::query_scalar(
            "DELETE FROM reports WHERE table_id = $1 AND place = $2 AND number = $3 RETURNING reporter_id",
        );
        let close = close.bind(target.table_id).bind(target.place).bind(target.number);
        let reporters: Vec<Option<i64>> = close.fetch_all(&mut *tx).await?;
        if reporters.is_empty() {
            return Err(gone());
        }
        let (action, mut hints) = match (decision, reported) {
            (Decision::Dismiss, _) => (AdminAction::Dismiss, Vec::new()),
            (_, Reported::Text(text)) => {
                (AdminAction::Hide, self.service.texts().blank(&mut tx, text).await?)
            }
            (_, Reported::Name(account)) => {
                self.service.accounts().hide_name(&mut tx, account).await?;
                (AdminAction::Hide, Vec::new())
            }
        };
        let details =
            LogDetails { place: Some(reported.place()), table: reported.table(), ..LogDetails::default() };
        self.log(&mut tx, action, author.as_ref().map(|author| author.id), details).await?;
        if decision == Decision::Ban {
            let author = author.ok_or_else(|| refusal!(NotFound, "no-such-player"))?;
            self.ban_within(&mut tx, &author).await?;
        }
        let reporters = Vec::from_iter(reporters.into_iter().flatten().map(AccountId));
        hints.extend(tell(&self.service, &mut tx, &reporters, NoticeKind::ReportHandled));
        hints.extend(filing::silence_if_done(&self.service, &mut tx).await?);
        self.service.live().commit(tx, &hints).await
    }

    async fn report(&self, ReportRow { id, target }: ReportRow) -> Result<Report> {
        let about = target.reported()?;
        let complaints = sqlx::query_as(
            "SELECT reporter_id, reason, created_at FROM reports
             WHERE table_id = $1 AND place = $2 AND number = $3 ORDER BY id",
        );
        let complaints = complaints.bind(target.table_id).bind(target.place).bind(target.number);
        let complaints: Vec<ComplaintRow> = complaints.fetch_all(self.service.db.read()).await?;
        let Excerpt { table, before, reported, after } = self.excerpt(about).await?;

        let mut named = Vec::from_iter(reported.author);
        named.extend(before.iter().chain(&after).filter_map(|writing| writing.author));
        named.extend(complaints.iter().filter_map(|row| row.reporter_id.map(AccountId)));
        named.extend(table.iter().flat_map(|table| table.accounts.iter().copied()));
        let people = self.directory(named).await?;

        let quote = |Writing { author, text }| Quote { author: people.get(author), text };
        let complaint = |row: ComplaintRow| Complaint {
            reporter: people.get(row.reporter_id.map(AccountId)),
            reason: row.reason,
            at: Timestamp(row.created_at),
        };
        Ok(Report {
            id,
            place: about.place(),
            table: table.map(|table| ReportedTable {
                id: table.id,
                game: table.game,
                public: table.public,
                players: table.accounts.into_iter().filter_map(|id| people.get(Some(id))).collect(),
            }),
            quote: quote(reported),
            before: before.into_iter().map(quote).collect(),
            after: after.into_iter().map(quote).collect(),
            complaints: complaints.into_iter().map(complaint).collect(),
        })
    }

    async fn excerpt(&self, reported: Reported) -> Result<Excerpt> {
        match reported {
            Reported::Text(text) => self.service.texts().excerpt(text).await,
            Reported::Name(account) => {
                let text = self.service.accounts().chosen_name(account).await?;
                // The name may have changed since it was reported.
                let former = self.service.accounts().former_names(account).await?;
                let name = |text| Writing { author: Some(account), text };
                let before = former.into_iter().map(Some).map(name).collect();
                Ok(Excerpt { before, reported: name(text), ..Excerpt::default() })
            }
        }
    }
}
