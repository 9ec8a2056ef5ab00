//! How many tables and bytes an account may have. They are counted in the transaction that adds to them, with the account's row
//! locked, so neither requests at once nor a deletion of the account can slip past.

use std::collections::BTreeSet;

use protocol::{AccountId, refusal, tables::TableKind};

use super::{
    MAX_IMPORTED_GAMES,
    change::Change,
    table::{Participant, Table},
};
use crate::{
    Result, Service,
    allowance::{Charge, TABLE_BYTES, Writing},
    db::{Db, Tx},
};

/// How many tables of one host may wait for players at once.
const MAX_OPEN_TABLES: i64 = 20;
/// How many unfinished games one account may be in.
const MAX_GAMES: i64 = 200;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cap {
    Games,
    OpenTables,
    Imports,
}

/// A transaction that holds the asker's account locked. Refuses one that has been deleted meanwhile.
pub(crate) async fn begin_as(db: &Db, asker: AccountId) -> Result<Tx> {
    let mut tx = db.begin().await?;
    if lock_account(db, &mut tx, asker).await? { Ok(tx) } else { Err(refusal!(SignedOut, "signed-out")) }
}

/// Makes every other transaction that locks this account wait. Says whether it still exists.
pub(crate) async fn lock_account(db: &Db, tx: &mut Tx, account: AccountId) -> Result<bool> {
    // SQLite has one writer at a time as it is.
    let lock = db.pick(
        "SELECT id FROM accounts WHERE id = $1",
        "SELECT id FROM accounts WHERE id = $1 FOR NO KEY UPDATE",
    );
    Ok(sqlx::query(lock).bind(account.0).fetch_optional(&mut **tx).await?.is_some())
}

/// Comes before the tables' own rows are touched, as in the deletion of an account, so that neither deadlocks.
pub(super) async fn lock_accounts(db: &Db, tx: &mut Tx, changes: &[&Change]) -> Result<()> {
    let mut accounts =
        BTreeSet::from_iter(changes.iter().filter_map(|change| Some(change.charge()?.account)));
    for change in changes.iter().filter(|change| change.changes_roster()) {
        accounts.extend(change.newcomers().filter_map(Participant::account));
    }
    for account in accounts {
        if !lock_account(db, tx, account).await? {
            return Err(refusal!(NotFound, "no-such-player"));
        }
    }
    Ok(())
}

/// Comes once the participants are written.
pub(super) async fn enforce(service: &Service, tx: &mut Tx, changes: &[&Change]) -> Result<()> {
    if !service.config.rate_limits {
        return Ok(());
    }
    let approached = BTreeSet::from_iter(changes.iter().flat_map(|change| change.caps_approached()));
    for (account, cap) in approached {
        let (count, limit, refusal) = match cap {
            Cap::Games => (
                "SELECT COUNT(*) FROM participants
                 WHERE account_id = $1 AND listed = 1 AND finished_at IS NULL AND challenged = 0",
                MAX_GAMES,
                refusal!(TooMany, "too-many-games", limit = MAX_GAMES),
            ),
            Cap::OpenTables => (
                "SELECT COUNT(*) FROM participants
                 WHERE account_id = $1 AND listed = 1 AND finished_at IS NULL AND seat IS NULL AND slot = 0",
                MAX_OPEN_TABLES,
                refusal!(TooMany, "too-many-open-tables", limit = MAX_OPEN_TABLES),
            ),
            Cap::Imports => (
                "SELECT COUNT(*) FROM participants p CROSS JOIN tables t
                 WHERE p.account_id = $1 AND p.listed = 1 AND t.id = p.table_id AND t.kind = 'imported'",
                MAX_IMPORTED_GAMES as i64,
                refusal!(TooMany, "too-many-imports", limit = MAX_IMPORTED_GAMES),
            ),
        };
        if sqlx::query_scalar::<_, i64>(count).bind(account.0).fetch_one(&mut **tx).await? > limit {
            return Err(refusal);
        }
    }
    Ok(())
}

impl Change {
    /// Those who have just sat down, been challenged, or accepted a challenge.
    fn newcomers(&self) -> impl Iterator<Item = &Participant> {
        let is_new = |player: &&Participant| {
            let earlier =
                self.before.as_ref().zip(player.account()).and_then(|(before, id)| before.participant(id));
            player.account().is_some()
                && earlier.is_none_or(|earlier| earlier.challenged != player.challenged)
        };
        self.table.participants().iter().filter(is_new)
    }

    fn caps_approached(&self) -> Vec<(AccountId, Cap)> {
        let caps: &[Cap] = match self.table.terms.kind {
            // Tournaments have a cap of their own, met on entering.
            _ if self.table.terms.fixture.is_some() => &[],
            TableKind::Imported => &[Cap::Imports],
            _ if self.before.is_none() && self.table.is_open() => &[Cap::Games, Cap::OpenTables],
            _ => &[Cap::Games],
        };
        let seated = self.newcomers().filter(|player| !player.challenged).filter_map(Participant::account);
        seated.flat_map(|account| caps.iter().map(move |&cap| (account, cap))).collect()
    }
}

impl Table {
    pub(super) fn charge(&self, account: AccountId, bytes: i64, writing: Writing) -> Charge {
        // At one device, and in an imported game, one account has several seats.
        let own = self.participants().iter().filter(|player| player.account() == Some(account)).count();
        let share = TABLE_BYTES * own as i64 / i64::from(self.roster.seats);
        Charge { account, table: self.id, share, bytes, writing }
    }
}
