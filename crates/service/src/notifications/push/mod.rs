//! Web Push: subscriptions, and encrypted posts to them (RFC 8030 and 8291).

mod vapid;

use std::time::Duration;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use p256::PublicKey;
use protocol::{Timestamp, Viewer, notifications::Channel, refusal};
use reqwest::{Response, StatusCode, header};
use serde_json::json;
use sha2::{Digest, Sha256};
use sqlx::FromRow;
use tokio::sync::OnceCell;
use url::Url;
use vapid::Vapid;
use web_push_native::Auth;

use super::{News, Notifications};
use crate::{
    Principal, Result,
    outbound::{self, retry_after},
    preferences::quiet_around,
    queue::{Done, Failure, Job},
    rates::Rate,
};

const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// How long the push service keeps a message for a device that is off, unless it expires sooner.
const LONGEST_TTL: Duration = Duration::from_hours(7 * 24);
const SUBSCRIPTIONS: Rate = Rate::new("push subscriptions", 20, Duration::from_mins(1));

/// What a browser's `PushSubscription` holds. The keys are in base64url.
#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct PushSubscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    /// The origin of the page that subscribed.
    pub site: Option<String>,
}

#[derive(FromRow)]
struct StoredSubscription {
    #[sqlx(flatten)]
    subscription: PushSubscription,
    paused_until: Option<i64>,
}

impl PushSubscription {
    fn read(&self, allows_private: bool) -> Option<(Url, PublicKey, Auth)> {
        let decode = |key: &str| BASE64.decode(key.trim_end_matches('=')).ok().filter(|_| key.len() < 100);
        let key = PublicKey::from_sec1_bytes(&decode(&self.p256dh)?).ok()?;
        let auth = <[u8; 16]>::try_from(decode(&self.auth)?).ok()?;
        Some((outbound::parse(&self.endpoint, allows_private)?, key, auth.into()))
    }

    /// A later push with the same topic replaces one that is still waiting. The push service cannot tell the table
    /// from it, nor that two devices share one.
    fn topic(&self, news: &News) -> String {
        BASE64.encode(&Sha256::digest(format!("{} {}", self.auth, news.path()))[..24])
    }
}

#[derive(Default)]
pub(crate) struct Pusher(OnceCell<Vapid>);

impl<'a> Notifications<'a> {
    /// The key that browsers subscribe with, in base64url.
    pub async fn push_key(self) -> Result<String> {
        Ok(self.vapid().await?.public_key())
    }

    /// Whether this session's device is subscribed.
    pub async fn has_push(self, principal: &Principal) -> Result<bool> {
        Ok(self.subscription(&principal.viewer, principal.id).await?.is_some())
    }

    /// Pushes to this session's device from now on, and to no other account on it.
    pub async fn start_push(self, principal: &Principal, subscription: &PushSubscription) -> Result<()> {
        let read = subscription.read(self.service.config.push_to_private);
        let (endpoint, ..) = read.ok_or_else(|| refusal!(Invalid, "bad-subscription"))?;
        self.service.limit(SUBSCRIPTIONS, principal.viewer.id)?;
        let site = subscription.site.as_deref().and_then(|site| Url::parse(site).ok());
        let site = site.map(|site| site.origin().ascii_serialization()).filter(|site| site.len() < 300);
        let statement = |sql| {
            let statement =
                sqlx::query(sql).bind(principal.viewer.id.0).bind(principal.id).bind(endpoint.as_str());
            statement.bind(&*subscription.p256dh).bind(&*subscription.auth)
        };
        let earlier =
            "DELETE FROM push_subscriptions WHERE (account_id = $1 AND session_id = $2) OR endpoint = $3
                           OR (p256dh = $4 AND auth = $5)";
        let insert = "INSERT INTO push_subscriptions (account_id, session_id, endpoint, p256dh, auth, site)
                      VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
        let mut tx = self.service.db.begin().await?;
        statement(earlier).execute(&mut *tx).await?;
        statement(insert).bind(site).execute(&mut *tx).await?;
        Ok(tx.commit().await?)
    }

    pub async fn stop_push(self, principal: &Principal) -> Result<()> {
        self.drop_subscription(&principal.viewer, principal.id).await
    }

    pub(crate) async fn send_push(self, job: &Job) -> Result<Done, Failure> {
        let Some(to) = self.recipient(job).await?.map(|recipient| recipient.viewer) else {
            return Ok(Done::Skipped);
        };
        let (news, stored) =
            (self.still_news(&to, Channel::Push, job).await?, self.subscription(&to, job.session_id).await?);
        let (Some(news), Some(stored)) = (news, stored) else { return Ok(Done::Skipped) };
        let now = self.service.now();
        let quiet = quiet_around(&self.service.preferences(&to).await?, now);
        if let Some(quiet) = quiet.filter(|quiet| !news.cannot_wait_until(quiet.ends_at)) {
            return Ok(Done::Postponed(quiet.ends_at));
        }
        if let Some(until) = stored.paused_until.map(Timestamp).filter(|&until| until > now) {
            return Err(Failure::Transient { cause: "asked to wait".to_owned(), wait: until.since(now) });
        }
        let Some(answer) = self.post(&to, &stored.subscription, &news).await? else {
            return Ok(Done::Skipped);
        };
        match answer.status() {
            status if status.is_success() => Ok(Done::Performed),
            StatusCode::NOT_FOUND | StatusCode::GONE => {
                self.drop_subscription(&to, job.session_id).await?;
                Ok(Done::Skipped)
            }
            status if status.is_client_error() && !matches!(status.as_u16(), 408 | 425 | 429) => {
                Err(Failure::Permanent(status.to_string()))
            }
            status => {
                let wait = retry_after(&answer, now).unwrap_or_default();
                sqlx::query("UPDATE push_subscriptions SET paused_until = $3 WHERE account_id = $1 AND session_id = $2")
                    .bind(to.id.0)
                    .bind(job.session_id)
                    .bind((now + wait).0)
                    .execute(self.service.db.write())
                    .await?;
                Err(Failure::Transient { cause: status.to_string(), wait })
            }
        }
    }

    /// None if the endpoint may not be posted to.
    async fn post(
        self,
        to: &Viewer,
        subscription: &PushSubscription,
        news: &News,
    ) -> Result<Option<Response>, Failure> {
        let (config, now) = (&self.service.config, self.service.now());
        let Some((endpoint, key, auth)) = subscription.read(config.push_to_private) else { return Ok(None) };
        let message = json!({
            "title": news.headline(to.locale),
            "body": news.details(to.locale, now).join("\n"),
            "lang": to.locale,
            "path": news.path(),
        });
        let sealed = web_push_native::encrypt(message.to_string().into_bytes(), &key, &auth);
        let site = config.public_url.clone().or_else(|| subscription.site.as_ref()?.parse().ok());
        let ttl = news.expiry().map_or(LONGEST_TTL, |expiry| expiry.since(now).min(LONGEST_TTL));
        let (vapid, client) = (self.vapid().await?, self.service.outbound_client().await?);
        let post = client
            .post(endpoint.clone())
            .timeout(SEND_TIMEOUT)
            .header(header::AUTHORIZATION, vapid.authorization(&endpoint, site.as_ref(), now))
            .header(header::CONTENT_ENCODING, "aes128gcm")
            .header(header::CONTENT_TYPE, "application/octet-stream")
            .header("TTL", ttl.as_secs())
            .header("Topic", subscription.topic(news))
            .header("Urgency", if news.kind.asks_for_action() { "high" } else { "normal" })
            .body(sealed.map_err(|error| Failure::Permanent(error.to_string()))?);
        // An endpoint is a secret, so it stays out of the log.
        post.send().await.map(Some).map_err(|error| Failure::transient(error.without_url()))
    }

    /// A subscription counts only while its session lasts.
    async fn subscription(self, owner: &Viewer, session: i64) -> Result<Option<StoredSubscription>> {
        let subscription = sqlx::query_as(
            "SELECT * FROM push_subscriptions WHERE account_id = $1 AND session_id = $2
               AND EXISTS (SELECT 1 FROM credentials WHERE account_id = $1 AND id = $2)",
        );
        Ok(subscription.bind(owner.id.0).bind(session).fetch_optional(self.service.db.read()).await?)
    }

    async fn drop_subscription(self, owner: &Viewer, session: i64) -> Result<()> {
        let dropping =
            sqlx::query("DELETE FROM push_subscriptions WHERE account_id = $1 AND session_id = $2");
        dropping.bind(owner.id.0).bind(session).execute(self.service.db.write()).await?;
        Ok(())
    }

    async fn vapid(self) -> Result<&'a Vapid> {
        self.service.pusher.0.get_or_try_init(|| Vapid::load(&self.service.db)).await
    }
}
