//! The session's cookie, as the layers outside tower-sessions meet it.

use axum::http::{
    HeaderMap, HeaderValue,
    header::{COOKIE, SET_COOKIE},
};
use service::Service;
use tower_sessions::{cookie::Cookie, session::Id};

pub const PLAIN: &str = "session";
/// Browsers let no other host, not even a subdomain, set a cookie with this prefix.
pub const SECURE: &str = "__Host-session";

pub fn name(service: &Service) -> &'static str {
    if service.config().is_behind_https() { SECURE } else { PLAIN }
}

/// The secret that a request has under this name. Of several it is the last, as for tower-sessions.
pub fn sent(request: &HeaderMap, name: &str) -> Option<String> {
    let lines = request.get_all(COOKIE).iter().filter_map(|line| str::from_utf8(line.as_bytes()).ok());
    let cookies = lines.flat_map(Cookie::split_parse_encoded).flatten();
    let cookie = cookies.filter(|cookie| cookie.name() == name).last()?;
    cookie.value().parse::<Id>().ok().map(|id| id.to_string())
}

/// Makes a request go on as if its browser had sent this secret.
pub fn present(service: &Service, request: &mut HeaderMap, secret: &str) {
    if let Ok(cookie) = HeaderValue::try_from(format!("{}={secret}", name(service))) {
        request.append(COOKIE, cookie);
    }
}

/// What a response sets the cookie to. It is empty if the response clears it.
pub fn set(response: &HeaderMap, name: &str) -> Option<String> {
    response.get_all(SET_COOKIE).iter().find_map(|header| value_in(header, name))
}

pub fn value_in(set_cookie: &HeaderValue, name: &str) -> Option<String> {
    let cookie = Cookie::parse(set_cookie.to_str().ok()?).ok()?;
    (cookie.name() == name).then(|| cookie.value().to_owned())
}
