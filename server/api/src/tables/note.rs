//! A player's private note on a table.

use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use protocol::tables::{Note, TableId};
use serde::{Deserialize, Serialize};
use service::Service;
use utoipa::{IntoParams, ToSchema};

use super::chat::own_table;
use crate::{
    extract::{Body, Path, Query, SignedIn},
    refusal::Refusal,
};

#[derive(Deserialize, Serialize, ToSchema)]
pub struct NoteBody {
    text: String,
    /// The revision that the text was read from.
    #[serde(skip_serializing_if = "Option::is_none")]
    revision: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct NoteQuery {
    /// Adds `revision`.
    detail: Option<bool>,
}

/// Read your private note on a table
#[utoipa::path(get, path = "/api/v1/tables/{id}/note", tag = "chat", params(("id" = String, Path), NoteQuery),
    responses((status = 200, description = "The note", body = NoteBody)))]
pub async fn note(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Query(query): Query<NoteQuery>,
) -> Result<Json<NoteBody>, Refusal> {
    let Note { text, revision } = own_table(&service, id, &me).await?.note_with_revision().await?;
    Ok(Json(NoteBody { text, revision: (query.detail == Some(true)).then_some(revision) }))
}

/// Replace your private note on a table
///
/// With `revision`, a note that has changed since is left alone, and the answer is 409 `note-changed`.
#[utoipa::path(put, path = "/api/v1/tables/{id}/note", tag = "chat", params(("id" = String, Path)),
    request_body = NoteBody, responses(
        (status = 204, description = "Saved"),
        (status = 200, description = "Saved, if `revision` was given: the note with its new revision", body = Note)))]
pub async fn save_note(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
    Body(note): Body<NoteBody>,
) -> Result<Response, Refusal> {
    let saved = service.notes().revise_note(id, &me, &note.text, note.revision).await?;
    Ok(match note.revision {
        Some(_) => Json(saved).into_response(),
        None => StatusCode::NO_CONTENT.into_response(),
    })
}
