//! An account's optional address. It counts only once a link sent to it has been followed.

use std::time::Duration;

use protocol::{AccountId, Timestamp, Viewer, refusal};

use super::{Account, Accounts, Ticket, secret};
use crate::{Result, notifications::MessageKind, rates::Rate};

const MAX_LENGTH: usize = 254;
const CONFIRMATIONS_FROM: Rate = Rate::new("confirmations from an account", 5, Duration::from_hours(1));
const CONFIRMATIONS_TO: Rate = Rate::new("confirmations to an address", 3, Duration::from_hours(1));

/// What mail and push need to know of an account.
pub(crate) struct Recipient {
    pub viewer: Viewer,
    pub email: Option<String>,
    pub unconfirmed_email: Option<String>,
    pub unsubscribe_key: Option<String>,
    /// When news was last mailed.
    pub mailed_at: Option<Timestamp>,
}

impl Accounts<'_> {
    /// Mails a link to `address`. Until it is followed, any earlier address stays in force.
    pub async fn set_email(self, me: &Viewer, password: &str, address: &str) -> Result<()> {
        self.require_mail()?;
        let address = parse(address).ok_or_else(|| refusal!(Invalid, "bad-email"))?;
        self.confirm_password(me, password).await?;
        self.service.limit(CONFIRMATIONS_FROM, me.id)?;
        self.service.limit(CONFIRMATIONS_TO, address.to_lowercase())?;
        let mut tx = self.service.db.begin().await?;
        sqlx::query(
            "INSERT INTO unconfirmed_emails (account_id, email) VALUES ($1, $2)
             ON CONFLICT (account_id) DO UPDATE SET email = excluded.email",
        )
        .bind(me.id.0)
        .bind(address)
        .execute(&mut *tx)
        .await?;
        self.service.notifications().post_letter(&mut tx, me.id, MessageKind::Confirm).await?;
        Ok(tx.commit().await?)
    }

    pub async fn confirm_email(self, secret: &str) -> Result<()> {
        let expired = || refusal!(NotFound, "link-expired");
        let mut tx = self.service.db.begin().await?;
        let stub = self.redeem(&mut tx, Ticket::CONFIRM, secret).await?.ok_or_else(expired)?;
        let awaited = sqlx::query("DELETE FROM unconfirmed_emails WHERE account_id = $1 AND email = $2");
        let awaited = awaited.bind(stub.account_id).bind(stub.email.as_deref()).execute(&mut *tx).await?;
        if awaited.rows_affected() == 0 {
            return Err(expired());
        }
        let keep = sqlx::query("UPDATE accounts SET email = $2, unsubscribe_key = $3 WHERE id = $1");
        keep.bind(stub.account_id).bind(stub.email).bind(secret::draw()).execute(&mut *tx).await?;
        Ok(tx.commit().await?)
    }

    pub async fn remove_email(self, me: &Viewer, password: &str) -> Result<()> {
        self.confirm_password(me, password).await?;
        let mut tx = self.service.db.begin().await?;
        for statement in [
            "UPDATE accounts SET email = NULL, unsubscribe_key = NULL WHERE id = $1",
            "DELETE FROM unconfirmed_emails WHERE account_id = $1",
            "DELETE FROM tickets WHERE account_id = $1 AND email IS NOT NULL",
        ] {
            sqlx::query(statement).bind(me.id.0).execute(&mut *tx).await?;
        }
        Ok(tx.commit().await?)
    }

    /// None for an account that is banned or gone.
    pub(crate) async fn recipient(self, id: AccountId) -> Result<Option<Recipient>> {
        Ok(self.load(id).await?.filter(|account| account.banned_at.is_none()).map(|account| Recipient {
            viewer: account.viewer(),
            email: account.email,
            unconfirmed_email: account.unconfirmed_email,
            unsubscribe_key: account.unsubscribe_key,
            mailed_at: account.mailed_at.map(Timestamp),
        }))
    }

    /// The oldest accounts that have confirmed this address, in any letter case.
    pub(super) async fn at_address(self, address: &str, limit: usize) -> Result<Vec<Account>> {
        let query = sqlx::query_as(
            "SELECT * FROM accounts WHERE email IS NOT NULL AND LOWER(email) = $1 ORDER BY id LIMIT $2",
        );
        Ok(query
            .bind(address.to_ascii_lowercase())
            .bind(limit as i64)
            .fetch_all(self.service.db.read())
            .await?)
    }

    pub(super) fn require_mail(self) -> Result<()> {
        self.service.config.mail.as_ref().map(drop).ok_or_else(|| refusal!(Conflict, "no-mail"))
    }
}

/// The address as it is stored and as mail servers take it: an international domain is in Punycode.
pub(super) fn parse(typed: &str) -> Option<String> {
    let (user, domain) = typed.trim().rsplit_once('@').filter(|_| typed.len() <= 4 * MAX_LENGTH)?;
    let domain = if domain.is_ascii() { domain.to_owned() } else { idna::domain_to_ascii(domain).ok()? };
    Some(format!("{user}@{domain}")).filter(|address| is_plain_address(address))
}

/// A stored address as its owner writes it.
pub(super) fn readable(address: String) -> String {
    let Some((user, domain)) = address.rsplit_once('@') else { return address };
    match idna::domain_to_unicode(domain) {
        (domain, Ok(())) if !domain.is_ascii() => format!("{user}@{domain}"),
        _ => address,
    }
}

/// What a browser's email field lets through: no quoted parts, and no numeric host in brackets.
fn is_plain_address(address: &str) -> bool {
    address.len() <= MAX_LENGTH
        && address.bytes().all(|byte| byte.is_ascii_graphic() && !br#""[]<>\,"#.contains(&byte))
        && address.parse::<lettre::Address>().is_ok_and(|address| address.domain().contains('.'))
}
