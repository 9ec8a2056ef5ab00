//! A name is taken if it could be mistaken for a member's, or for one of the site's own labels.

use std::{collections::BTreeSet, sync::LazyLock};

use i18n::{Locale, tr};
use protocol::{refusal, tables::BotLevel};
use serde::Serialize;
use sqlx::{AnyExecutor, FromRow};

use super::{Accounts, name::fold};
use crate::{
    Result, Service,
    db::{Db, Tx, with_rows},
    games::to_json,
};

const STAFF: [&str; 4] = ["admin", "administrator", "администратор", "administrateur"];
/// The Postgres advisory lock under which one new name at a time is checked and stored.
const NAMES_LOCK: i64 = i64::from_be_bytes(*b"names\0\0\0");
const STORED_AT_ONCE: usize = 1000;

static RESERVED: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let labels = Locale::ALL.into_iter().flat_map(labels).chain(STAFF.map(str::to_owned));
    labels.flat_map(|label| skeletons(&label)).collect()
});

/// What pages show where a member's name would stand.
fn labels(language: Locale) -> Vec<String> {
    let narrator = tr!(language, "story-narrator");
    let without_article = narrator.rsplit(' ').next().unwrap_or_default().to_owned();
    let people = [tr!(language, "table-guest"), tr!(language, "table-anonymous"), narrator, without_article];
    let bots = BotLevel::ALL.iter().map(|level| tr!(language, "table-level", level = level.id()));
    people.into_iter().chain(bots).collect()
}

/// Unicode's confusable skeletons (UTS 39). A name is the same in any letter case, but its looks are not:
/// Cyrillic `В` passes for `B` only as a capital. So there is one for each case, and one as it is written.
fn skeletons(name: &str) -> BTreeSet<String> {
    let folded = fold(name);
    let forms = [name.to_owned(), folded.to_uppercase(), folded];
    forms.iter().map(|form| unicode_security::skeleton(form).collect()).collect()
}

#[derive(FromRow)]
struct Named {
    id: i64,
    name: String,
}

#[derive(Serialize)]
struct Skeleton {
    skeleton: String,
    account: i64,
}

impl Accounts<'_> {
    /// Refuses a name that is not free now. Only [`Accounts::hold_name`] keeps it so.
    /// What `owner` has, or has given up, is free to them.
    pub(super) async fn check_name(self, name: &str, owner: Option<i64>) -> Result<()> {
        if !RESERVED.is_disjoint(&skeletons(name)) {
            return Err(refusal!(Conflict, "name-reserved"));
        }
        refuse_if_taken(self.service, self.service.db.read(), name, owner).await
    }

    /// Makes this name and its look-alikes the account's, unless somebody has just taken one.
    pub(super) async fn hold_name(self, tx: &mut Tx, account: i64, name: &str) -> Result<()> {
        let db = &self.service.db;
        if db.is_shared() {
            sqlx::query("SELECT 1 FROM pg_advisory_xact_lock($1)")
                .bind(NAMES_LOCK)
                .execute(&mut **tx)
                .await?;
        }
        refuse_if_taken(self.service, &mut **tx, name, Some(account)).await?;
        sqlx::query("DELETE FROM former_names WHERE folded = $1").bind(fold(name)).execute(&mut **tx).await?;
        Ok(store(db, tx, &[Named { id: account, name: name.to_owned() }]).await?)
    }
}

/// Adds the skeletons of members who were stored without any, which SQL cannot work out.
pub(crate) async fn add_missing_skeletons(db: &Db) -> sqlx::Result<()> {
    let members: Vec<Named> = sqlx::query_as(
        "SELECT id, name FROM accounts a WHERE name_key IS NOT NULL
           AND NOT EXISTS (SELECT 1 FROM name_skeletons s WHERE s.account_id = a.id)",
    )
    .fetch_all(db.read())
    .await?;
    for members in members.chunks(STORED_AT_ONCE) {
        let mut tx = db.begin().await?;
        store(db, &mut tx, members).await?;
        tx.commit().await?;
    }
    Ok(())
}

async fn refuse_if_taken(
    service: &Service,
    executor: impl AnyExecutor<'_>,
    name: &str,
    owner: Option<i64>,
) -> Result<()> {
    let sql = service.db.pick(
        "SELECT COUNT(*) FROM name_skeletons WHERE account_id <> $2 AND (held_until IS NULL OR held_until > $3)
           AND skeleton IN (SELECT value FROM json_each($1))",
        "SELECT COUNT(*) FROM name_skeletons WHERE account_id <> $2 AND (held_until IS NULL OR held_until > $3)
           AND skeleton IN (SELECT jsonb_array_elements_text(CAST($1 AS jsonb)))",
    );
    let holders = sqlx::query_scalar(sql).bind(to_json(&skeletons(name))).bind(owner.unwrap_or(-1));
    let holders: i64 = holders.bind(service.now().0).fetch_one(executor).await?;
    if holders == 0 { Ok(()) } else { Err(refusal!(Conflict, "name-taken")) }
}

async fn store(db: &Db, tx: &mut Tx, members: &[Named]) -> sqlx::Result<()> {
    let rows = members.iter().flat_map(|member| {
        skeletons(&member.name).into_iter().map(|skeleton| Skeleton { skeleton, account: member.id })
    });
    let rows = to_json(&Vec::from_iter(rows));
    // SQLite cannot tell `ON CONFLICT` from a join's `ON` without a `WHERE` before it.
    let sql = with_rows!(
        db,
        "INSERT INTO name_skeletons (skeleton, account_id)
         SELECT value->>'skeleton', CAST(value->>'account' AS BIGINT) FROM",
        "WHERE TRUE ON CONFLICT (skeleton, account_id) DO UPDATE SET held_until = NULL"
    );
    sqlx::query(sql).bind(rows).execute(&mut **tx).await.map(drop)
}
