//! The cards that an account has won.

use protocol::{
    AccountId, Timestamp, Viewer,
    tables::{CollectedCard, TableId},
};
use sqlx::FromRow;

use crate::{Result, Service, db::Tx, hooks::Awarded};

#[derive(FromRow)]
struct CardRow {
    card: String,
    times: i64,
    first_table: i64,
    first_round: i64,
    first_event: i64,
    first_at: i64,
}

#[derive(Clone, Copy)]
pub struct Collection<'a> {
    service: &'a Service,
}

impl Service {
    pub fn collection(&self) -> Collection<'_> {
        Collection { service: self }
    }
}

impl Collection<'_> {
    pub async fn cards(&self, me: &Viewer) -> Result<Vec<CollectedCard>> {
        let rows = sqlx::query_as("SELECT * FROM collected_cards WHERE account_id = $1 ORDER BY card");
        let rows: Vec<CardRow> = rows.bind(me.id.0).fetch_all(self.service.db.read()).await?;
        let card = |row: CardRow| CollectedCard {
            card: row.card,
            count: row.times as u32,
            first_table: TableId::new(row.first_table),
            first_round: row.first_round as u32,
            first_event: row.first_event as u32,
            first_at: Timestamp(row.first_at),
        };
        Ok(rows.into_iter().map(card).collect())
    }

    pub(crate) async fn card_ids(&self, account: AccountId) -> Result<Vec<String>> {
        let cards =
            sqlx::query_scalar("SELECT string_agg(card, ' ') FROM collected_cards WHERE account_id = $1");
        let cards: Option<String> = cards.bind(account.0).fetch_one(self.service.db.read()).await?;
        Ok(cards.unwrap_or_default().split_whitespace().map(str::to_owned).collect())
    }
}

pub(crate) async fn credit(
    tx: &mut Tx,
    Awarded { account, award, table, event, at }: Awarded<'_>,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO collected_cards (account_id, card, times, first_table, first_round, first_event, first_at)
         VALUES ($1, $2, 1, $3, $4, $5, $6)
         ON CONFLICT (account_id, card) DO UPDATE SET times = collected_cards.times + 1",
    )
    .bind(account.0)
    .bind(award.item.as_str())
    .bind(table.get())
    .bind(i64::from(award.round))
    .bind(i64::from(event))
    .bind(at.0)
    .execute(&mut **tx)
    .await?;
    Ok(())
}
