//! Who people are, and how they prove it.

mod credentials;
mod data;
mod email;
mod entry;
mod guesses;
mod lookalikes;
mod name;
mod nickname;
mod operator;
mod password;
mod recovery;
mod renaming;
mod secret;
mod tickets;
mod tokens;

use std::time::Duration;

pub use credentials::{Credential, CredentialKind, Principal, SESSION_LIFE};
pub use data::Details;
pub(crate) use email::Recipient;
pub use entry::{SignUpPolicy, Visitor};
use i18n::Locale;
pub(crate) use lookalikes::add_missing_skeletons;
pub use name::MAX_NAME_LENGTH;
pub(crate) use name::fold;
pub use operator::Member;
pub(crate) use password::Hasher;
pub use password::MIN_PASSWORD_LENGTH;
use protocol::{AccountId, Viewer, refusal};
pub(crate) use secret::draw as draw_secret;
use sqlx::FromRow;
pub(crate) use tickets::Ticket;

use crate::{Result, Service, rates::Rate};

const PASSWORD_CHECKS: Rate = Rate::new("passwords when signed in", 20, Duration::from_mins(1));

#[derive(Clone, Copy)]
pub struct Accounts<'a> {
    service: &'a Service,
}

impl Service {
    pub fn accounts(&self) -> Accounts<'_> {
        Accounts { service: self }
    }
}

impl Accounts<'_> {
    /// The member with this name, in whatever case or normal form it is written, and with or without `ё`.
    /// A name that has been given up leads to its last owner, until somebody else takes it.
    pub async fn find(self, name: &str) -> Result<Viewer> {
        let account = match self.named(name).await? {
            Some(account) => Some(account),
            None => self.formerly_named(name).await?,
        };
        Ok(account.ok_or_else(|| refusal!(NotFound, "no-such-player"))?.viewer())
    }

    pub async fn set_language(self, me: &Viewer, language: Locale) -> Result<()> {
        sqlx::query("UPDATE accounts SET locale = $2 WHERE id = $1")
            .bind(me.id.0)
            .bind(language.code())
            .execute(self.service.db.write())
            .await?;
        Ok(())
    }

    /// A session or token alone must not be enough to take an account over, or to destroy it.
    async fn confirm_password(self, me: &Viewer, password: &str) -> Result<Account> {
        self.service.limit(PASSWORD_CHECKS, me.id)?;
        let account = self.own(me).await?;
        let is_right = self.service.hasher.verify(password, account.password_hash.clone()).await?;
        is_right.then_some(account).ok_or_else(|| refusal!(Forbidden, "wrong-password"))
    }

    async fn own(self, me: &Viewer) -> Result<Account> {
        self.load(me.id).await?.ok_or_else(|| refusal!(SignedOut, "signed-out"))
    }

    async fn load(self, id: AccountId) -> Result<Option<Account>> {
        let query = sqlx::query_as(
            "SELECT a.*, u.email AS unconfirmed_email
             FROM accounts a LEFT JOIN unconfirmed_emails u ON u.account_id = a.id WHERE a.id = $1",
        );
        Ok(query.bind(id.0).fetch_optional(self.service.db.read()).await?)
    }

    async fn named(self, name: &str) -> Result<Option<Account>> {
        let Ok(name) = name::Name::parse(name) else { return self.standing_in(name).await };
        let query = sqlx::query_as("SELECT * FROM accounts WHERE REPLACE(name_key, 'ё', 'е') = $1");
        let mut alike: Vec<Account> = query.bind(fold(&name.text)).fetch_all(self.service.db.read()).await?;
        // Accounts that are older than this folding may differ by it alone. Each answers to its own spelling.
        if alike.len() > 1 {
            alike.retain(|account| account.name_key.as_ref() == Some(&name.key));
        }
        Ok(alike.pop())
    }
}

/// A row of `accounts`.
#[derive(FromRow)]
struct Account {
    #[sqlx(flatten)]
    identity: Identity,
    name_key: Option<String>,
    password_hash: Option<String>,
    recovery_hash: Option<String>,
    email: Option<String>,
    #[sqlx(default)]
    unconfirmed_email: Option<String>,
    unsubscribe_key: Option<String>,
    mailed_at: Option<i64>,
    renamed_at: Option<i64>,
    banned_at: Option<i64>,
    created_at: i64,
}

/// As much of an account as every request needs.
#[derive(FromRow)]
struct Identity {
    id: i64,
    name: String,
    kind: String,
    locale: String,
    generation: i64,
}

impl Account {
    fn viewer(&self) -> Viewer {
        self.identity.viewer()
    }

    fn refuse_if_banned(&self) -> Result<()> {
        self.banned_at.map_or(Ok(()), |_| Err(refusal!(Forbidden, "banned")))
    }
}

impl Identity {
    fn viewer(&self) -> Viewer {
        Viewer {
            id: AccountId(self.id),
            name: self.name.clone(),
            is_guest: self.kind == "guest",
            locale: Locale::from_code(&self.locale).unwrap_or_default(),
        }
    }
}
