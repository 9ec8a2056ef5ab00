use axum::{
    http::{HeaderValue, header},
    response::Response,
};

/// Answers are for one viewer, and addresses may hold invitations or tokens.
///
/// Back shows whatever a browser has stored, however stale. So it is to store nothing: a page may be private, and
/// its forms may have used their key.
pub fn harden(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
