//! Changing a name. The old one leads to the new, and is kept from everybody else for a year.

use std::time::Duration;

use protocol::{AccountId, Timestamp, Viewer, refusal};

use super::{
    Account, Accounts,
    entry::name_taken,
    name::{Name, fold},
};
use crate::{Result, clock::DAY, tables};

const BETWEEN_CHANGES: Duration = DAY.saturating_mul(90);
const OLD_NAME_HELD: Duration = DAY.saturating_mul(365);

impl Account {
    /// None if it can be changed now.
    pub(super) fn next_renaming(&self, now: Timestamp) -> Option<Timestamp> {
        self.renamed_at.map(|at| Timestamp(at) + BETWEEN_CHANGES).filter(|&next| next > now)
    }
}

impl Accounts<'_> {
    pub async fn rename(self, me: &Viewer, password: &str, typed: &str) -> Result<Viewer> {
        let (name, now) = (Name::parse(typed)?, self.service.now());
        let account = self.confirm_password(me, password).await?;
        if name.text == account.identity.name {
            return Ok(account.viewer());
        }
        let too_soon = |next: Timestamp| {
            refusal!(Conflict, "renamed-lately", days = next.since(now).as_secs().div_ceil(DAY.as_secs()))
        };
        if let Some(next) = account.next_renaming(now) {
            return Err(too_soon(next));
        }
        // A name that an operator has hidden cannot simply be taken again.
        let is_hidden = self.is_name_hidden(&account.viewer());
        self.check_name(&name.text, (!is_hidden).then_some(me.id.0)).await?;

        let mut tx = self.service.db.begin().await?;
        let rename = sqlx::query(
            "UPDATE accounts SET name = $2, name_key = $3, renamed_at = $4
             WHERE id = $1 AND (renamed_at IS NULL OR renamed_at <= $5)",
        );
        let rename = rename
            .bind(me.id.0)
            .bind(&*name.text)
            .bind(&*name.key)
            .bind(now.0)
            .bind((now - BETWEEN_CHANGES).0);
        if rename.execute(&mut *tx).await.map_err(name_taken)?.rows_affected() == 0 {
            return Err(too_soon(now + BETWEEN_CHANGES));
        }
        if !is_hidden {
            sqlx::query(
                "INSERT INTO former_names (folded, name, account_id) VALUES ($1, $2, $3)
                 ON CONFLICT (folded) DO UPDATE SET name = excluded.name, account_id = excluded.account_id",
            )
            .bind(fold(&account.identity.name))
            .bind(&*account.identity.name)
            .bind(me.id.0)
            .execute(&mut *tx)
            .await?;
        }
        let hold = sqlx::query(
            "UPDATE name_skeletons SET held_until = $2 WHERE account_id = $1 AND held_until IS NULL",
        );
        hold.bind(me.id.0).bind((now + OLD_NAME_HELD).0).execute(&mut *tx).await?;
        self.hold_name(&mut tx, me.id.0, &name.text).await?;
        tables::outdate_tables_of(&self.service.db, &mut tx, me.id).await?;
        tx.commit().await?;
        Ok(Viewer { name: name.text, ..me.clone() })
    }

    pub(super) async fn formerly_named(self, name: &str) -> Result<Option<Account>> {
        let Ok(name) = Name::parse(name) else { return Ok(None) };
        let owner = sqlx::query_scalar("SELECT account_id FROM former_names WHERE folded = $1")
            .bind(fold(&name.text));
        match owner.fetch_optional(self.service.db.read()).await? {
            Some(owner) => self.load(AccountId(owner)).await,
            None => Ok(None),
        }
    }

    pub(crate) async fn former_names(self, account: AccountId) -> Result<Vec<String>> {
        let names = sqlx::query_scalar("SELECT name FROM former_names WHERE account_id = $1 ORDER BY folded");
        Ok(names.bind(account.0).fetch_all(self.service.db.read()).await?)
    }
}
