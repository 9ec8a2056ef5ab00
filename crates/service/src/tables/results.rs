//! What the end of a game leaves behind, in the transaction that ends it: who met whom, and ratings.

use std::collections::BTreeSet;

use protocol::{AccountId, tables::Status};

use super::{
    change::Change,
    table::{Holder, Participant},
};
use crate::{
    Result,
    db::{Db, Tx, with_rows},
    games::to_json,
    history,
};

/// Only one change of a table ends its game, and the table's revision lets that one be saved once.
pub(super) async fn record(db: &Db, tx: &mut Tx, changes: &[&Change]) -> Result<()> {
    let mut encounters = BTreeSet::new();
    for Change { table, now, .. } in changes.iter().filter(|change| change.ends_game()) {
        for account in table.accounts() {
            let opponents = table.participants().iter().filter_map(Participant::as_opponent);
            let opponents = opponents.filter(|&(id, _)| id != account.0);
            encounters.extend(opponents.map(|(id, name)| (table.id.get(), account, id, name, *now)));
        }
        if table.terms.rated {
            let rank = |player: &Participant| Some((player.account()?, player.standing.as_ref()?.rank));
            let counted = table.participants().iter().filter(|player| !player.called_off);
            history::rate(tx, table.id, *now, counted.filter_map(rank).collect()).await?;
        }
    }
    if encounters.is_empty() {
        return Ok(());
    }
    let sql = with_rows!(
        db,
        "INSERT INTO encounters (table_id, account_id, opponent_id, opponent_name, finished_at)
         SELECT CAST(value->>0 AS BIGINT), CAST(value->>1 AS BIGINT), CAST(value->>2 AS BIGINT), value->>3,
            CAST(value->>4 AS BIGINT)
         FROM",
        ""
    );
    sqlx::query(sql).bind(to_json(&encounters)).execute(&mut **tx).await?;
    Ok(())
}

/// Runs before the guest's seats pass to the account, and spares the same tables: those at which both sit.
pub(super) async fn adopt(tx: &mut Tx, guest: AccountId, account: AccountId) -> Result<()> {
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

impl Change {
    fn ends_game(&self) -> bool {
        let was_over = self.before.as_ref().is_some_and(|before| before.roster.status == Status::Over);
        self.table.roster.status == Status::Over && self.table.game.is_some() && !was_over
    }
}

impl Participant {
    /// The id and the name by which `encounters` knows them.
    fn as_opponent(&self) -> Option<(i64, String)> {
        match &self.holder {
            Holder::Account { id, .. } => Some((id.0, String::new())),
            Holder::Bot(_) | Holder::Named { .. } => Some((0, self.described().1.to_lowercase())),
            Holder::Deleted => None,
        }
    }
}
