//! Finding members and guests, banning them, and resetting their passwords.

use std::collections::HashMap;

use protocol::{
    AccountId, Timestamp,
    admin::{AdminAction, Person},
    refusal,
};
use sqlx::FromRow;

use super::{Admin, PAGE_SIZE};
use crate::{
    Accounts, Result,
    accounts::{Ticket, fold},
    db::{Tx, with_ids},
    games::to_json,
    text::{clean_line, containing},
};

#[derive(Clone, Debug, Default)]
pub struct PeopleSearch {
    /// Part of a name or of an address, or `#` and an account's number.
    pub text: String,
    pub banned_only: bool,
    /// The last of the page before.
    pub before: Option<AccountId>,
}

/// Some people, by their ids.
pub(super) struct Directory(HashMap<AccountId, Person>);

impl Directory {
    pub fn get(&self, id: Option<AccountId>) -> Option<Person> {
        self.0.get(&id?).cloned()
    }
}

#[derive(FromRow)]
struct Row {
    id: i64,
    name: String,
    kind: String,
    email: Option<String>,
    created_at: i64,
    banned_at: Option<i64>,
    roles: i64,
    seen_at: Option<i64>,
}

impl From<Row> for Person {
    fn from(row: Row) -> Self {
        Self {
            id: AccountId(row.id),
            name: row.name,
            is_guest: row.kind == "guest",
            is_operator: row.roles > 0,
            is_banned: row.banned_at.is_some(),
            email: row.email,
            created_at: Timestamp(row.created_at),
            seen_at: row.seen_at.map(Timestamp),
        }
    }
}

impl Admin {
    /// A page of members, newest first. A guest has no name to be found by, so is listed only once banned,
    /// or by number.
    pub async fn people(&self, search: &PeopleSearch) -> Result<Vec<Person>> {
        let text = clean_line(&search.text);
        let ids: Vec<i64> = sqlx::query_scalar(
            r"SELECT id FROM accounts
              WHERE id < $1 AND ($2 = 0 OR banned_at IS NOT NULL) AND (id = $3
                  OR REPLACE(name_key, 'ё', 'е') LIKE $4 ESCAPE '\'
                  OR LOWER(email) LIKE LOWER($5) ESCAPE '\'
                  OR ($5 = '%%' AND banned_at IS NOT NULL))
              ORDER BY id DESC LIMIT $6",
        )
        .bind(search.before.map_or(i64::MAX, |account| account.0))
        .bind(i64::from(search.banned_only))
        .bind(Accounts::number_in(&text).map_or(0, |account| account.0))
        .bind(containing(&fold(&text)))
        .bind(containing(&text))
        .bind(PAGE_SIZE as i64)
        .fetch_all(self.service.db.read())
        .await?;
        let ids = Vec::from_iter(ids.into_iter().map(AccountId));
        let people = self.directory(ids.clone()).await?;
        Ok(ids.into_iter().filter_map(|id| people.get(Some(id))).collect())
    }

    pub async fn person(&self, id: AccountId) -> Result<Person> {
        self.directory(vec![id]).await?.get(Some(id)).ok_or_else(|| refusal!(NotFound, "no-such-player"))
    }

    pub async fn ban(&self, id: AccountId) -> Result<()> {
        let person = self.person(id).await?;
        let mut tx = self.service.db.begin().await?;
        self.ban_within(&mut tx, &person).await?;
        Ok(tx.commit().await?)
    }

    pub async fn unban(&self, id: AccountId) -> Result<()> {
        self.check_power_over(&self.person(id).await?)?;
        let mut tx = self.service.db.begin().await?;
        let unban =
            sqlx::query("UPDATE accounts SET banned_at = NULL WHERE id = $1 AND banned_at IS NOT NULL");
        if unban.bind(id.0).execute(&mut *tx).await?.rows_affected() > 0 {
            self.log_about(&mut tx, AdminAction::Unban, id).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Takes a member's password away at once, and gives the secret of a link that sets a new one.
    /// That link opens the account, so an operator confirms it with their own password.
    pub async fn reset(&self, id: AccountId, own_password: &str) -> Result<String> {
        let (accounts, person) = (self.service.accounts(), self.person(id).await?);
        self.check_power_over(&person)?;
        if person.is_guest {
            return Err(refusal!(Conflict, "guest-has-no-password"));
        }
        if let Some(operator) = &self.operator {
            accounts.require_password(operator, own_password).await?;
        }
        let mut tx = self.service.db.begin().await?;
        accounts.remove_password(&mut tx, id).await?;
        self.log_about(&mut tx, AdminAction::Reset, id).await?;
        tx.commit().await?;
        accounts.issue(Ticket::OPERATORS_RESET, Some(id), None).await
    }

    pub(super) async fn ban_within(&self, tx: &mut Tx, person: &Person) -> Result<()> {
        self.check_power_over(person)?;
        if self.service.accounts().bar(tx, person.id).await? {
            self.log_about(tx, AdminAction::Ban, person.id).await?;
        }
        Ok(())
    }

    pub(super) async fn directory(&self, ids: Vec<AccountId>) -> Result<Directory> {
        let sql = with_ids!(
            self.service.db,
            "SELECT id, name, kind, email, created_at, banned_at,
                 (SELECT COUNT(*) FROM operators WHERE account_id = a.id) AS roles,
                 (SELECT MAX(used_at) FROM credentials WHERE account_id = a.id) AS seen_at
             FROM accounts a WHERE id",
            ""
        );
        let rows: Vec<Row> =
            sqlx::query_as(sql).bind(to_json(&ids)).fetch_all(self.service.db.read()).await?;
        Ok(Directory(rows.into_iter().map(|row| (AccountId(row.id), row.into())).collect()))
    }

    /// No operator can lock out or take over another, or themselves by a slip.
    fn check_power_over(&self, person: &Person) -> Result<()> {
        if person.is_operator && self.operator.is_some() {
            return Err(refusal!(Forbidden, "command-line-only"));
        }
        Ok(())
    }
}
