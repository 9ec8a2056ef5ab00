//! The finished stories that their authors have agreed to show.

use axum::{Json, extract::State};
use i18n::Locale;
use protocol::tables::TableId;
use serde::Deserialize;
use service::{Service, stories::ShelfFilter};
use utoipa::IntoParams;

use crate::{
    extract::{Anyone, Path, Query, SignedIn},
    refusal::Refusal,
    tables::view::{View, view, views},
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ShelfQuery {
    /// `en`, `ru` or `fr`.
    #[param(value_type = Option<String>)]
    language: Option<Locale>,
    /// The id of a ready premise, or `own`.
    premise: Option<String>,
    /// The last id of the page before.
    #[param(value_type = Option<String>)]
    after: Option<TableId>,
}

/// List the stories on the shelf
#[utoipa::path(get, path = "/api/v1/shelf", tag = "stories", params(ShelfQuery),
    responses((status = 200, description = "Twenty, the latest first", body = Vec<View>)))]
pub async fn list_shelf(
    State(service): State<Service>,
    Anyone(viewer): Anyone,
    Query(ShelfQuery { language, premise, after }): Query<ShelfQuery>,
) -> Result<Json<Vec<View>>, Refusal> {
    Ok(views(&service.stories().shelf(viewer.as_ref(), &ShelfFilter { language, premise, after }).await?))
}

/// As one of its authors, agree that anybody may read a finished story
#[utoipa::path(put, path = "/api/v1/tables/{id}/consent", tag = "stories", params(("id" = String, Path)),
    responses((status = 200, description = "It is on the shelf once all its authors have agreed", body = View)))]
pub async fn agree_to_show(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.tables().agree_to_show(id, &me, true).await?))
}

/// Take that consent back
#[utoipa::path(delete, path = "/api/v1/tables/{id}/consent", tag = "stories", params(("id" = String, Path)),
    responses((status = 200, description = "It is off the shelf", body = View)))]
pub async fn take_consent_back(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<Json<View>, Refusal> {
    Ok(view(service.tables().agree_to_show(id, &me, false).await?))
}
