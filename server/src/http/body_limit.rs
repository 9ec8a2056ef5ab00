//! Reads each request's body before anything else does, so that a large or slow one is refused in one place.

use std::time::Duration;

use axum::{
    body::{Body, HttpBody, to_bytes},
    extract::Request,
    middleware::Next,
    response::Response,
};
use protocol::refusal;

use super::refusal::Refusal;

const ORDINARY_KIB: usize = 256;
const IMPORT_KIB: usize = 8192;
const PATIENCE: Duration = Duration::from_secs(30);

pub async fn enforce(request: Request, next: Next) -> Result<Response, Refusal> {
    if request.body().is_end_stream() {
        return Ok(next.run(request).await);
    }
    let (parts, body) = request.into_parts();
    let kib = if parts.uri.path().ends_with("/import") { IMPORT_KIB } else { ORDINARY_KIB };
    let too_large = || Refusal(refusal!(TooLarge, "too-large", limit = kib));
    if body.size_hint().lower() > kib as u64 * 1024 {
        return Err(too_large());
    }
    let read = tokio::time::timeout(PATIENCE, to_bytes(body, kib * 1024)).await;
    let bytes = read.map_err(|_| refusal!(Malformed, "too-slow"))?.map_err(|_| too_large())?;
    Ok(next.run(Request::from_parts(parts, Body::from(bytes))).await)
}
