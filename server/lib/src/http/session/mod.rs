//! Finds out who is asking, from the session cookie or a personal token.

mod carry_over;
pub mod cookie;
mod store;

use api::refusal::Refusal;
use app::SessionData;
use axum::{
    extract::{Request, State},
    http::{
        HeaderMap, HeaderValue, Uri,
        header::{AUTHORIZATION, SET_COOKIE},
        request::Parts,
    },
    middleware::Next,
    response::Response,
};
pub use carry_over::carry_over;
use protocol::{AppError, refusal};
use service::{Principal, SESSION_LIFE, Service, idempotency::Sender};
use store::Store;
use tower_sessions::{Expiry, Session, SessionManagerLayer, cookie::SameSite};

const MAX_AGE: time::Duration = time::Duration::seconds(SESSION_LIFE.as_secs() as i64);
const EXPIRY: Expiry = Expiry::OnInactivity(MAX_AGE);

pub fn cookies(service: Service) -> SessionManagerLayer<Store> {
    SessionManagerLayer::new(Store(service.clone()))
        .with_name(cookie::name(&service))
        .with_secure(service.config().is_behind_https())
        // Lax, so that a link in a mail opens the turn signed in. The origin guard stops cross-site writes.
        .with_same_site(SameSite::Lax)
        .with_expiry(EXPIRY)
}

/// Attaches the [`Principal`] and the `Viewer`, if there is one.
pub async fn attach(
    State(service): State<Service>,
    session: Session,
    mut request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let principal = match bearer(request.uri(), request.headers()) {
        Some(token) => Some(service.accounts().token(token).await?.ok_or(refusal!(SignedOut, "bad-token"))?),
        None => resume(&service, &session).await?,
    };
    let Some(principal) = principal else {
        let mut response = next.run(request).await;
        if session.id().is_none() {
            response.extensions_mut().insert(NoSession);
        }
        return Ok(response);
    };
    request.extensions_mut().insert(principal.viewer.clone());
    request.extensions_mut().insert(principal);
    Ok(next.run(request).await)
}

/// Marks the answer to a request that neither had a live session nor began one.
#[derive(Clone)]
struct NoSession;

/// tower-sessions clears a cookie whose session has ended. But when that answer arrives the browser may hold a
/// newer one, as after a change of password with a request in flight, and would be signed out.
pub fn spare_newer_cookie(mut response: Response) -> Response {
    if response.extensions_mut().remove::<NoSession>().is_some() {
        let headers = response.headers_mut();
        let others =
            Vec::from_iter(headers.get_all(SET_COOKIE).iter().filter(|set| !sets_session(set)).cloned());
        headers.remove(SET_COOKIE);
        headers.extend(others.into_iter().map(|other| (SET_COOKIE, other)));
    }
    response
}

fn sets_session(header: &HeaderValue) -> bool {
    [cookie::PLAIN, cookie::SECURE].iter().any(|name| cookie::value_in(header, name).is_some())
}

/// What a request offers to be signed in by.
pub fn sender(service: &Service, request: &Parts) -> Sender {
    match bearer(&request.uri, &request.headers) {
        Some(token) => Sender::Token(token.to_owned()),
        None => {
            cookie::sent(&request.headers, cookie::name(service)).map_or(Sender::Visitor, Sender::Session)
        }
    }
}

/// What a response leaves its browser signed in by, if it touches that.
pub fn sender_after(service: &Service, response: &Response) -> Option<Sender> {
    let secret = cookie::set(response.headers(), cookie::name(service))?;
    Some(if secret.is_empty() { Sender::Visitor } else { Sender::Session(secret) })
}

/// Tokens open the API and nothing else.
fn bearer<'a>(address: &Uri, headers: &'a HeaderMap) -> Option<&'a str> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    (scheme.eq_ignore_ascii_case("bearer") && address.path().starts_with("/api/")).then(|| token.trim())
}

async fn resume(service: &Service, session: &Session) -> Result<Option<Principal>, AppError> {
    let data: Option<SessionData> =
        session.get(SessionData::KEY).await.map_err(|_| refusal!(Unavailable, "unavailable"))?;
    let principal = data.map(|data| data.principal);
    if principal.as_ref().is_some_and(|principal| principal.needs_renewal(service.now())) {
        // Marks the session as changed, so that its row and its cookie are renewed.
        session.set_expiry(Some(EXPIRY));
    }
    Ok(principal)
}
