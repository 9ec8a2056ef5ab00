//! What operators do to accounts.

use protocol::{AccountId, Timestamp, Viewer};
use sqlx::FromRow;

use super::{Account, Accounts};
use crate::{Result, db::Tx, live};

/// A line of the operator's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub name: String,
    pub email: Option<String>,
    pub created_at: Timestamp,
    pub is_banned: bool,
}

#[derive(FromRow)]
struct MemberRow {
    name: String,
    email: Option<String>,
    created_at: i64,
    banned_at: Option<i64>,
}

impl Accounts<'_> {
    /// A thousand members in the order of their names, starting after the one named.
    pub async fn members(self, after: Option<&str>) -> Result<Vec<Member>> {
        let rows: Vec<MemberRow> = sqlx::query_as(
            "SELECT name, email, created_at, banned_at FROM accounts
             WHERE name_key > COALESCE((SELECT name_key FROM accounts WHERE id = $1), '')
             ORDER BY name_key LIMIT 1000",
        )
        .bind(match after {
            Some(name) => self.named_or_numbered(name).await?.0,
            None => 0,
        })
        .fetch_all(self.service.db.read())
        .await?;
        let member = |row: MemberRow| Member {
            name: row.name,
            email: row.email,
            created_at: Timestamp(row.created_at),
            is_banned: row.banned_at.is_some(),
        };
        Ok(rows.into_iter().map(member).collect())
    }

    /// [`Admin::invite`](crate::admin::Admin::invite), from the command line.
    pub async fn invite(self) -> Result<String> {
        self.service.command_line().invite().await
    }

    /// [`Admin::reset`](crate::admin::Admin::reset), from the command line.
    pub async fn force_reset(self, name: &str) -> Result<String> {
        self.service.command_line().reset(self.named_or_numbered(name).await?, "").await
    }

    /// From the command line. A guest goes by number, as in `#12`.
    pub async fn ban(self, name: &str) -> Result<()> {
        self.service.command_line().ban(self.named_or_numbered(name).await?).await
    }

    pub async fn unban(self, name: &str) -> Result<()> {
        self.service.command_line().unban(self.named_or_numbered(name).await?).await
    }

    async fn named_or_numbered(self, name: &str) -> Result<AccountId> {
        match Self::number_in(name) {
            Some(account) => Ok(account),
            None => Ok(self.find(name).await?.id),
        }
    }

    /// The account that `#12`, `Guest #12` or `Player #12` means. No chosen name has a `#`.
    pub(crate) fn number_in(text: &str) -> Option<AccountId> {
        let (label, number) = text.split_once('#')?;
        let is_known = ["", "guest", "player"].iter().any(|known| label.trim().eq_ignore_ascii_case(known));
        number.trim().parse().ok().filter(|_| is_known).map(AccountId)
    }

    pub(crate) async fn require_password(self, me: &Viewer, password: &str) -> Result<()> {
        self.confirm_password(me, password).await.map(drop)
    }

    pub(crate) async fn remove_password(self, tx: &mut Tx, account: AccountId) -> Result<()> {
        self.start_afresh(tx, account, None).await.map(drop)
    }

    /// Bans the account, and says whether that is news.
    pub(crate) async fn bar(self, tx: &mut Tx, account: AccountId) -> Result<bool> {
        let now = self.service.now();
        let ban = sqlx::query_scalar(
            "UPDATE accounts SET banned_at = $2 WHERE id = $1 AND banned_at IS NULL RETURNING kind",
        );
        let kind: Option<String> = ban.bind(account.0).bind(now.0).fetch_optional(&mut **tx).await?;
        match kind.as_deref() {
            None => return Ok(false),
            // A guest's session is refused but kept, since nothing else could bring them back after the ban.
            Some("guest") => live::end_streams(tx, account, now).await?,
            Some(_) => drop(self.shut_out(tx, account).await?),
        }
        Ok(true)
    }

    /// None for a guest, an account that is gone, and a name that has been hidden.
    pub(crate) async fn chosen_name(self, account: AccountId) -> Result<Option<String>> {
        let name = self.load(account).await?.map(|account| account.identity.name);
        Ok(name.filter(|name| !name.is_empty() && *name != stand_in(account)))
    }

    /// The name's key stays, so the old name still signs its owner in, and nobody else can take it.
    pub(crate) async fn hide_name(self, tx: &mut Tx, account: AccountId) -> Result<()> {
        let rename = sqlx::query("UPDATE accounts SET name = $2 WHERE id = $1");
        rename.bind(account.0).bind(stand_in(account)).execute(&mut **tx).await?;
        sqlx::query("DELETE FROM former_names WHERE account_id = $1")
            .bind(account.0)
            .execute(&mut **tx)
            .await?;
        crate::tables::outdate_tables_of(&self.service.db, tx, account).await
    }

    /// The member who goes by this in place of a hidden name.
    pub(super) async fn standing_in(self, name: &str) -> Result<Option<Account>> {
        let Some(id) = Self::number_in(name) else { return Ok(None) };
        Ok(self.load(id).await?.filter(|account| account.identity.name.eq_ignore_ascii_case(name.trim())))
    }

    /// Whether `me` goes by a stand-in.
    pub fn is_name_hidden(self, me: &Viewer) -> bool {
        me.name == stand_in(me.id)
    }
}

fn stand_in(account: AccountId) -> String {
    format!("Player #{}", account.0)
}
