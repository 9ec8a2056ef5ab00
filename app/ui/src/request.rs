//! What pages and server functions know about the request that they are answering.

use std::net::IpAddr;

use axum::http::{
    HeaderMap, Uri,
    header::{COOKIE, HOST, REFERER},
    request::Parts,
};
use i18n::Locale;
use leptos::prelude::*;
use protocol::{AppError, Viewer, refusal};
use service::{Service, SignUpPolicy};
use tower_sessions::cookie::Cookie;

/// Where a request came from, after trusted proxies.
#[derive(Clone, Copy, Debug)]
pub struct ClientAddress(pub IpAddr);

/// Provides the context that every page and server function expects.
pub fn provide_request(service: Service) {
    provide_context(service);
    provide_context(extension::<Locale>().unwrap_or_default());
}

pub fn service() -> Service {
    expect_context()
}

/// Something that the server's middleware has attached to the request.
pub fn extension<T: Clone + Send + Sync + 'static>() -> Option<T> {
    with_context(|request: &Parts| request.extensions.get().cloned()).flatten()
}

/// The account or guest who is asking, if any.
pub fn viewer() -> Option<Viewer> {
    extension()
}

/// The account or guest who is asking. A page that fails with this error sends the visitor to sign in.
pub fn signed_in() -> Result<Viewer, AppError> {
    viewer().ok_or_else(|| refusal!(SignedOut, "signed-out"))
}

/// Whether the viewer can sit down at a table as they are: signed in, or as a guest where the site takes guests.
pub fn may_play() -> bool {
    viewer().is_some() || service().config().sign_up == SignUpPolicy::Open
}

/// The path and query of the page that is being rendered.
pub fn address() -> String {
    with_context(|request: &Parts| request.uri.path_and_query().map(ToString::to_string))
        .flatten()
        .unwrap_or_default()
}

/// Whether the page has asked for itself again, to keep up with a change. Nobody need be looking at it.
pub fn is_renewal() -> bool {
    let from_itself = |request: &Parts| {
        let referrer: Uri = request.headers.get(REFERER)?.to_str().ok()?.parse().ok()?;
        Some(referrer.path() == request.uri.path())
    };
    with_context(from_itself).flatten().unwrap_or(false)
}

/// A parameter of the route, such as `id` in `/tables/:id`. One that does not parse is a page that does not exist.
pub fn path_parameter<T: std::str::FromStr>(name: &str) -> Result<T, AppError> {
    let value = leptos_router::hooks::use_params_map().read_untracked().get(name);
    value.and_then(|value| value.parse().ok()).ok_or_else(|| refusal!(NotFound, "not-found"))
}

/// A parameter of the page's query string.
pub fn query(name: &str) -> Option<String> {
    with_context(|request: &Parts| {
        let mut pairs = form_urlencoded::parse(request.uri.query()?.as_bytes());
        pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    })
    .flatten()
}

/// `path`, with the way back to this page in its `next` parameter.
pub fn with_way_back(path: &str) -> String {
    let here: String = form_urlencoded::byte_serialize(address().as_bytes()).collect();
    format!("{path}?next={here}")
}

pub fn cookie(name: &str) -> Option<String> {
    with_context(|request: &Parts| {
        let headers = request.headers.get_all(COOKIE).iter().filter_map(|header| header.to_str().ok());
        let mut cookies = headers.flat_map(Cookie::split_parse).flatten();
        cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
    })
    .flatten()
}

/// Where the site is. Without `--public-url`, that is where this request came in.
pub fn site_origin(service: &Service, headers: &HeaderMap) -> String {
    let public = service.config().public_url.as_ref().map(|url| url.origin().ascii_serialization());
    public.or_else(|| Some(format!("http://{}", headers.get(HOST)?.to_str().ok()?))).unwrap_or_default()
}

/// A link for the viewer to pass on.
pub fn link_to_share(path: &str) -> String {
    let service = service();
    with_context(|request: &Parts| site_origin(&service, &request.headers)).unwrap_or_default() + path
}

/// Sends the browser to a page of this site. Any other target leads home.
pub fn redirect(target: &str) {
    leptos_axum::redirect(if is_local(target) { target } else { "/" });
}

/// Browsers read `//host` and `/\host` as other sites, and skip tabs and line breaks while they do.
fn is_local(target: &str) -> bool {
    target.starts_with('/')
        && !target.starts_with("//")
        && target.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\')
}

#[cfg(test)]
mod tests {
    use super::is_local;

    #[test]
    fn only_paths_of_this_site_are_redirected_to() {
        assert!(is_local("/tables/abc?invite=x%20y"));
        for target in
            ["", "https://example.org", "//example.org", "/\\example.org", "/\t/example.org", "/a\r\nb"]
        {
            assert!(!is_local(target), "{target:?}");
        }
    }
}
