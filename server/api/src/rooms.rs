//! The way into a tournament, a class or a table.

use app::AuthSession;
use axum::{
    Json,
    extract::State,
    http::{StatusCode, request::Parts},
};
use protocol::rooms::{Entrance, JoinCode, RoomId, RoomKeys, RoomSummary};
use serde::Deserialize;
use service::Service;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{Body, Path, SignedIn};
use crate::refusal::Refusal;

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(own_rooms))
        .routes(routes!(room_keys, delete_room))
        .routes(routes!(look_up_code))
        .routes(routes!(enter_room))
        .routes(routes!(remove_member))
        .routes(routes!(hand_over))
}

#[derive(Deserialize, ToSchema)]
struct CodeRequest {
    code: String,
}

#[derive(Deserialize, ToSchema)]
struct EntryRequest {
    invite: Option<String>,
    /// What a guest is to be called. A visitor must give one.
    nickname: Option<String>,
}

/// List the tournaments and classes that you host or have entered
#[utoipa::path(get, path = "/api/v1/rooms", tag = "rooms",
    responses((status = 200, description = "The latest hundred, the unfinished first", body = Vec<RoomSummary>)))]
async fn own_rooms(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<Vec<RoomSummary>>, Refusal> {
    Ok(Json(service.rooms().own(&me).await?))
}

/// Get the code and the big screen of your tournament, class or table
#[utoipa::path(get, path = "/api/v1/rooms/{id}", tag = "rooms", params(("id" = String, Path)),
    responses((status = 200, description = "A code that has expired is replaced", body = RoomKeys)))]
async fn room_keys(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<RoomId>,
) -> Result<Json<RoomKeys>, Refusal> {
    Ok(Json(service.rooms().keys(id, &me).await?))
}

/// As its host, delete a class, or a tournament that is not being played
#[utoipa::path(delete, path = "/api/v1/rooms/{id}", tag = "rooms", params(("id" = String, Path)), responses((status = 204)))]
async fn delete_room(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<RoomId>,
) -> Result<StatusCode, Refusal> {
    service.rooms().delete(id, &me).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Find where a short code leads
#[utoipa::path(post, path = "/api/v1/codes", tag = "rooms", request_body = CodeRequest,
    responses((status = 200, description = "The room, with its invitation", body = Entrance)))]
async fn look_up_code(
    State(service): State<Service>,
    request: Parts,
    Body(CodeRequest { code }): Body<CodeRequest>,
) -> Result<Json<Entrance>, Refusal> {
    let visitor = AuthSession::of(&request)?.visitor;
    Ok(Json(service.rooms().look_up(&code, visitor.viewer.as_ref(), visitor.address).await?))
}

/// Take a place. A visitor is signed in as a new guest
#[utoipa::path(post, path = "/api/v1/rooms/{id}/enter", tag = "rooms", params(("id" = String, Path)),
    request_body = EntryRequest, responses((status = 200, description = "The room", body = Entrance)))]
async fn enter_room(
    State(service): State<Service>,
    Path(id): Path<RoomId>,
    request: Parts,
    Body(entry): Body<EntryRequest>,
) -> Result<Json<Entrance>, Refusal> {
    let (auth, invite, nickname) =
        (AuthSession::of(&request)?, entry.invite.as_deref(), entry.nickname.as_deref());
    let me = match auth.visitor.viewer.clone() {
        Some(me) => me,
        None => {
            service.rooms().check_visitor(id, invite, nickname.unwrap_or_default()).await?;
            let guest = service.accounts().admit_guest(&auth.visitor).await?;
            auth.sign_in(guest).await?
        }
    };
    Ok(Json(service.rooms().enter(id, &me, invite, nickname).await?))
}

/// As the host, remove a player or a pupil
#[utoipa::path(delete, path = "/api/v1/rooms/{id}/members/{number}", tag = "rooms",
    params(("id" = String, Path), ("number" = u32, Path)), responses((status = 204)))]
async fn remove_member(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path((id, number)): Path<(RoomId, u32)>,
) -> Result<StatusCode, Refusal> {
    service.rooms().remove(id, &me, Some(number)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// As the host, get a code that hands somebody's place to a new device
#[utoipa::path(post, path = "/api/v1/rooms/{id}/members/{number}/handover", tag = "rooms",
    params(("id" = String, Path), ("number" = u32, Path)),
    responses((status = 200, description = "It works once, within ten minutes", body = JoinCode)))]
async fn hand_over(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path((id, number)): Path<(RoomId, u32)>,
) -> Result<Json<JoinCode>, Refusal> {
    Ok(Json(service.rooms().hand_over(id, &me, number).await?))
}
