//! An operation that takes no body refuses one with a key in it, as every other refuses a key that it does not know.

use std::{collections::HashSet, sync::Arc};

use axum::{
    extract::{FromRequest, MatchedPath, Request, State},
    http::Method,
    middleware::Next,
    response::Response,
};
use serde::Deserialize;
use utoipa::openapi::OpenApi;

use super::extract::Body;
use crate::refusal::Refusal;

/// The writes for which the document names no body.
pub type Operations = Arc<HashSet<(Method, String)>>;

#[derive(Deserialize)]
struct NoKeys {}

pub fn operations(document: &OpenApi) -> Operations {
    let writes = document.paths.paths.iter().flat_map(|(path, item)| {
        [(Method::POST, &item.post), (Method::PUT, &item.put), (Method::DELETE, &item.delete)]
            .into_iter()
            .filter(|(_, operation)| {
                operation.as_ref().is_some_and(|operation| operation.request_body.is_none())
            })
            .map(|(method, _)| (method, path.clone()))
    });
    Arc::new(writes.collect())
}

pub async fn enforce(
    State(operations): State<Operations>,
    path: MatchedPath,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    if !operations.contains(&(request.method().clone(), path.as_str().to_owned())) {
        return Ok(next.run(request).await);
    }
    let (parts, body) = request.into_parts();
    Body::<Option<NoKeys>>::from_request(Request::from_parts(parts.clone(), body), &()).await?;
    Ok(next.run(Request::from_parts(parts, Default::default())).await)
}
