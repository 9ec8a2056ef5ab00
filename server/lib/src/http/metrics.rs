//! Counts and logs requests by route, never by address, since an address may hold an invitation or a token.

use std::{sync::LazyLock, time::Instant};

use axum::{
    Router,
    extract::{MatchedPath, Request, State},
    http::{Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
    routing::get,
};
use prometheus_client::{
    encoding::{EncodeLabelSet, text::encode},
    metrics::{
        family::Family,
        gauge::ConstGauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use service::Service;

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Labels {
    method: &'static str,
    route: String,
    status: u16,
}

static DURATIONS: LazyLock<Family<Labels, Histogram>> =
    LazyLock::new(|| Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.001, 2.0, 13))));

pub async fn observe(request: Request, next: Next) -> Response {
    let route = request.extensions().get::<MatchedPath>().map_or("page", MatchedPath::as_str).to_owned();
    let method = match *request.method() {
        Method::GET | Method::HEAD => "GET",
        Method::POST => "POST",
        Method::PUT => "PUT",
        Method::DELETE => "DELETE",
        _ => "other",
    };
    let began = Instant::now();
    let response = next.run(request).await;
    let (status, seconds) = (response.status().as_u16(), began.elapsed().as_secs_f64());
    if response.status().is_server_error() {
        tracing::warn!(method, route, status, seconds, "request failed");
    } else {
        tracing::debug!(method, route, status, seconds, "request");
    }
    DURATIONS.get_or_create(&Labels { method, route, status }).observe(seconds);
    response
}

/// For a listener of its own, so that the figures are not public.
pub fn router(service: Service) -> Router {
    Router::new().route("/metrics", get(report)).with_state(service)
}

async fn report(State(service): State<Service>) -> Result<impl IntoResponse, StatusCode> {
    let database_up = i64::from(service.check_health().await.is_ok());
    let live_connections = service.live().connections() as i64;
    let mut registry = Registry::with_prefix("astralida");
    registry.register("request_duration_seconds", "Time until an answer's headers", DURATIONS.clone());
    registry.register(
        "live_connections",
        "Open sockets and event streams",
        ConstGauge::new(live_connections),
    );
    registry.register("database_up", "Whether the database answers", ConstGauge::new(database_up));
    let writable = ConstGauge::new(i64::from(service.scheduler().can_be_written()));
    registry.register("database_writable", "Whether the database takes writes", writable);

    let mut text = String::new();
    encode(&mut text, &registry).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}
