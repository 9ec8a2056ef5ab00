//! Webhooks, and the calendar feed.

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode},
};
use protocol::{
    routes,
    tables::TableId,
    webhooks::{Delivery, Webhook, WebhookFormat},
};
use serde::{Deserialize, Serialize};
use service::{NewWebhook, Service};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{Body, Path, SignedIn};
use crate::refusal::Refusal;

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(list_webhooks, create_webhook))
        .routes(routes!(delete_webhook))
        .routes(routes!(test_webhook))
        .routes(routes!(calendar, renew_calendar, stop_calendar))
}

#[derive(Deserialize, ToSchema)]
struct WebhookRequest {
    /// A public HTTPS address.
    url: String,
    format: WebhookFormat,
    /// A table that you host. Without one, the hook carries your own news.
    #[schema(value_type = Option<String>)]
    table: Option<TableId>,
}

#[derive(Serialize, ToSchema)]
struct CreatedWebhook {
    #[serde(flatten)]
    webhook: Webhook,
    /// For `json`: what signs its messages. It is never shown again.
    secret: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct CalendarFeed {
    /// At the site's root. Null while there is no feed.
    path: Option<String>,
}

fn feed(key: Option<String>) -> Json<CalendarFeed> {
    Json(CalendarFeed { path: key.as_deref().map(routes::calendar_feed) })
}

/// List your webhooks, with their last deliveries
#[utoipa::path(get, path = "/api/v1/webhooks", tag = "notifications",
    responses((status = 200, body = Vec<Webhook>)))]
async fn list_webhooks(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<Vec<Webhook>>, Refusal> {
    Ok(Json(service.webhooks().list(&me).await?))
}

/// Add a webhook
#[utoipa::path(post, path = "/api/v1/webhooks", tag = "notifications",
    request_body = WebhookRequest,
    responses((status = 201, body = CreatedWebhook)))]
async fn create_webhook(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    headers: HeaderMap,
    Body(WebhookRequest { url, format, table }): Body<WebhookRequest>,
) -> Result<(StatusCode, Json<CreatedWebhook>), Refusal> {
    let site = app::site_origin(&service, &headers);
    let (webhook, secret) =
        service.webhooks().create(&me, NewWebhook { url: &url, format, table, site: &site }).await?;
    Ok((StatusCode::CREATED, Json(CreatedWebhook { webhook, secret })))
}

/// Delete a webhook
#[utoipa::path(delete, path = "/api/v1/webhooks/{id}", tag = "notifications", params(("id" = i64, Path)),
    responses((status = 204)))]
async fn delete_webhook(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<i64>,
) -> Result<StatusCode, Refusal> {
    service.webhooks().delete(&me, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Post a test to a webhook
///
/// One that succeeds switches the hook on again.
#[utoipa::path(post, path = "/api/v1/webhooks/{id}/test", tag = "notifications", params(("id" = i64, Path)),
    responses((status = 200, description = "How it went, well or not", body = Delivery)))]
async fn test_webhook(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<i64>,
) -> Result<Json<Delivery>, Refusal> {
    Ok(Json(service.webhooks().test(&me, id).await?))
}

/// Get the address of the feed of your deadlines
#[utoipa::path(get, path = "/api/v1/calendar", tag = "notifications",
    responses((status = 200, body = CalendarFeed)))]
async fn calendar(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<CalendarFeed>, Refusal> {
    Ok(feed(service.calendar().key(&me).await?))
}

/// Start that feed, or move it to a new address
#[utoipa::path(post, path = "/api/v1/calendar", tag = "notifications",
    responses((status = 200, body = CalendarFeed)))]
async fn renew_calendar(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<CalendarFeed>, Refusal> {
    Ok(feed(Some(service.calendar().new_key(&me).await?)))
}

/// Stop that feed
#[utoipa::path(delete, path = "/api/v1/calendar", tag = "notifications",
    responses((status = 204)))]
async fn stop_calendar(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<StatusCode, Refusal> {
    service.calendar().stop(&me).await?;
    Ok(StatusCode::NO_CONTENT)
}
