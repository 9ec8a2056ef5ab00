//! Signing a browser in and out, for server functions and the JSON API alike.

use axum::http::{header::USER_AGENT, request::Parts};
use leptos::prelude::{use_context, with_context};
use leptos_axum::ResponseOptions;
use protocol::{AppError, Viewer, refusal};
use serde::{Deserialize, Serialize};
use service::{Principal, Visitor};
use tower_sessions::{Session, session};
use ui::{
    drafts::forget_drafts_of,
    request::{ClientAddress, extension, service, viewer},
};

/// All that is kept in a session, under [`SessionData::KEY`].
#[derive(Serialize, Deserialize)]
pub struct SessionData {
    pub principal: Principal,
    /// Read only as the session is first stored.
    pub device: String,
}

impl SessionData {
    pub const KEY: &str = "data";
}

/// The session of a request, through which its browser signs in and out.
pub struct AuthSession {
    pub visitor: Visitor,
    session: Session,
    device: String,
    /// Only a page's request has one. The API's has no drafts to clear.
    response: Option<ResponseOptions>,
}

impl AuthSession {
    pub fn of(request: &Parts) -> Result<Self, AppError> {
        let (Some(session), Some(&ClientAddress(address))) =
            (request.extensions.get::<Session>(), request.extensions.get())
        else {
            return Err(refusal!(Internal, "internal"));
        };
        let locale = request.extensions.get().copied().unwrap_or_default();
        let agent = request.headers.get(USER_AGENT).and_then(|agent| agent.to_str().ok());
        Ok(Self {
            visitor: Visitor { address, locale, viewer: request.extensions.get().cloned() },
            session: session.clone(),
            device: device(agent.unwrap_or_default()),
            response: None,
        })
    }

    /// For the request that this page or server function is answering.
    pub fn current() -> Result<Self, AppError> {
        let auth = with_context(Self::of).unwrap_or_else(|| Err(refusal!(Internal, "internal")))?;
        Ok(Self { response: use_context(), ..auth })
    }

    /// Starts a session under a new id, in place of any that the browser had.
    pub async fn sign_in(self, principal: Principal) -> Result<Viewer, AppError> {
        let viewer = principal.viewer.clone();
        if self.session.id().is_some() {
            self.session.cycle_id().await.map_err(unavailable)?;
        }
        self.session
            .insert(SessionData::KEY, SessionData { principal, device: self.device })
            .await
            .map_err(unavailable)?;
        self.session.save().await.map_err(unavailable)?;
        Ok(viewer)
    }

    pub async fn sign_out(self) -> Result<(), AppError> {
        if let (Some(me), Some(response)) = (&self.visitor.viewer, &self.response) {
            forget_drafts_of(me.id, response);
        }
        self.session.flush().await.map_err(unavailable)
    }
}

/// Whoever is asking. A visitor becomes a guest, and so can play with no account.
pub async fn ensure_guest() -> Result<Viewer, AppError> {
    if let Some(viewer) = viewer() {
        return Ok(viewer);
    }
    let auth = AuthSession::current()?;
    let principal = service().accounts().admit_guest(&auth.visitor).await?;
    auth.sign_in(principal).await
}

/// The session of whoever is asking.
pub fn principal() -> Result<Principal, AppError> {
    extension().ok_or_else(|| refusal!(SignedOut, "signed-out"))
}

fn unavailable(_: session::Error) -> AppError {
    refusal!(Unavailable, "unavailable")
}

/// Enough of a `User-Agent` to know one's own devices by, such as "Firefox, Android". Nothing else of it is kept.
fn device(agent: &str) -> String {
    // Each claims to be those after it as well.
    const BROWSERS: &[(&str, &str)] = &[
        ("Edg", "Edge"),
        ("OPR/", "Opera"),
        ("YaBrowser/", "Yandex"),
        ("Firefox/", "Firefox"),
        ("FxiOS/", "Firefox"),
        ("CriOS/", "Chrome"),
        ("Chrome/", "Chrome"),
        ("Safari/", "Safari"),
    ];
    const SYSTEMS: &[(&str, &str)] = &[
        ("iPhone", "iPhone"),
        ("iPad", "iPad"),
        ("Android", "Android"),
        ("Windows", "Windows"),
        ("Mac OS", "macOS"),
        ("CrOS", "ChromeOS"),
        ("Linux", "Linux"),
    ];
    let found = [BROWSERS, SYSTEMS].map(|known| known.iter().find(|(mark, _)| agent.contains(mark)));
    Vec::from_iter(found.into_iter().flatten().map(|&(_, name)| name)).join(", ")
}
