//! The inbox and its switches.

use axum::{Json, extract::State, http::StatusCode};
use protocol::{
    Timestamp,
    notifications::{NoticeKind, Switch},
    tables::TableId,
};
use serde::{Deserialize, Serialize};
use service::Service;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{Body, SignedIn};
use crate::refusal::{ErrorBody, Refusal};

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(inbox))
        .routes(routes!(mark_read))
        .routes(routes!(switches, set_switches))
}

#[derive(Serialize, ToSchema)]
struct Inbox {
    /// Counted up to 100.
    unread: u32,
    /// The unread first, 100 at most.
    notifications: Vec<Notification>,
}

#[derive(Serialize, ToSchema)]
struct Notification {
    /// Null for the site's own news.
    #[schema(value_type = Option<String>)]
    table: Option<TableId>,
    kind: NoticeKind,
    /// In the account's language.
    text: String,
    /// What happened, in sentences, where the text does not say it all.
    details: Vec<String>,
    unread: bool,
    at: Timestamp,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct Switches {
    /// All that are not listed are on.
    off: Vec<Switch>,
}

/// Your inbox
#[utoipa::path(get, path = "/api/v1/notifications", tag = "notifications",
    responses((status = 200, body = Inbox), (status = 401, body = ErrorBody)))]
async fn inbox(State(service): State<Service>, SignedIn(me): SignedIn) -> Result<Json<Inbox>, Refusal> {
    let notifications = service.notifications().inbox(&me).await?.into_iter().map(|news| Notification {
        table: news.table,
        kind: news.kind,
        text: news.headline(me.locale),
        details: news.explanation(me.locale),
        unread: news.unread,
        at: news.at,
    });
    let notifications = notifications.collect();
    Ok(Json(Inbox { unread: service.notifications().unread(&me).await?, notifications }))
}

/// Mark your inbox as read, but for the turns that await you
#[utoipa::path(post, path = "/api/v1/notifications/read", tag = "notifications",
    responses((status = 204), (status = 401, body = ErrorBody)))]
async fn mark_read(State(service): State<Service>, SignedIn(me): SignedIn) -> Result<StatusCode, Refusal> {
    service.notifications().mark_all_read(&me).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// What you have switched off
#[utoipa::path(get, path = "/api/v1/notifications/switches", tag = "notifications",
    responses((status = 200, body = Switches), (status = 401, body = ErrorBody)))]
async fn switches(State(service): State<Service>, SignedIn(me): SignedIn) -> Result<Json<Switches>, Refusal> {
    Ok(Json(Switches { off: service.notifications().switched_off(&me).await? }))
}

/// Choose what is switched off
#[utoipa::path(put, path = "/api/v1/notifications/switches", tag = "notifications", request_body = Switches,
    responses((status = 204), (status = "4XX", body = ErrorBody)))]
async fn set_switches(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Body(Switches { off }): Body<Switches>,
) -> Result<StatusCode, Refusal> {
    service.notifications().switch_off(&me, &off).await?;
    Ok(StatusCode::NO_CONTENT)
}
