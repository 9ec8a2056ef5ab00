//! Who is ranked on a day, and where.

use jiff::civil::Date;
use protocol::{
    daily::{DailyStanding, Placed, Score},
    tables::TableId,
};
use sqlx::FromRow;

use super::Daily;
use crate::Result;

const SHOWN: i64 = 100;

/// The tries of day `$1` that are ranked: those that members finished in time.
macro_rules! ranked {
    ($columns:literal, $rest:literal) => {
        concat!(
            "SELECT ",
            $columns,
            " FROM daily_tries d CROSS JOIN accounts a
              WHERE d.day = $1 AND d.in_time = 1 AND a.id = d.account_id AND a.kind = 'member' AND a.banned_at IS NULL ",
            $rest
        )
    };
}

#[derive(FromRow)]
struct StandingRow {
    place: i64,
    name: String,
    table_id: i64,
    resigned: i64,
    cards: i64,
    wealth: i64,
}

impl Daily<'_> {
    pub(super) async fn standings(self, date: Date) -> Result<Vec<DailyStanding>> {
        let rows = sqlx::query_as(ranked!(
            "RANK() OVER (ORDER BY d.resigned, d.cards DESC, d.wealth DESC) AS place,
             a.name, d.table_id, d.resigned, d.cards, d.wealth",
            "ORDER BY place, a.id LIMIT $2"
        ));
        let rows: Vec<StandingRow> =
            rows.bind(date.to_string()).bind(SHOWN).fetch_all(self.service.db.read()).await?;
        let is_secret = self.service.tables().is_seed_secret(date).await?;
        let standing = |row: StandingRow| {
            let score =
                Score { cards: row.cards as u32, wealth: row.wealth as u32, resigned: row.resigned != 0 };
            DailyStanding {
                name: row.name,
                placed: Placed { place: row.place as u32, score },
                table: (!is_secret).then(|| TableId::new(row.table_id)),
            }
        };
        Ok(rows.into_iter().map(standing).collect())
    }

    pub(super) async fn count_ranked(self, date: Date) -> Result<u32> {
        let count = sqlx::query_scalar::<_, i64>(ranked!("COUNT(*)", "")).bind(date.to_string());
        Ok(count.fetch_one(self.service.db.read()).await? as u32)
    }

    /// Where a score stands among the ranked ones, whether or not it is one of them.
    pub(super) async fn place(self, date: Date, score: Score) -> Result<Placed> {
        let better = sqlx::query_scalar::<_, i64>(ranked!(
            "COUNT(*)",
            "AND (d.resigned < $2 OR d.resigned = $2 AND (d.cards, d.wealth) > ($3, $4))"
        ))
        .bind(date.to_string())
        .bind(i64::from(score.resigned))
        .bind(i64::from(score.cards))
        .bind(i64::from(score.wealth));
        Ok(Placed { place: better.fetch_one(self.service.db.read()).await? as u32 + 1, score })
    }

    /// Whether anybody may see this table: its day's standings lead to it.
    pub(crate) async fn shows(self, date: Date, table: TableId) -> Result<bool> {
        if self.service.tables().is_seed_secret(date).await? {
            return Ok(false);
        }
        let found = sqlx::query(ranked!("d.table_id", "AND d.table_id = $2")).bind(date.to_string());
        Ok(found.bind(table.get()).fetch_optional(self.service.db.read()).await?.is_some())
    }
}
