//! The three ways in: signing up, signing in, and playing as a guest.

use std::{net::IpAddr, time::Duration};

use i18n::Locale;
use protocol::{AccountId, AppError, Viewer, refusal};

use super::{Account, Accounts, Identity, Principal, name::Name, password::NewPassword, tickets::Ticket};
use crate::{
    Result,
    db::Tx,
    rates::{Rate, network},
    tables,
};

const SIGN_UPS: Rate = Rate::new("sign-ups from an address", 20, Duration::from_mins(3));
const GUESTS: Rate = Rate::new("guests from an address", 20, Duration::from_mins(1));
pub(super) const GUESSES_FROM: Rate = Rate::new("passwords from an address", 30, Duration::from_secs(6));
/// The strict limit counts by address too, so that a stranger cannot lock the owner out.
const GUESSES_FROM_AT: Rate = Rate::new("passwords from an address at a name", 10, Duration::from_mins(1));
const GUESSES_AT: Rate = Rate::new("passwords at a name", 60, Duration::from_secs(10));

/// Who may make an account. Guests are let in only where anyone may.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SignUpPolicy {
    #[default]
    Open,
    Invitation,
    Closed,
}

/// What is known of somebody who is signing up or in.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub address: IpAddr,
    pub locale: Locale,
    /// Who they have been until now. A guest's games pass to the account.
    pub viewer: Option<Viewer>,
}

impl Visitor {
    fn guest(&self) -> Option<&Viewer> {
        self.viewer.as_ref().filter(|viewer| viewer.is_guest)
    }
}

impl Accounts<'_> {
    pub async fn sign_up(
        self,
        visitor: &Visitor,
        name: &str,
        password: &str,
        invitation: Option<&str>,
    ) -> Result<Principal> {
        let policy = self.service.config.sign_up;
        if policy == SignUpPolicy::Closed {
            return Err(refusal!(Forbidden, "sign-up-closed"));
        }
        let (name, password) = (Name::parse(name)?, NewPassword::parse(password)?);
        self.service.limit(SIGN_UPS, network(visitor.address))?;
        let password_hash = self.service.hasher.hash(password).await?;

        let mut tx = self.service.db.begin().await?;
        if policy == SignUpPolicy::Invitation {
            let redeemed = self.redeem(&mut tx, Ticket::INVITATION, invitation.unwrap_or_default()).await?;
            redeemed.ok_or_else(|| refusal!(Forbidden, "invitation-needed"))?;
        }
        // A guest's row becomes the account, and so keeps its games.
        let (statement, guest_or_time) = match visitor.guest() {
            Some(guest) => (
                "UPDATE accounts SET kind = 'member', name = $1, name_key = $2, password_hash = $3, locale = $4,
                     generation = generation + 1
                 WHERE id = $5 AND kind = 'guest' RETURNING id, name, kind, locale, generation",
                guest.id.0,
            ),
            None => (
                "INSERT INTO accounts (kind, name, name_key, password_hash, locale, created_at)
                 VALUES ('member', $1, $2, $3, $4, $5) RETURNING id, name, kind, locale, generation",
                self.service.now().0,
            ),
        };
        let identity: Option<Identity> = sqlx::query_as(statement)
            .bind(name.text)
            .bind(name.key)
            .bind(password_hash)
            .bind(visitor.locale.code())
            .bind(guest_or_time)
            .fetch_optional(&mut *tx)
            .await
            .map_err(name_taken)?;
        let identity = identity.ok_or_else(|| refusal!(Conflict, "already-signed-up"))?;
        if let Some(guest) = visitor.guest() {
            tables::adopt(&mut tx, guest.id, guest.id).await?;
            sqlx::query("DELETE FROM credentials WHERE account_id = $1")
                .bind(guest.id.0)
                .execute(&mut *tx)
                .await?;
        }
        tx.commit().await?;
        Ok(Principal::new(&identity, self.service.now()))
    }

    pub async fn sign_in(self, visitor: &Visitor, name: &str, password: &str) -> Result<Principal> {
        let account = self.guess_at(visitor, name).await?;
        let hash = account.as_ref().and_then(|account| account.password_hash.clone());
        let is_right = self.service.hasher.verify(password, hash).await?;
        let account = account.filter(|_| is_right).ok_or_else(|| refusal!(SignedOut, "wrong-credentials"))?;
        account.refuse_if_banned()?;
        self.admit(visitor, &account.identity).await
    }

    /// Makes a guest: an account with no name, that lives in one browser.
    pub async fn admit_guest(self, visitor: &Visitor) -> Result<Principal> {
        if self.service.config.sign_up != SignUpPolicy::Open {
            return Err(refusal!(SignedOut, "signed-out"));
        }
        self.service.limit(GUESTS, network(visitor.address))?;
        let mut tx = self.service.db.begin().await?;
        let identity = sqlx::query_as(
            "INSERT INTO accounts (kind, name, locale, created_at) VALUES ('guest', '', $1, $2)
             RETURNING id, name, kind, locale, generation",
        )
        .bind(visitor.locale.code())
        .bind(self.service.now().0)
        .fetch_one(&mut *tx)
        .await?;
        tx.commit().await?;
        Ok(Principal::new(&identity, self.service.now()))
    }

    /// Counts one attempt at a name's secret, and finds its account.
    pub(super) async fn guess_at(self, visitor: &Visitor, name: &str) -> Result<Option<Account>> {
        let (from, at) = (network(visitor.address), Name::parse(name).ok().map(|name| name.key));
        self.service.limit(GUESSES_FROM, from)?;
        self.service.limit(GUESSES_FROM_AT, (from, &at))?;
        self.service.limit(GUESSES_AT, &at)?;
        self.named(name).await
    }

    /// Lets in somebody who has proved that the account is theirs.
    pub(super) async fn admit(self, visitor: &Visitor, identity: &Identity) -> Result<Principal> {
        if let Some(guest) = visitor.guest() {
            let mut tx = self.service.db.begin().await?;
            adopt(&mut tx, guest.id, AccountId(identity.id)).await?;
            tx.commit().await?;
        }
        Ok(Principal::new(identity, self.service.now()))
    }
}

async fn adopt(tx: &mut Tx, guest: AccountId, account: AccountId) -> Result<()> {
    // Locks the row, and finds none if the guest has signed up in another tab meanwhile.
    let still_a_guest = "UPDATE accounts SET generation = generation + 1 WHERE id = $1 AND kind = 'guest'";
    if sqlx::query(still_a_guest).bind(guest.0).execute(&mut **tx).await?.rows_affected() == 0 {
        return Ok(());
    }
    tables::adopt(tx, guest, account).await?;
    let notices = "UPDATE notices SET account_id = $2 WHERE account_id = $1
                     AND table_id NOT IN (SELECT table_id FROM notices WHERE account_id = $2)";
    sqlx::query(notices).bind(guest.0).bind(account.0).execute(&mut **tx).await?;
    Ok(())
}

fn name_taken(error: sqlx::Error) -> AppError {
    match error.as_database_error() {
        Some(cause) if cause.is_unique_violation() => refusal!(Conflict, "name-taken"),
        _ => error.into(),
    }
}
