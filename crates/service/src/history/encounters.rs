//! Who met whom in a finished game, by which a history is searched for an opponent.

use std::collections::BTreeSet;

use protocol::{AccountId, Timestamp};
use serde::Serialize;

use crate::{
    Result,
    db::{Db, Tx, with_rows},
    games::to_json,
    hooks::GameOver,
};

#[derive(Serialize, PartialEq, Eq, PartialOrd, Ord)]
struct Encounter {
    table_id: i64,
    account_id: AccountId,
    /// 0 for an opponent who goes by `opponent_name`.
    opponent_id: i64,
    opponent_name: String,
    finished_at: Timestamp,
}

pub(crate) async fn note_encounters(db: &Db, tx: &mut Tx, games: &[GameOver]) -> Result<()> {
    let mut encounters = BTreeSet::new();
    for game in games {
        for account_id in game.players.iter().filter_map(|player| player.account) {
            for opponent in &game.players {
                let member = opponent.account.filter(|_| opponent.name.is_none());
                encounters.extend((member != Some(account_id)).then(|| Encounter {
                    table_id: game.table.get(),
                    account_id,
                    opponent_id: member.map_or(0, |member| member.0),
                    opponent_name: opponent.name.as_deref().unwrap_or_default().to_lowercase(),
                    finished_at: game.at,
                }));
            }
        }
    }
    if encounters.is_empty() {
        return Ok(());
    }
    let sql = with_rows!(
        db,
        "INSERT INTO encounters (table_id, account_id, opponent_id, opponent_name, finished_at)
         SELECT CAST(value->>'table_id' AS BIGINT), CAST(value->>'account_id' AS BIGINT),
            CAST(value->>'opponent_id' AS BIGINT), value->>'opponent_name', CAST(value->>'finished_at' AS BIGINT)
         FROM",
        ""
    );
    sqlx::query(sql).bind(to_json(&encounters)).execute(&mut **tx).await?;
    Ok(())
}

/// Runs before the guest's seats pass to the account, and spares the same tables: those at which both sit.
pub(crate) async fn adopt_encounters(tx: &mut Tx, guest: AccountId, account: AccountId) -> Result<()> {
    sqlx::query(
        "UPDATE encounters SET account_id = CASE account_id WHEN $1 THEN $2 ELSE account_id END,
            opponent_id = CASE opponent_id WHEN $1 THEN $2 ELSE opponent_id END
         WHERE table_id IN (SELECT table_id FROM participants WHERE account_id = $1
                            EXCEPT SELECT table_id FROM participants WHERE account_id = $2)",
    )
    .bind(guest.0)
    .bind(account.0)
    .execute(&mut **tx)
    .await?;
    Ok(())
}
