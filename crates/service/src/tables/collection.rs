//! The cards that an account has won.

use protocol::{
    AccountId, Timestamp, Viewer,
    tables::{CollectedCard, TableId},
};

use super::{Tables, change::Change};
use crate::{Result, db::Tx};

impl Tables<'_> {
    pub async fn collection(&self, me: &Viewer) -> Result<Vec<CollectedCard>> {
        let rows: Vec<(String, i64, i64, i64, i64, i64)> = sqlx::query_as(
            "SELECT card, times, first_table, first_round, first_event, first_at
             FROM collected_cards WHERE account_id = $1 ORDER BY card",
        )
        .bind(me.id.0)
        .fetch_all(self.service.db.read())
        .await?;
        let card =
            |(card, count, table, round, event, at): (String, i64, i64, i64, i64, i64)| CollectedCard {
                card,
                count: count as u32,
                first_table: TableId::new(table),
                first_round: round as u32,
                first_event: event as u32,
                first_at: Timestamp(at),
            };
        Ok(rows.into_iter().map(card).collect())
    }

    pub(super) async fn card_ids(&self, account: AccountId) -> Result<Vec<String>> {
        let cards =
            sqlx::query_scalar("SELECT string_agg(card, ' ') FROM collected_cards WHERE account_id = $1");
        let cards: Option<String> = cards.bind(account.0).fetch_one(self.service.db.read()).await?;
        Ok(cards.unwrap_or_default().split_whitespace().map(str::to_owned).collect())
    }
}

/// A card is taken once in a game, and its event is saved once, so no card is counted twice.
pub(super) async fn credit(tx: &mut Tx, changes: &[&Change]) -> Result<()> {
    for change in changes {
        for event in &change.events {
            let Some((account, award)) = &event.award else { continue };
            sqlx::query(
                "INSERT INTO collected_cards (account_id, card, times, first_table, first_round, first_event, first_at)
                 VALUES ($1, $2, 1, $3, $4, $5, $6)
                 ON CONFLICT (account_id, card) DO UPDATE SET times = collected_cards.times + 1",
            )
            .bind(account.0)
            .bind(award.card.as_str())
            .bind(change.table.id.get())
            .bind(i64::from(award.round))
            .bind(i64::from(event.number))
            .bind(change.now.0)
            .execute(&mut **tx)
            .await?;
        }
    }
    Ok(())
}
