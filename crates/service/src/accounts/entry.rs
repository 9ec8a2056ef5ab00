//! The three ways in: signing up, signing in, and playing as a guest.

use std::{net::IpAddr, time::Duration};

use i18n::Locale;
use protocol::{AccountId, AppError, Viewer, refusal};

use super::{Accounts, Identity, Principal, name::Name, password::NewPassword, tickets::Ticket};
use crate::{
    Result,
    db::{Db, Tx},
    rates::{Rate, network},
    tables,
};

/// The bursts are for a room of people on one network.
const SIGN_UPS: Rate = Rate::new("sign-ups from an address", 150, Duration::from_mins(3));
const GUESTS: Rate = Rate::new("guests from an address", 150, Duration::from_mins(1));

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
        let (invitation, uninvited) =
            (invitation.unwrap_or_default(), || refusal!(Forbidden, "invitation-needed"));
        // Mistakes are found before the rate is counted and the password hashed, and again in the write.
        if policy == SignUpPolicy::Invitation {
            self.inspect(Ticket::INVITATION, invitation).await?.ok_or_else(uninvited)?;
        }
        self.check_name(&name.text, None).await?;
        self.service.limit(SIGN_UPS, network(visitor.address))?;
        let password_hash = self.service.hasher.hash(password).await?;

        let mut tx = self.service.db.begin().await?;
        if policy == SignUpPolicy::Invitation {
            self.redeem(&mut tx, Ticket::INVITATION, invitation).await?.ok_or_else(uninvited)?;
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
        self.hold_name(&mut tx, identity.id, &identity.name).await?;
        if let Some(guest) = visitor.guest() {
            tables::outdate_tables_of(&self.service.db, &mut tx, guest.id).await?;
            sqlx::query("DELETE FROM credentials WHERE account_id = $1")
                .bind(guest.id.0)
                .execute(&mut *tx)
                .await?;
        }
        tx.commit().await?;
        Ok(Principal::new(&identity, self.service.now()))
    }

    /// An address counts once it is confirmed. The answer does not tell whether anybody has it.
    pub async fn sign_in(self, visitor: &Visitor, name_or_email: &str, password: &str) -> Result<Principal> {
        for account in self.guess_at(visitor, name_or_email).await? {
            let hash = account.as_ref().and_then(|account| account.password_hash.clone());
            let is_right = self.service.hasher.verify(password, hash).await?;
            if let Some(account) = account.filter(|_| is_right) {
                account.refuse_if_banned()?;
                return self.admit(visitor, &account.identity).await;
            }
        }
        Err(refusal!(SignedOut, "wrong-credentials"))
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

    /// Lets in somebody who has proved that the account is theirs.
    pub(super) async fn admit(self, visitor: &Visitor, identity: &Identity) -> Result<Principal> {
        if let Some(guest) = visitor.guest() {
            let mut tx = self.service.db.begin().await?;
            adopt(&self.service.db, &mut tx, guest.id, AccountId(identity.id)).await?;
            tx.commit().await?;
        }
        Ok(Principal::new(identity, self.service.now()))
    }
}

async fn adopt(db: &Db, tx: &mut Tx, guest: AccountId, account: AccountId) -> Result<()> {
    // Locks the row, and finds none if the guest has signed up in another tab meanwhile.
    let still_a_guest = "UPDATE accounts SET generation = generation + 1 WHERE id = $1 AND kind = 'guest'";
    if sqlx::query(still_a_guest).bind(guest.0).execute(&mut **tx).await?.rows_affected() == 0 {
        return Ok(());
    }
    tables::adopt(db, tx, guest, account).await?;
    crate::daily::adopt(tx, guest, account).await?;
    crate::admin::adopt(tx, guest, account).await?;
    crate::puzzles::adopt(tx, guest, account).await?;
    crate::rooms::adopt(tx, guest, account).await?;
    let notices = "UPDATE notices SET account_id = $2 WHERE account_id = $1
                     AND table_id NOT IN (SELECT table_id FROM notices WHERE account_id = $2)";
    sqlx::query(notices).bind(guest.0).bind(account.0).execute(&mut **tx).await?;
    Ok(())
}

pub(super) fn name_taken(error: sqlx::Error) -> AppError {
    match error.as_database_error() {
        Some(cause) if cause.is_unique_violation() => refusal!(Conflict, "name-taken"),
        _ => error.into(),
    }
}
