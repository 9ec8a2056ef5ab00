//! The router, and what every request passes through.

mod assets;
mod body_limit;
mod calendar;
mod card_art;
mod client_address;
mod game_picture;
mod headers;
mod idempotency;
mod import;
mod language;
mod live;
pub mod metrics;
mod origin;
mod pages;
mod session;
mod test_clock;
mod unsubscribe;

use std::sync::Arc;

use api::refusal::Refusal;
pub use assets::{Asset, Assets, Embedded};
use axum::{
    Router,
    extract::{DefaultBodyLimit, State},
    middleware::{from_fn, from_fn_with_state},
    response::IntoResponse,
    routing::{get, post},
};
use protocol::refusal;
use service::Service;
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;

use crate::settings::Settings;

pub fn router(service: Service, settings: &Settings, assets: Assets) -> Router {
    app::set_asset_folder(assets.folder);
    // Fails only if Leptos already has its executor.
    let _ = any_spawner::Executor::init_tokio();
    let pages = Router::new()
        .route("/action/{name}", post(pages::call))
        .route("/import", get(pages::serve).post(import::upload))
        .route("/chart.svg", post(api::charts::file::download))
        .fallback(pages::serve);
    let carry_over =
        service.config().is_behind_https().then(|| from_fn_with_state(service.clone(), session::carry_over));
    let proxies = Arc::<[_]>::from(&*settings.trusted_proxies);
    // Outermost first.
    let guards = ServiceBuilder::new()
        .layer(from_fn(metrics::observe))
        .layer(CatchPanicLayer::custom(|_| Refusal(refusal!(Internal, "internal")).into_response()))
        .map_response(headers::harden)
        .layer(from_fn_with_state(service.clone(), pages::show_refusals))
        .layer(from_fn_with_state(service.clone(), origin::refuse_foreign))
        .layer(from_fn(body_limit::enforce))
        .layer(DefaultBodyLimit::disable())
        .map_request(move |request| client_address::attach(request, &proxies))
        .option_layer(carry_over)
        .layer(from_fn_with_state(service.clone(), idempotency::act_once))
        .map_response(session::spare_newer_cookie)
        .layer(session::cookies(service.clone()))
        .layer(from_fn_with_state(service.clone(), session::attach))
        .layer(from_fn(language::attach));
    let for_tests = match settings.test_clock {
        true => Router::new().route("/test/clock", post(test_clock::skip)),
        false => Router::new(),
    };
    Router::new()
        .merge(api::router())
        .route(protocol::live::SOCKET_PATH, get(live::connect))
        .route("/calendar/{key}/deadlines.ics", get(calendar::feed))
        .merge(for_tests)
        .merge(pages.layer(pages::compression()))
        .layer(guards)
        .merge(assets::router(assets))
        .merge(unsubscribe::router())
        .merge(card_art::router().layer(pages::compression()))
        .merge(game_picture::router())
        .route("/healthz", get(health))
        .with_state(service)
}

async fn health(State(service): State<Service>) -> Result<&'static str, Refusal> {
    service.check_health().await?;
    if !service.scheduler().can_be_written() {
        return Err(refusal!(Unavailable, "unavailable").into());
    }
    Ok("ok\n")
}
