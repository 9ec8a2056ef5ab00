//! Sessions and API tokens. Either signs a request in with one read.

use std::time::Duration;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use protocol::{AccountId, Timestamp, Viewer, refusal};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sqlx::FromRow;

use super::{Accounts, Identity, secret};
use crate::{Result, live};

/// A session ends after this long without use. A guest has nothing else to find their games by.
pub const SESSION_LIFE: Duration = Duration::from_hours(365 * 24);
/// How stale the time of last use may grow, so that ordinary requests write nothing.
const RENEWAL: Duration = Duration::from_hours(1);
const MAX_SESSIONS: i64 = 100;
const SESSION_SECRET_BYTES: usize = 16;

/// Proof that somebody has signed in, and all that a session holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Principal {
    pub viewer: Viewer,
    /// Names the session or token in lists.
    pub id: i64,
    generation: i64,
    used_at: Timestamp,
}

impl Principal {
    pub(super) fn new(identity: &Identity, now: Timestamp) -> Self {
        // Few enough bits for a JavaScript number.
        let id = rand::random_range(1..1 << 53);
        Self { viewer: identity.viewer(), id, generation: identity.generation, used_at: now }
    }

    /// The same session, after its own change of the password.
    pub(super) fn in_generation(&self, generation: i64, now: Timestamp) -> Self {
        Self { generation, used_at: now, ..self.clone() }
    }

    pub fn needs_renewal(&self, now: Timestamp) -> bool {
        now.since(self.used_at) >= RENEWAL
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CredentialKind {
    Session,
    Token,
}

impl CredentialKind {
    const fn id(self) -> &'static str {
        match self {
            Self::Session => "session",
            Self::Token => "token",
        }
    }
}

/// A session or a token, as its owner sees it listed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Credential {
    pub id: i64,
    /// A session's device, or what the owner called a token.
    pub label: String,
    pub created_at: Timestamp,
    /// To within an hour.
    pub used_at: Timestamp,
}

#[derive(FromRow)]
struct Holder {
    #[sqlx(flatten)]
    identity: Identity,
    credential: i64,
    used_at: i64,
}

impl Accounts<'_> {
    /// Keeps `principal` under a session's secret. Past the limit, the sessions longest unused end.
    pub async fn start_session(self, secret: &str, principal: &Principal, device: &str) -> Result<()> {
        let mut tx = self.service.db.begin().await?;
        self.insert_credential(CredentialKind::Session, secret, principal, device).execute(&mut *tx).await?;
        sqlx::query(
            "DELETE FROM credentials WHERE account_id = $1 AND kind = 'session' AND id <> $2 AND id NOT IN (
                 SELECT id FROM credentials WHERE account_id = $1 AND kind = 'session'
                 ORDER BY used_at DESC LIMIT $3)",
        )
        .bind(principal.viewer.id.0)
        .bind(principal.id)
        .bind(MAX_SESSIONS)
        .execute(&mut *tx)
        .await?;
        Ok(tx.commit().await?)
    }

    pub async fn session(self, secret: &str) -> Result<Option<Principal>> {
        let principal = self.holder(CredentialKind::Session, secret).await?;
        Ok(principal.filter(|principal| self.service.now().since(principal.used_at) < SESSION_LIFE))
    }

    pub async fn token(self, secret: &str) -> Result<Option<Principal>> {
        let principal = self.holder(CredentialKind::Token, secret).await?;
        if let Some(principal) = &principal {
            self.renew(principal).await;
        }
        Ok(principal)
    }

    /// Notes the use, if that is due. A failure is only logged: the request itself may well succeed.
    pub async fn renew(self, principal: &Principal) {
        let now = self.service.now();
        if !principal.needs_renewal(now) {
            return;
        }
        let renewal = sqlx::query("UPDATE credentials SET used_at = $3 WHERE account_id = $1 AND id = $2");
        let renewal = renewal.bind(principal.viewer.id.0).bind(principal.id).bind(now.0);
        if let Err(error) = renewal.execute(self.service.db.write()).await {
            tracing::warn!(%error, "cannot note the use of a session or token");
        }
    }

    pub async fn end_session(self, secret: &str) -> Result<()> {
        let mut tx = self.service.db.begin().await?;
        let ending =
            sqlx::query_scalar("DELETE FROM credentials WHERE secret_hash = $1 RETURNING account_id");
        if let Some(account) = ending.bind(secret::hash(secret)).fetch_optional(&mut *tx).await? {
            live::end_streams(&mut tx, AccountId(account), self.service.now()).await?;
        }
        Ok(tx.commit().await?)
    }

    /// A second secret for a session that began over plain HTTP, and the same one however often it is asked for.
    ///
    /// No other session is carried over, since anyone on the network or at a neighbouring host can plant a plain cookie.
    pub async fn carry_over(self, old: &str) -> Result<Option<String>> {
        let Some(salt) = self.carry_over_salt(old).await? else { return Ok(None) };
        if self.session(old).await?.is_none() {
            return Ok(None);
        }
        let new = BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(salt + old)[..SESSION_SECRET_BYTES]);
        sqlx::query(
            "INSERT INTO credentials (secret_hash, id, account_id, kind, label, generation, created_at, used_at)
             SELECT $2, id, account_id, kind, label, generation, created_at, $3
             FROM credentials WHERE secret_hash = $1
             ON CONFLICT (secret_hash) DO NOTHING",
        )
        .bind(secret::hash(old))
        .bind(secret::hash(&new))
        .bind(self.service.now().0)
        .execute(self.service.db.write())
        .await?;
        Ok(Some(new))
    }

    /// Ends the secret of a session that began over plain HTTP, and says whether it was one.
    pub async fn end_plain_session(self, old: &str) -> Result<bool> {
        let is_plain = self.carry_over_salt(old).await?.is_some();
        if is_plain {
            let ending = sqlx::query("DELETE FROM credentials WHERE secret_hash = $1");
            ending.bind(secret::hash(old)).execute(self.service.db.write()).await?;
        }
        Ok(is_plain)
    }

    async fn carry_over_salt(self, secret: &str) -> Result<Option<String>> {
        let salt = sqlx::query_scalar(
            "SELECT carry_over_salt FROM credentials WHERE secret_hash = $1 AND carry_over_salt IS NOT NULL",
        );
        Ok(salt.bind(secret::hash(secret)).fetch_optional(self.service.db.read()).await?)
    }

    /// The most recently used first.
    pub async fn credentials(self, me: &Viewer, kind: CredentialKind) -> Result<Vec<Credential>> {
        let rows = sqlx::query_as(
            "SELECT id, label, created_at, used_at FROM credentials WHERE account_id = $1 AND kind = $2
             ORDER BY used_at DESC, id",
        );
        let rows = rows.bind(me.id.0).bind(kind.id()).fetch_all(self.service.db.read()).await?;
        let credential = |(id, label, created_at, used_at)| Credential {
            id,
            label,
            created_at: Timestamp(created_at),
            used_at: Timestamp(used_at),
        };
        Ok(rows.into_iter().map(credential).collect())
    }

    pub async fn revoke(self, me: &Viewer, kind: CredentialKind, id: i64) -> Result<()> {
        let mut tx = self.service.db.begin().await?;
        let revoke = sqlx::query("DELETE FROM credentials WHERE account_id = $1 AND kind = $2 AND id = $3");
        if revoke.bind(me.id.0).bind(kind.id()).bind(id).execute(&mut *tx).await?.rows_affected() == 0 {
            return Err(refusal!(NotFound, "not-found"));
        }
        live::end_streams(&mut tx, me.id, self.service.now()).await?;
        Ok(tx.commit().await?)
    }

    async fn holder(self, kind: CredentialKind, secret: &str) -> Result<Option<Principal>> {
        let holder: Option<Holder> = sqlx::query_as(
            "SELECT a.id, a.name, a.kind, a.locale, a.generation, c.id AS credential, c.used_at
             FROM credentials c JOIN accounts a ON a.id = c.account_id
             WHERE c.secret_hash = $1 AND c.kind = $2 AND c.generation = a.generation AND a.banned_at IS NULL",
        )
        .bind(secret::hash(secret))
        .bind(kind.id())
        .fetch_optional(self.service.db.read())
        .await?;
        Ok(holder.map(|Holder { identity, credential, used_at }| Principal {
            viewer: identity.viewer(),
            id: credential,
            generation: identity.generation,
            used_at: Timestamp(used_at),
        }))
    }

    pub(super) fn insert_credential(
        self,
        kind: CredentialKind,
        secret: &str,
        principal: &Principal,
        label: &str,
    ) -> Statement {
        let is_plain_session = kind == CredentialKind::Session && !self.service.config.is_behind_https();
        sqlx::query(
            "INSERT INTO credentials
                 (secret_hash, id, account_id, kind, label, generation, created_at, used_at, carry_over_salt)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $7, $8)",
        )
        .bind(secret::hash(secret))
        .bind(principal.id)
        .bind(principal.viewer.id.0)
        .bind(kind.id())
        .bind(label.to_owned())
        .bind(principal.generation)
        .bind(self.service.now().0)
        .bind(is_plain_session.then(secret::draw))
    }
}

type Statement = sqlx::query::Query<'static, sqlx::Any, sqlx::any::AnyArguments>;
