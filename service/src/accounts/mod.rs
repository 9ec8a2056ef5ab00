//! Who people are, and how they prove it.

mod credentials;
mod entry;
mod name;
mod password;
mod secret;
mod tickets;

pub use credentials::{Pass, SESSION_LIFE};
pub use entry::{SignUpPolicy, Visitor};
use i18n::Locale;
pub use name::MAX_NAME_LENGTH;
pub(crate) use password::Hasher;
pub use password::MIN_PASSWORD_LENGTH;
use protocol::{AccountId, Viewer, refusal};
use sqlx::FromRow;

use crate::{Result, Service};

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
    /// The member with this name, in whatever case or normal form it is written.
    pub async fn find(self, name: &str) -> Result<Viewer> {
        Ok(self.named(name).await?.ok_or_else(|| refusal!(NotFound, "no-such-player"))?.viewer())
    }

    pub async fn set_language(self, me: &Viewer, language: Locale) -> Result<()> {
        sqlx::query("UPDATE accounts SET locale = $2 WHERE id = $1")
            .bind(me.id.0)
            .bind(language.code())
            .execute(self.service.db.write())
            .await?;
        Ok(())
    }

    async fn named(self, name: &str) -> Result<Option<Account>> {
        let Ok(name) = name::Name::parse(name) else { return Ok(None) };
        let query = sqlx::query_as("SELECT * FROM accounts WHERE name_key = $1").bind(name.key);
        Ok(query.fetch_optional(self.service.db.read()).await?)
    }
}

/// A row of `accounts`.
#[derive(FromRow)]
struct Account {
    #[sqlx(flatten)]
    identity: Identity,
    password_hash: Option<String>,
    banned_at: Option<i64>,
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
