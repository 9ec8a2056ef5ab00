//! Finds out who is asking, from the session cookie or a personal token.

use std::fmt;

use app::SessionData;
use async_trait::async_trait;
use axum::{
    extract::{Request, State},
    http::{
        HeaderValue,
        header::{AUTHORIZATION, SET_COOKIE},
    },
    middleware::Next,
    response::Response,
};
use protocol::{AppError, refusal};
use service::{Principal, SESSION_LIFE, Service};
use time::OffsetDateTime;
use tower_sessions::{
    Expiry, Session, SessionManagerLayer, SessionStore,
    cookie::SameSite,
    session::{Id, Record},
    session_store::{Error, Result as Stored},
};

use super::refusal::Refusal;

const COOKIE: &str = "session";
/// Browsers let no other host, not even a subdomain, set a cookie with this prefix.
const SECURE_COOKIE: &str = "__Host-session";
const EXPIRY: Expiry = Expiry::OnInactivity(time::Duration::seconds(SESSION_LIFE.as_secs() as i64));

pub fn cookies(service: Service) -> SessionManagerLayer<Store> {
    let is_secure = service.config().is_behind_https();
    SessionManagerLayer::new(Store(service))
        .with_name(if is_secure { SECURE_COOKIE } else { COOKIE })
        .with_secure(is_secure)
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
    let principal = match bearer(&request) {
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
pub async fn spare_newer_cookie(mut response: Response) -> Response {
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
    matches!(header.to_str().unwrap_or_default().split_once('='), Some((COOKIE | SECURE_COOKIE, _)))
}

/// Tokens open the API and nothing else.
fn bearer(request: &Request) -> Option<&str> {
    let (scheme, token) = request.headers().get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    (scheme.eq_ignore_ascii_case("bearer") && request.uri().path().starts_with("/api/")).then(|| token.trim())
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

/// Keeps sessions in the site's own database, where an account can list and end them.
#[derive(Clone)]
pub struct Store(Service);

#[async_trait]
impl SessionStore for Store {
    async fn create(&self, record: &mut Record) -> Stored<()> {
        let (SessionData { principal, device }, secret) = (data_in(record)?, record.id.to_string());
        self.0.accounts().start_session(&secret, &principal, &device).await.map_err(backend)
    }

    /// Never inserts, so that a request in flight cannot bring back a session that has been ended.
    async fn save(&self, record: &Record) -> Stored<()> {
        self.0.accounts().renew(&data_in(record)?.principal).await;
        Ok(())
    }

    async fn load(&self, id: &Id) -> Stored<Option<Record>> {
        let Some(principal) = self.0.accounts().session(&id.to_string()).await.map_err(backend)? else {
            return Ok(None);
        };
        let data = serde_json::to_value(SessionData { principal, device: String::new() }).map_err(backend)?;
        let expiry_date = OffsetDateTime::now_utc() + SESSION_LIFE;
        Ok(Some(Record { id: *id, data: [(SessionData::KEY.to_owned(), data)].into(), expiry_date }))
    }

    async fn delete(&self, id: &Id) -> Stored<()> {
        self.0.accounts().end_session(&id.to_string()).await.map_err(backend)
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Store")
    }
}

fn data_in(record: &Record) -> Stored<SessionData> {
    serde_json::from_value(record.data.get(SessionData::KEY).cloned().unwrap_or_default()).map_err(backend)
}

fn backend(error: impl ToString) -> Error {
    Error::Backend(error.to_string())
}
