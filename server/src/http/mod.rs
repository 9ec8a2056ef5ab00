//! The router, and what every request passes through.

mod assets;
mod body_limit;
mod calendar;
mod card_art;
pub mod chart_file;
mod client_address;
mod game_picture;
mod headers;
mod idempotency;
mod import;
pub mod language;
mod live;
pub mod metrics;
mod origin;
mod pages;
pub mod refusal;
mod session;
mod test_clock;
mod unsubscribe;

use std::sync::Arc;

use axum::{
    Router,
    extract::{DefaultBodyLimit, State},
    middleware::{from_fn, from_fn_with_state, map_response},
    response::IntoResponse,
    routing::{get, post},
};
use protocol::refusal;
use refusal::Refusal;
use service::Service;
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;

use crate::{api, settings::Settings};

pub fn router(service: Service, settings: &Settings) -> Router {
    app::set_asset_folder(assets::FOLDER);
    // Fails only if Leptos already has its executor.
    let _ = any_spawner::Executor::init_tokio();
    let pages = Router::new()
        .route("/action/{name}", post(pages::call))
        .route("/import", get(pages::serve).post(import::upload))
        .route("/chart.svg", post(chart_file::download))
        .fallback(pages::serve);
    let carry_over =
        service.config().is_behind_https().then(|| from_fn_with_state(service.clone(), session::carry_over));
    // Outermost first.
    let guards = ServiceBuilder::new()
        .layer(from_fn(metrics::observe))
        .layer(CatchPanicLayer::custom(|_| Refusal(refusal!(Internal, "internal")).into_response()))
        .layer(map_response(headers::harden))
        .layer(from_fn_with_state(service.clone(), pages::show_refusals))
        .layer(from_fn_with_state(service.clone(), origin::refuse_foreign))
        .layer(from_fn(body_limit::enforce))
        .layer(DefaultBodyLimit::disable())
        .layer(from_fn_with_state(Arc::from(&*settings.trusted_proxies), client_address::attach))
        .option_layer(carry_over)
        .layer(from_fn_with_state(service.clone(), idempotency::act_once))
        .layer(map_response(session::spare_newer_cookie))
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
        .merge(assets::router())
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
