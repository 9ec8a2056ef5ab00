//! The JSON API, for scripts, bots and load tests. Its OpenAPI document is generated from these routes.

#![recursion_limit = "256"]

mod account;
mod admin;
pub mod charts;
mod daily;
mod document;
pub mod extract;
mod history;
pub mod language;
mod lessons;
mod no_body;
mod notifications;
mod people;
mod puzzles;
pub mod refusal;
mod reports;
mod review;
mod rooms;
mod session;
mod stories;
mod tables;
mod tournaments;
mod webhooks;

use axum::{
    Json, Router, middleware,
    routing::{any, get},
};
use document::Document;
use protocol::refusal;
use service::Service;
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;

use crate::refusal::Refusal;

pub fn router() -> Router<Service> {
    let routes = OpenApiRouter::with_openapi(Document::openapi())
        .merge(tables::routes())
        .merge(session::routes())
        .merge(account::routes())
        .merge(notifications::routes())
        .merge(webhooks::routes())
        .merge(people::routes())
        .merge(history::routes())
        .merge(daily::routes())
        .merge(puzzles::routes())
        .merge(charts::routes())
        .merge(stories::routes())
        .merge(rooms::routes())
        .merge(tournaments::routes())
        .merge(lessons::routes())
        .merge(reports::routes())
        .merge(admin::routes())
        .merge(review::routes());
    let (router, mut document) = routes.split_for_parts();
    document::complete(&mut document);
    router
        .route_layer(middleware::from_fn_with_state(no_body::operations(&document), no_body::enforce))
        .route("/api/v1/openapi.json", get(async move || Json(document)))
        .route("/api/{*unknown}", any(async || Refusal(refusal!(NotFound, "not-found"))))
}
