//! Refuses writes and sockets that a page of another site has started.

use api::refusal::Refusal;
use axum::{
    extract::{Request, State},
    http::{HeaderMap, header},
    middleware::Next,
    response::Response,
};
use protocol::refusal;
use service::Service;
use url::Url;

pub async fn refuse_foreign(
    State(service): State<Service>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let headers = request.headers();
    let is_guarded = !request.method().is_safe()
        || headers.contains_key(header::UPGRADE)
        || (request.uri().path().starts_with("/api/") && headers.contains_key(header::ORIGIN));
    if is_guarded && is_foreign(headers, service.config().public_url.as_ref()) {
        return Err(refusal!(Forbidden, "foreign-origin").into());
    }
    Ok(next.run(request).await)
}

/// Browsers name the origin of every write, so a request that names none comes from a script.
fn is_foreign(headers: &HeaderMap, public_url: Option<&Url>) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or(""));
    let Some(origin) = text("origin") else {
        return matches!(text("sec-fetch-site"), Some("cross-site" | "same-site"));
    };
    match public_url {
        Some(site) => origin != site.origin().ascii_serialization(),
        None => origin.split_once("://").is_none_or(|(_, authority)| Some(authority) != text("host")),
    }
}
