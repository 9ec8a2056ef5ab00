//! Asking the operators to look at something.

use axum::{extract::State, http::StatusCode};
use protocol::{
    admin::{Place, Reported},
    refusal,
    tables::TableId,
};
use serde::Deserialize;
use service::Service;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{Body, SignedIn};
use crate::refusal::{ErrorBody, Refusal};

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new().routes(routes!(file_report))
}

#[derive(Deserialize, ToSchema)]
struct NewReport {
    place: Place,
    /// For all but a name.
    #[schema(value_type = Option<String>)]
    table: Option<TableId>,
    /// A chat message's `number`, or a passage's or character's `event`.
    number: Option<u32>,
    /// A member's name.
    name: Option<String>,
    #[serde(default)]
    reason: String,
}

/// Report a message, a story's text or a name
///
/// Reporting the same thing again replaces the reason.
#[utoipa::path(post, path = "/api/v1/reports", tag = "player", request_body = NewReport,
    responses((status = 204), (status = "4XX", body = ErrorBody)))]
async fn file_report(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Body(new): Body<NewReport>,
) -> Result<StatusCode, Refusal> {
    let reported = match (new.place, new.table, new.name) {
        (Place::Name, None, Some(name)) => Some(Reported::Name(service.accounts().find(&name).await?.id)),
        (place, Some(table), None) => place.at(table, new.number).map(Reported::Text),
        _ => None,
    };
    let reported = reported.ok_or_else(|| refusal!(Invalid, "bad-report"))?;
    service.reports().file(&me, reported, &new.reason).await?;
    Ok(StatusCode::NO_CONTENT)
}
