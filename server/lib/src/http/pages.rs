//! Hands pages, posted forms and server functions to Leptos.

use std::{
    future::poll_fn,
    sync::{Arc, LazyLock, OnceLock},
};

use api::refusal::{Refusal, status_of};
use app::{ACTION_FIELD, DRAFT_FIELD, SHOW_RESULT_FIELD, Submission};
use axum::{
    Extension, Json,
    body::{Body, Bytes},
    extract::{Request, State},
    http::{HeaderValue, Method, StatusCode, header, request::Parts},
    middleware::Next,
    response::{IntoResponse, Response},
};
use leptos::{config::LeptosOptions, reactive::owner::Owner};
use protocol::{AppError, refusal};
use service::Service;
use tower_http::{CompressionLevel, compression::CompressionLayer};

use super::{body_limit::read, language};

static OPTIONS: LazyLock<LeptosOptions> = LazyLock::new(|| {
    LeptosOptions::builder().output_name("astralida").site_pkg_dir(app::asset_folder()).build()
});

/// What a server function returned, as JSON. A request that comes with it has been decided, and calls nothing.
#[derive(Clone)]
pub struct Outcome(pub Result<Bytes, AppError>);

/// The next level saves a kilobyte, and clears a window of four megabytes for each page.
pub fn compression() -> CompressionLayer {
    CompressionLayer::new().quality(CompressionLevel::Precise(1))
}

pub async fn serve(State(service): State<Service>, request: Request) -> Result<Response, Refusal> {
    let (parts, body) = request.into_parts();
    match parts.method {
        Method::GET | Method::HEAD => Ok(render(service, parts).await),
        Method::POST => submit(service, parts, read(body).await?).await,
        _ => Err(refusal!(NotFound, "not-found").into()),
    }
}

/// Shows a browser that asked for a page what a guard has refused, in place of the JSON.
pub async fn show_refusals(State(service): State<Service>, request: Request, next: Next) -> Response {
    let accepted = request.headers().get(header::ACCEPT);
    let wants_page = accepted.is_some_and(|accepted| accepted.as_bytes().starts_with(b"text/html"));
    if !wants_page || request.uri().path().starts_with("/api/") {
        return next.run(request).await;
    }
    let (mut parts, body) = request.into_parts();
    let mut response = next.run(Request::from_parts(parts.clone(), body)).await;
    let Some(error) = response.extensions_mut().remove::<AppError>() else { return response };
    parts.extensions.insert(language::of_device(&parts.headers).unwrap_or_default());
    parts.extensions.insert(error);
    render(service, parts).await
}

/// A server function called by an island.
pub async fn call(State(service): State<Service>, request: Request) -> Response {
    run(service, request).await.unwrap_or_else(|error| (status_of(&error), Json(error)).into_response())
}

pub async fn render(service: Service, parts: Parts) -> Response {
    let owner = Arc::new(OnceLock::<Owner>::new());
    let root = Arc::clone(&owner);
    let context = move || {
        root.get_or_init(|| Owner::current().unwrap_or_default());
        app::provide_request(service.clone());
    };
    let page = leptos_axum::render_app_async_with_context(context, || app::document(OPTIONS.clone()));
    let mut page = page(Request::from_parts(parts, Body::empty()));
    // Leptos keeps the context's owner in the thread. What a page renders after waiting for the database would
    // otherwise read the context, and write to the head, of whichever request last began on that thread.
    poll_fn(move |task| match owner.get() {
        Some(owner) => owner.with(|| page.as_mut().poll(task)),
        None => page.as_mut().poll(task),
    })
    .await
}

/// A form posted to its own page: calls the server function that it names, then redirects or shows the outcome.
async fn submit(service: Service, mut page: Parts, body: Bytes) -> Result<Response, Refusal> {
    let fields: Vec<(String, String)> = form_urlencoded::parse(&body).into_owned().collect();
    let field = |wanted| fields.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.clone());
    let action = field(ACTION_FIELD).unwrap_or_default();
    let mut call = page.clone();
    call.uri = action.parse().map_err(|_| refusal!(NotFound, "not-found"))?;

    let (mut answer, outcome) = match run(service.clone(), Request::from_parts(call, body.into())).await {
        Ok(response) => {
            let (answer, json) = response.into_parts();
            (answer.headers, Ok(read(json).await?))
        }
        Err(error) => (Default::default(), Err(error)),
    };
    if let (Ok(_), Some(draft)) = (&outcome, field(DRAFT_FIELD)) {
        answer.extend(app::cookie_for_accepted(&draft).map(|cookie| (header::SET_COOKIE, cookie)));
    }
    let target = answer.remove(header::LOCATION);
    let mut response = if outcome.is_ok() && (target.is_some() || field(SHOW_RESULT_FIELD).is_none()) {
        (StatusCode::SEE_OTHER, [(header::LOCATION, target.unwrap_or_else(|| own_address(&page)))])
            .into_response()
    } else {
        let status = outcome.as_ref().map_or_else(status_of, |_| StatusCode::OK);
        let submission = Submission { action, fields, outcome: outcome.clone().map(Vec::from) };
        page.extensions.insert(Arc::new(submission));
        (status, Extension(Outcome(outcome)), render(service, page).await).into_response()
    };
    for cookie in answer.get_all(header::SET_COOKIE) {
        response.headers_mut().append(header::SET_COOKIE, cookie.clone());
    }
    Ok(response)
}

async fn run(service: Service, mut request: Request) -> Result<Response, AppError> {
    if let Some(Outcome(outcome)) = request.extensions_mut().remove() {
        return outcome.map(IntoResponse::into_response);
    }
    let mut functions = leptos::server_fn::axum::server_fn_paths();
    if !functions.any(|(path, _)| path == request.uri().path()) {
        return Err(refusal!(NotFound, "not-found"));
    }
    // A caller that accepts HTML would be sent back to its Referer, with any error in the address.
    request.headers_mut().remove(header::ACCEPT);
    let context = move || app::provide_request(service.clone());
    let response = leptos_axum::handle_server_fns_with_context(context, request).await.into_response();
    if response.status().is_success() {
        return Ok(response);
    }
    let error = serde_json::from_slice(&read(response.into_body()).await?);
    Err(error.unwrap_or_else(|_| refusal!(Internal, "internal")))
}

/// With its leading slashes as one, since `//host` would name another site.
fn own_address(page: &Parts) -> HeaderValue {
    let address =
        page.uri.path_and_query().map_or("", |address| address.as_str().trim_start_matches(['/', '\\']));
    HeaderValue::try_from(format!("/{address}")).unwrap_or(HeaderValue::from_static("/"))
}
