//! Finds a request's key: in the `Idempotency-Key` header, or else in a form's hidden field.

use api::charts::UNKEPT;
use app::{ClientAddress, KEY_FIELD};
use axum::{
    body::Bytes,
    extract::{FromRequest, Multipart, Request},
    http::{HeaderMap, Uri, request::Parts},
};
use protocol::{AppError, refusal};
use service::{
    Service,
    idempotency::{KeySource, KeyedRequest},
};
use sha2::{Digest, Sha256};

use crate::http::{import, session};

pub const HEADER: &str = "idempotency-key";
const LONGEST_KEY: usize = 255;
/// 128 bits in Base64. A page's key is trusted to be as hard to guess as a session's secret.
const SHORTEST_PAGE_KEY: usize = 22;

pub fn source(address: &Uri) -> KeySource {
    if address.path().starts_with("/api/") { KeySource::Client } else { KeySource::Page }
}

/// Decided without the body, so that a move with no key pays for none of this.
pub fn may_be_in(request: &Request) -> bool {
    let is_form =
        || source(request.uri()) == KeySource::Page && !request.uri().path().starts_with("/action/");
    let writes = !request.method().is_safe() && !UNKEPT.contains(&request.uri().path());
    writes && (request.headers().contains_key(HEADER) || is_form())
}

pub async fn read(service: &Service, parts: &Parts, body: &Bytes) -> Result<Option<KeyedRequest>, AppError> {
    let source = source(&parts.uri);
    let mut digest = Sha256::new().chain_update(format!("{} {}\n", parts.method, parts.uri));
    let in_form = if source == KeySource::Page && import::is_multipart(&parts.headers) {
        read_multipart(parts, body, &mut digest).await
    } else {
        digest.update(body);
        form_urlencoded::parse(body).find(|(name, _)| name == KEY_FIELD).map(|(_, key)| key.into_owned())
    };
    let Some(key) = in_header(&parts.headers)?.or(in_form) else { return Ok(None) };
    let shortest = match source {
        KeySource::Page => SHORTEST_PAGE_KEY,
        KeySource::Client => 1,
    };
    if !(shortest..=LONGEST_KEY).contains(&key.len()) {
        return Err(malformed());
    }
    let &ClientAddress(address) = parts.extensions.get().ok_or_else(|| refusal!(Internal, "internal"))?;
    let sender = session::sender(service, parts);
    Ok(Some(KeyedRequest { key, source, sender, address, digest: digest.finalize().into() }))
}

/// The draft has the key in quotes, and most clients send it bare.
fn in_header(headers: &HeaderMap) -> Result<Option<String>, AppError> {
    let mut values = headers.get_all(HEADER).iter();
    let Some(value) = values.next() else { return Ok(None) };
    let key = value.to_str().ok().filter(|_| values.next().is_none()).ok_or_else(malformed)?;
    Ok(Some(key.strip_prefix('"').and_then(|key| key.strip_suffix('"')).unwrap_or(key).to_owned()))
}

/// Hashes field by field, since a browser draws a new boundary each time. The form's handler refuses a broken one.
async fn read_multipart(parts: &Parts, body: &Bytes, digest: &mut Sha256) -> Option<String> {
    let request = Request::from_parts(parts.clone(), body.clone().into());
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    let mut key = None;
    while let Some(field) = form.next_field().await.ok()? {
        let name = field.name().unwrap_or_default().to_owned();
        let value = field.bytes().await.ok()?;
        digest.update(format!("{name:?} {}\n", value.len()));
        digest.update(&value);
        if name == KEY_FIELD {
            key = String::from_utf8(value.to_vec()).ok();
        }
    }
    key
}

fn malformed() -> AppError {
    refusal!(Malformed, "bad-idempotency-key", limit = LONGEST_KEY)
}
