//! Makes a write safe to repeat: the first request under a key acts, and the others get its answer.

mod request;
mod seal;

use std::time::Duration;

use protocol::{Timestamp, refusal};
pub use request::{KeySource, KeyedRequest, Sender};
use seal::Seal;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sqlx::FromRow;
use tokio::{task::JoinHandle, time::Instant};

use crate::{
    Principal, Result, Service,
    rates::{Rate, network},
};

pub const KEY_LIFE: Duration = Duration::from_hours(24);
/// A tab that shows a recovery code may be reloaded weeks later.
pub const SIGNED_IN_PAGE_KEY_LIFE: Duration = Duration::from_hours(30 * 24);
/// A request that has had no answer for this long is taken to have died with its instance.
pub const ANSWER_TIMEOUT: Duration = Duration::from_secs(30);
pub const MAX_KEYS: i64 = 1000;
pub const MAX_ANSWER_BYTES: i64 = 16 << 20;
const FIRST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

/// Even a request that is refused costs two commits.
const VISITORS: Rate = Rate::new("keys from an address", 600, Duration::from_secs(1));
/// A repeat learns whether its body is the first one's, and so whether a password in it is right.
const REPEATS: Rate = Rate::new("repeats under a key", 30, Duration::from_mins(1));

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answered<T> {
    pub answer: T,
    /// Who the sender was afterwards. Signing in or out changes that.
    pub sender: Sender,
}

#[derive(FromRow)]
struct Row {
    account_id: Option<i64>,
    answer: Option<Vec<u8>>,
    created_at: i64,
}

#[derive(Clone, Copy)]
pub struct Idempotency<'a> {
    service: &'a Service,
}

impl Service {
    pub fn idempotency(&self) -> Idempotency<'_> {
        Idempotency { service: self }
    }

    /// Runs `work` to its end even if its caller is dropped. [`Service::close`] waits for it.
    pub fn spawn<T: Send + 'static>(&self, work: impl Future<Output = T> + Send + 'static) -> JoinHandle<T> {
        self.tasks.spawn(work)
    }
}

impl Idempotency<'_> {
    /// Gives a repeat its answer. With none, the caller is to act, and then to [`finish`] or [`release`] the key.
    ///
    /// [`finish`]: Self::finish
    /// [`release`]: Self::release
    pub async fn begin<T: DeserializeOwned>(self, request: &KeyedRequest) -> Result<Option<Answered<T>>> {
        let (id, arrival, mut pause) = (request.id(), Instant::now(), FIRST_PAUSE);
        loop {
            let Some(row) = self.find(&id).await? else {
                if self.claim(&id, request).await? {
                    return Ok(None);
                }
                continue;
            };
            let Some(sealed) = row.answer else {
                // It may have acted, so it is never run again.
                if self.service.now().since(Timestamp(row.created_at)).max(arrival.elapsed())
                    >= ANSWER_TIMEOUT
                {
                    return Err(refusal!(Conflict, "outcome-unknown"));
                }
                if request.source == KeySource::Client {
                    return Err(refusal!(Conflict, "request-in-progress"));
                }
                tokio::time::sleep(pause).await;
                pause = LONGEST_PAUSE.min(pause * 2);
                continue;
            };
            let answered: Answered<T> = self.open(request, &sealed).await?;
            if row.account_id.is_none() || self.principal(&answered.sender).await?.is_some() {
                return Ok(Some(answered));
            }
            // The answer was for a session or a token that has ended since.
            let forget = sqlx::query("DELETE FROM idempotency_keys WHERE id = $1 AND answer = $2");
            forget.bind(&id).bind(sealed).execute(self.service.db.write()).await?;
        }
    }

    /// Keeps the answer for the sender, both as they were and as they now are.
    pub async fn finish<T: Serialize>(self, request: &KeyedRequest, answered: &Answered<T>) -> Result<()> {
        let text = serde_json::to_vec(answered).map_err(|_| refusal!(Internal, "internal"))?;
        let account = self.principal(&answered.sender).await?.map(|principal| principal.viewer.id.0);
        let mut copies = vec![(request.id(), Seal::of(request).await?.close(&text)?)];
        if answered.sender != request.sender {
            let later = KeyedRequest { sender: answered.sender.clone(), ..request.clone() };
            copies.push((later.id(), Seal::of(&later).await?.close(&text)?));
        }
        let life = match (request.source, account) {
            (KeySource::Page, Some(_)) => SIGNED_IN_PAGE_KEY_LIFE,
            _ => KEY_LIFE,
        };

        let now = self.service.now();
        let mut tx = self.service.db.begin().await?;
        for (id, sealed) in copies {
            sqlx::query(
                "INSERT INTO idempotency_keys (id, account_id, answer, created_at, expires_at)
                 VALUES ($1, (SELECT id FROM accounts WHERE id = $2), $3, $4, $5)
                 ON CONFLICT (id) DO UPDATE SET account_id = excluded.account_id, answer = excluded.answer,
                     created_at = excluded.created_at, expires_at = excluded.expires_at",
            )
            .bind(id)
            .bind(account)
            .bind(sealed)
            .bind(now.0)
            .bind((now + life).0)
            .execute(&mut *tx)
            .await?;
        }
        sqlx::query(
            "DELETE FROM idempotency_keys WHERE id IN (
                 SELECT id FROM (
                     SELECT id, ROW_NUMBER() OVER newer AS place, SUM(LENGTH(answer)) OVER newer AS bytes
                     FROM idempotency_keys WHERE account_id = $1
                     WINDOW newer AS (ORDER BY created_at DESC ROWS UNBOUNDED PRECEDING)
                 ) AS kept WHERE place > $2 OR bytes > $3)",
        )
        .bind(account)
        .bind(MAX_KEYS)
        .bind(MAX_ANSWER_BYTES)
        .execute(&mut *tx)
        .await?;
        Ok(tx.commit().await?)
    }

    /// Frees the key of a request that was refused, so that it can be sent again.
    pub async fn release(self, request: &KeyedRequest) -> Result<()> {
        let release = sqlx::query("DELETE FROM idempotency_keys WHERE id = $1 AND answer IS NULL");
        release.bind(request.id()).execute(self.service.db.write()).await?;
        Ok(())
    }

    async fn find(self, id: &str) -> Result<Option<Row>> {
        let row = sqlx::query_as(
            "SELECT account_id, answer, created_at FROM idempotency_keys WHERE id = $1 AND expires_at > $2",
        );
        Ok(row.bind(id).bind(self.service.now().0).fetch_optional(self.service.db.read()).await?)
    }

    /// Of requests that race, on whichever instances, one gets true.
    async fn claim(self, id: &str, request: &KeyedRequest) -> Result<bool> {
        if self.principal(&request.sender).await?.is_none() {
            self.service.limit(VISITORS, network(request.address))?;
        }
        let now = self.service.now();
        let claim = sqlx::query(
            "INSERT INTO idempotency_keys (id, created_at, expires_at) VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE SET account_id = NULL, answer = NULL, created_at = $2, expires_at = $3
             WHERE idempotency_keys.expires_at <= $2",
        );
        let claim = claim.bind(id).bind(now.0).bind((now + KEY_LIFE).0);
        Ok(claim.execute(self.service.db.write()).await?.rows_affected() == 1)
    }

    async fn open<T: DeserializeOwned>(self, request: &KeyedRequest, sealed: &[u8]) -> Result<T> {
        if request.source == KeySource::Client {
            self.service.limit(REPEATS, request.id())?;
        }
        let text = Seal::of(request).await?.open(sealed);
        let text = text.ok_or_else(|| refusal!(Invalid, "idempotency-key-reused"))?;
        serde_json::from_slice(&text).map_err(|_| refusal!(Conflict, "outcome-unknown"))
    }

    async fn principal(self, sender: &Sender) -> Result<Option<Principal>> {
        match sender {
            Sender::Session(secret) => self.service.accounts().session(secret).await,
            Sender::Token(secret) => self.service.accounts().token(secret).await,
            Sender::Visitor => Ok(None),
        }
    }
}
