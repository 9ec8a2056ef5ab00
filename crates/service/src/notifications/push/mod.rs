//! Web Push: subscriptions, and encrypted posts to them (RFC 8030 and 8291).

mod endpoint;
mod vapid;

use std::{sync::Arc, time::Duration};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use p256::PublicKey;
use protocol::{Viewer, refusal};
use reqwest::{Client, StatusCode, header, redirect::Policy};
use serde_json::json;
use sqlx::FromRow;
use tokio::sync::OnceCell;
use url::Url;
use vapid::Vapid;
use web_push_native::Auth;

use super::{
    News, Notifications,
    outbox::{Done, Failure},
};
use crate::{Principal, Result, rates::Rate};

const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// How long the push service keeps a message for a device that is off.
const SHELF_LIFE: Duration = Duration::from_hours(7 * 24);
const SUBSCRIPTIONS: Rate = Rate::new("push subscriptions", 20, Duration::from_mins(1));

/// What a browser's `PushSubscription` holds. The keys are in base64url.
#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct PushSubscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
}

impl PushSubscription {
    fn read(&self, allows_private: bool) -> Option<(Url, PublicKey, Auth)> {
        let decode = |key: &str| BASE64.decode(key.trim_end_matches('=')).ok().filter(|_| key.len() < 100);
        let key = PublicKey::from_sec1_bytes(&decode(&self.p256dh)?).ok()?;
        let auth = <[u8; 16]>::try_from(decode(&self.auth)?).ok()?;
        Some((endpoint::parse(&self.endpoint, allows_private)?, key, auth.into()))
    }
}

#[derive(Default)]
pub(crate) struct Pusher(OnceCell<(Vapid, Client)>);

impl<'a> Notifications<'a> {
    /// The key that browsers subscribe with, in base64url.
    pub async fn push_key(self) -> Result<String> {
        Ok(self.pusher().await?.0.public_key())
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
        let mut tx = self.service.db.begin().await?;
        for statement in [
            "DELETE FROM push_subscriptions WHERE (account_id = $1 AND session_id = $2) OR endpoint = $3
                 OR (p256dh = $4 AND auth = $5)",
            "INSERT INTO push_subscriptions (account_id, session_id, endpoint, p256dh, auth)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        ] {
            let statement =
                sqlx::query(statement).bind(principal.viewer.id.0).bind(principal.id).bind(endpoint.as_str());
            statement.bind(&*subscription.p256dh).bind(&*subscription.auth).execute(&mut *tx).await?;
        }
        Ok(tx.commit().await?)
    }

    pub async fn stop_push(self, principal: &Principal) -> Result<()> {
        self.drop_subscription(&principal.viewer, principal.id).await
    }

    pub(super) async fn push_news(self, to: &Viewer, session: i64, news: &News) -> Result<Done, Failure> {
        let (config, now) = (&self.service.config, self.service.now());
        let subscription = self.subscription(to, session).await?;
        let Some((endpoint, key, auth)) = subscription.and_then(|found| found.read(config.push_to_private))
        else {
            return Ok(Done::Unwanted);
        };
        let message = json!({
            "title": news.headline(to.locale),
            "body": news.details(to.locale, now).join("\n"),
            "lang": to.locale,
            "path": news.table.path(),
        });
        let sealed = web_push_native::encrypt(message.to_string().into_bytes(), &key, &auth);
        let (vapid, client) = self.pusher().await?;
        let post = client
            .post(endpoint.clone())
            .header(header::AUTHORIZATION, vapid.authorization(&endpoint, config.public_url.as_ref(), now))
            .header(header::CONTENT_ENCODING, "aes128gcm")
            .header(header::CONTENT_TYPE, "application/octet-stream")
            .header("TTL", SHELF_LIFE.as_secs())
            .header("Urgency", if news.kind.asks_for_action() { "high" } else { "normal" })
            .body(sealed.map_err(|error| Failure::Refused(error.to_string()))?);
        // An endpoint is a secret, so it stays out of the log.
        let answer = post.send().await.map_err(|error| Failure::Refused(error.without_url().to_string()))?;
        match answer.status() {
            status if status.is_success() => Ok(Done::Sent),
            StatusCode::NOT_FOUND | StatusCode::GONE => {
                self.drop_subscription(to, session).await?;
                Ok(Done::Unwanted)
            }
            status => Err(Failure::Refused(status.to_string())),
        }
    }

    /// A subscription counts only while its session lasts.
    async fn subscription(self, owner: &Viewer, session: i64) -> Result<Option<PushSubscription>> {
        let subscription = sqlx::query_as(
            "SELECT endpoint, p256dh, auth FROM push_subscriptions WHERE account_id = $1 AND session_id = $2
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

    async fn pusher(self) -> Result<&'a (Vapid, Client)> {
        let service = self.service;
        let start = || async move {
            // A proxy or a redirect would choose the host behind the guard's back.
            let mut client = Client::builder().no_proxy().redirect(Policy::none()).timeout(SEND_TIMEOUT);
            if !service.config.push_to_private {
                client = client.dns_resolver(Arc::new(endpoint::PublicHosts));
            }
            let client = client.build().map_err(|_| refusal!(Internal, "internal"))?;
            Ok((Vapid::load(&service.db).await?, client))
        };
        service.pusher.0.get_or_try_init(start).await
    }
}
