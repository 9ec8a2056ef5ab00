//! Giving a lesson. Pupils come in as to any room.

use axum::{Extension, Json, extract::State, http::StatusCode};
use i18n::Locale;
use protocol::{lessons::Class, rooms::RoomId};
use serde::Deserialize;
use service::Service;
use utoipa::ToSchema;

use crate::{
    extract::{Body, Path, SignedIn},
    refusal::Refusal,
};

#[derive(Deserialize, ToSchema)]
pub struct ClassRequest {
    /// A lesson's id.
    lesson: String,
}

#[derive(Deserialize, ToSchema)]
pub struct AdvanceRequest {
    /// The step that you have seen.
    step: u32,
}

#[derive(Deserialize, ToSchema)]
pub struct ClassAnswer {
    /// Its number.
    question: u32,
    /// One of its `choices`, or a number in digits.
    answer: String,
}

/// Open a class for a lesson
#[utoipa::path(post, path = "/api/v1/classes", tag = "lessons", request_body = ClassRequest,
    responses((status = 201, description = "The class, with its invitation", body = Class)))]
pub async fn begin_class(
    State(service): State<Service>,
    Extension(locale): Extension<Locale>,
    SignedIn(me): SignedIn,
    Body(ClassRequest { lesson }): Body<ClassRequest>,
) -> Result<(StatusCode, Json<Class>), Refusal> {
    Ok((StatusCode::CREATED, Json(service.classes().begin(&me, &lesson, locale).await?)))
}

/// Get a class that you teach or attend
#[utoipa::path(get, path = "/api/v1/classes/{id}", tag = "lessons", params(("id" = String, Path)),
    responses((status = 200, body = Class)))]
pub async fn show_class(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<RoomId>,
) -> Result<Json<Class>, Refusal> {
    Ok(Json(service.classes().get(id, &me).await?))
}

/// As the teacher, ask the next question, reveal it, or after the last end the class
#[utoipa::path(post, path = "/api/v1/classes/{id}/advance", tag = "lessons", params(("id" = String, Path)),
    request_body = AdvanceRequest, responses((status = 200, body = Class)))]
pub async fn advance_class(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<RoomId>,
    Body(AdvanceRequest { step }): Body<AdvanceRequest>,
) -> Result<Json<Class>, Refusal> {
    Ok(Json(service.classes().advance(id, &me, step).await?))
}

/// As the teacher, end the class now
#[utoipa::path(post, path = "/api/v1/classes/{id}/finish", tag = "lessons", params(("id" = String, Path)),
    responses((status = 200, description = "The class, with its report", body = Class)))]
pub async fn finish_class(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<RoomId>,
) -> Result<Json<Class>, Refusal> {
    Ok(Json(service.classes().finish(id, &me).await?))
}

/// Answer the open question, or change your answer
#[utoipa::path(post, path = "/api/v1/classes/{id}/answer", tag = "lessons", params(("id" = String, Path)),
    request_body = ClassAnswer, responses((status = 200, body = Class)))]
pub async fn answer_question(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<RoomId>,
    Body(ClassAnswer { question, answer }): Body<ClassAnswer>,
) -> Result<Json<Class>, Refusal> {
    Ok(Json(service.classes().answer(id, &me, question, &answer).await?))
}
