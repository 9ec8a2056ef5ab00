//! The premises and characters that a member keeps.

use axum::{Json, extract::State, http::StatusCode};
use protocol::sympathia::{Keepsake, NotebookEntry};
use service::Service;

use crate::{
    extract::{Body, Path, SignedIn},
    refusal::Refusal,
};

/// List your premises and characters
#[utoipa::path(get, path = "/api/v1/notebook", tag = "stories",
    responses((status = 200, description = "The oldest first", body = Vec<NotebookEntry>)))]
pub async fn list_notebook(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<Vec<NotebookEntry>>, Refusal> {
    Ok(Json(service.notebook().list(&me).await?))
}

/// Keep a premise or a character
#[utoipa::path(post, path = "/api/v1/notebook", tag = "stories", request_body = Keepsake,
    responses((status = 201, description = "Its entry, which may have been there already", body = NotebookEntry)))]
pub async fn keep_entry(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Body(kept): Body<Keepsake>,
) -> Result<(StatusCode, Json<NotebookEntry>), Refusal> {
    Ok((StatusCode::CREATED, Json(service.notebook().keep(&me, kept).await?)))
}

/// Replace an entry of your notebook
#[utoipa::path(put, path = "/api/v1/notebook/{id}", tag = "stories", params(("id" = i64, Path)), request_body = Keepsake,
    responses((status = 200, body = NotebookEntry)))]
pub async fn replace_entry(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<i64>,
    Body(kept): Body<Keepsake>,
) -> Result<Json<NotebookEntry>, Refusal> {
    Ok(Json(service.notebook().replace(&me, id, kept).await?))
}

/// Delete an entry of your notebook
#[utoipa::path(delete, path = "/api/v1/notebook/{id}", tag = "stories", params(("id" = i64, Path)), responses((status = 204)))]
pub async fn delete_entry(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<i64>,
) -> Result<StatusCode, Refusal> {
    service.notebook().delete(&me, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
