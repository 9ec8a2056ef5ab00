//! The key by which push services know this site (RFC 8292).

use std::time::Duration;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use p256::ecdsa::{Signature, SigningKey, signature::Signer};
use protocol::{Timestamp, refusal};
use serde_json::json;
use url::Url;

use crate::{Result, db::Db};

const TOKEN_LIFE: Duration = Duration::from_hours(12);
/// Some push services refuse a token with no contact. This one is at a domain that is reserved, and so bothers nobody.
const NO_CONTACT: &str = "mailto:nobody@example.org";

pub(super) struct Vapid(SigningKey);

impl Vapid {
    /// Makes the key if the database has none. Of instances that race, all keep the first.
    pub async fn load(db: &Db) -> Result<Self> {
        let read = || sqlx::query_scalar("SELECT secret FROM site_keys WHERE name = 'vapid'");
        let secret: String = match read().fetch_optional(db.read()).await? {
            Some(secret) => secret,
            None => {
                sqlx::query(
                    "INSERT INTO site_keys (name, secret) VALUES ('vapid', $1) ON CONFLICT DO NOTHING",
                )
                .bind(hex::encode(draw_key().to_bytes()))
                .execute(db.write())
                .await?;
                read().fetch_one(db.read()).await?
            }
        };
        let key = hex::decode(secret).ok().and_then(|bytes| SigningKey::from_slice(&bytes).ok());
        key.map(Self).ok_or_else(|| refusal!(Internal, "internal"))
    }

    pub fn public_key(&self) -> String {
        BASE64.encode(self.0.verifying_key().to_encoded_point(false))
    }

    /// The `Authorization` header of a post to `endpoint`.
    pub fn authorization(&self, endpoint: &Url, site: Option<&Url>, now: Timestamp) -> String {
        let claims = json!({
            "aud": endpoint.origin().ascii_serialization(),
            "exp": (now + TOKEN_LIFE).0 / 1000,
            "sub": site.and_then(contact).unwrap_or_else(|| NO_CONTACT.to_owned()),
        });
        let signed =
            [r#"{"typ":"JWT","alg":"ES256"}"#, &claims.to_string()].map(|part| BASE64.encode(part)).join(".");
        let signature: Signature = self.0.sign(signed.as_bytes());
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public_key())
    }
}

/// RFC 8292 wants a `mailto:` or an `https:` address.
fn contact(site: &Url) -> Option<String> {
    let is_reachable = site.scheme() == "https" && site.domain().is_some_and(|domain| domain.contains('.'));
    is_reachable.then(|| site.origin().ascii_serialization())
}

fn draw_key() -> SigningKey {
    // About one number in four thousand million is past the curve's order.
    loop {
        if let Ok(key) = SigningKey::from_slice(&rand::random::<[u8; 32]>()) {
            return key;
        }
    }
}
