//! Reads each request's body before anything else does, so that a large or slow one is refused in one place.

use std::time::Duration;

use app::IMPORT_PATH;
use axum::{
    body::{Body, BodyDataStream, Bytes, HttpBody, to_bytes},
    extract::Request,
    http::request::Parts,
    middleware::Next,
    response::Response,
};
use futures::{TryStreamExt, future};
use protocol::{AppError, refusal};
use rules::record;
use tokio::time::timeout;

use super::{import, language};

const ORDINARY_BYTES: usize = 256 << 10;
const READ_TIMEOUT: Duration = Duration::from_secs(30);
const LINGER: Duration = Duration::from_secs(5);

pub async fn enforce(request: Request, next: Next) -> Response {
    if request.body().is_end_stream() {
        return next.run(request).await;
    }
    let (parts, body) = request.into_parts();
    match receive(Limit::of(&parts), body).await {
        Ok(bytes) => next.run(Request::from_parts(parts, Body::from(bytes))).await,
        Err(error) => language::refuse(&parts.headers, error),
    }
}

/// For a body that has passed the limit already, or that the site has made itself.
pub async fn read(body: Body) -> Result<Bytes, AppError> {
    to_bytes(body, usize::MAX).await.map_err(|_| refusal!(Internal, "internal"))
}

pub fn too_large(limit: usize) -> AppError {
    refusal!(TooLarge, "too-large", limit = limit >> 10)
}

#[derive(Clone, Copy)]
struct Limit {
    stated: usize,
    /// Room for the form around a file. Its handler measures the file itself.
    envelope: usize,
}

impl Limit {
    fn of(request: &Parts) -> Self {
        match request.uri.path() {
            "/api/v1/import" => Self { stated: record::MAX_BYTES, envelope: 0 },
            // A browser sends each line break of a pasted file as two bytes.
            IMPORT_PATH if import::is_multipart(&request.headers) => {
                Self { stated: record::MAX_BYTES, envelope: record::MAX_BYTES / 4 }
            }
            _ => Self { stated: ORDINARY_BYTES, envelope: 0 },
        }
    }
}

async fn receive(limit: Limit, body: Body) -> Result<Vec<u8>, AppError> {
    let most = limit.stated + limit.envelope;
    let is_announced_too_large = body.size_hint().lower() > most as u64;
    let mut chunks = body.into_data_stream();
    if !is_announced_too_large {
        let read = timeout(READ_TIMEOUT, read_up_to(most, &mut chunks)).await;
        if let Some(bytes) = read.ok().and_then(Result::ok).ok_or(refusal!(Malformed, "too-slow"))? {
            return Ok(bytes);
        }
    }
    // Hanging up on a client that is still sending would lose it the answer.
    tokio::spawn(timeout(LINGER, chunks.try_for_each(|_| future::ok(()))));
    Err(too_large(limit.stated))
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
