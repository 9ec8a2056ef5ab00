//! Chooses the reader's language: the account's, else the one picked on this device, else the browser's.

use api::{language::READER, refusal::Refusal};
use app::LANGUAGE_COOKIE;
use axum::{
    extract::Request,
    http::{HeaderMap, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use i18n::Locale;
use protocol::{AppError, Viewer};
use tower_sessions::cookie::Cookie;

pub async fn attach(mut request: Request, next: Next) -> Response {
    let of_account = request.extensions().get::<Viewer>().map(|viewer| viewer.locale);
    let locale = of_account.or_else(|| of_device(request.headers())).unwrap_or_default();
    request.extensions_mut().insert(locale);
    READER.scope(locale, next.run(request)).await
}

/// For a guard that refuses a request before its account is known.
pub fn refuse(headers: &HeaderMap, error: AppError) -> Response {
    READER.sync_scope(of_device(headers).unwrap_or_default(), || Refusal(error).into_response())
}

pub fn of_device(headers: &HeaderMap) -> Option<Locale> {
    let text = |name| headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    let mut cookies = text(header::COOKIE).flat_map(Cookie::split_parse).flatten();
    let picked = cookies.find(|cookie| cookie.name() == LANGUAGE_COOKIE);
    picked
        .and_then(|cookie| Locale::from_code(cookie.value()))
        .or_else(|| text(header::ACCEPT_LANGUAGE).find_map(Locale::negotiate))
}
