//! Reads each request's body before anything else does, so that a large or slow one is refused in one place.

use std::time::Duration;

use axum::{
    body::{Body, BodyDataStream, HttpBody},
    extract::Request,
    middleware::Next,
    response::Response,
};
use futures::{TryStreamExt, future};
use protocol::refusal;
use tokio::time::timeout;

use super::refusal::Refusal;

const ORDINARY_KIB: usize = 256;
const IMPORT_KIB: usize = 8192;
const READ_TIMEOUT: Duration = Duration::from_secs(30);
const LINGER: Duration = Duration::from_secs(5);

pub async fn enforce(request: Request, next: Next) -> Result<Response, Refusal> {
    if request.body().is_end_stream() {
        return Ok(next.run(request).await);
    }
    let (parts, body) = request.into_parts();
    let kib = if parts.uri.path().ends_with("/import") { IMPORT_KIB } else { ORDINARY_KIB };
    let is_announced_too_large = body.size_hint().lower() > kib as u64 * 1024;
    let mut chunks = body.into_data_stream();
    if !is_announced_too_large {
        let read = timeout(READ_TIMEOUT, read_up_to(kib * 1024, &mut chunks)).await;
        if let Some(bytes) = read.ok().and_then(Result::ok).ok_or(refusal!(Malformed, "too-slow"))? {
            return Ok(next.run(Request::from_parts(parts, Body::from(bytes))).await);
        }
    }
    // Hanging up on a client that is still sending would lose it the answer.
    tokio::spawn(timeout(LINGER, chunks.try_for_each(|_| future::ok(()))));
    Err(refusal!(TooLarge, "too-large", limit = kib).into())
}

/// None if there is more.
async fn read_up_to(limit: usize, chunks: &mut BodyDataStream) -> Result<Option<Vec<u8>>, axum::Error> {
    let mut bytes = Vec::new();
    while let Some(chunk) = chunks.try_next().await? {
        if bytes.len() + chunk.len() > limit {
            return Ok(None);
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(Some(bytes))
}
