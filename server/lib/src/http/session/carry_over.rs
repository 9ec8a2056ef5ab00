//! Moves a session from the plain cookie to the secure one, on a site that has since gone behind HTTPS.

use api::refusal::Refusal;
use axum::{
    extract::{Request, State},
    http::{HeaderValue, header::SET_COOKIE},
    middleware::Next,
    response::Response,
};
use service::Service;
use tower_sessions::cookie::{Cookie, SameSite};

use super::{
    MAX_AGE,
    cookie::{self, PLAIN, SECURE},
};

/// The old secret has travelled in clear, so the session gets a new one. But the old ends only once the browser
/// has shown that it holds a secure cookie: until then an answer may be lost, and with it a guest's games.
pub async fn carry_over(
    State(service): State<Service>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let Some(old) = cookie::sent(request.headers(), PLAIN) else { return Ok(next.run(request).await) };
    let accounts = service.accounts();
    let (mut response, is_outdated) = if cookie::sent(request.headers(), SECURE).is_some() {
        (next.run(request).await, true)
    } else if let Some(new) = accounts.carry_over(&old).await? {
        cookie::present(&service, request.headers_mut(), &new);
        let mut response = next.run(request).await;
        let set = cookie::set(response.headers(), SECURE);
        let has_signed_in_or_out = set.as_ref().is_some_and(|set| *set != new);
        if set.is_none() {
            let new = Cookie::build((SECURE, new)).secure(true).http_only(true).same_site(SameSite::Lax);
            add(&mut response, new.path("/").max_age(MAX_AGE).build());
        }
        (response, has_signed_in_or_out)
    } else {
        return Ok(next.run(request).await);
    };
    // The request itself has been answered, and the next one tries again.
    if is_outdated && accounts.end_plain_session(&old).await.unwrap_or(false) {
        add(&mut response, Cookie::build(PLAIN).path("/").removal().build());
    }
    Ok(response)
}

fn add(response: &mut Response, cookie: Cookie) {
    if let Ok(header) = HeaderValue::try_from(cookie.to_string()) {
        response.headers_mut().append(SET_COOKIE, header);
    }
}
