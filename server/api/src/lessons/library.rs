//! The site's lessons and one's own.

use axum::{Extension, Json, extract::State, http::StatusCode};
use i18n::Locale;
use protocol::lessons::{Lesson, NewQuestion};
use serde::Deserialize;
use service::Service;
use utoipa::ToSchema;

use crate::{
    extract::{Anyone, Body, Path, SignedIn},
    refusal::Refusal,
};

#[derive(Deserialize, ToSchema)]
pub struct LessonRequest {
    title: String,
    questions: Option<Vec<NewQuestion>>,
}

/// What is not given stays as it is.
#[derive(Deserialize, ToSchema)]
pub struct LessonChange {
    title: Option<String>,
    shared: Option<bool>,
}

/// What is not given stays as it is.
#[derive(Deserialize, ToSchema)]
pub struct QuestionChange {
    note: Option<String>,
    /// Its new number, from 1.
    place: Option<usize>,
}

/// List the site's lessons, and then your own
#[utoipa::path(get, path = "/api/v1/lessons", tag = "lessons", responses((status = 200, body = Vec<Lesson>)))]
pub async fn list_lessons(
    State(service): State<Service>,
    Extension(locale): Extension<Locale>,
    Anyone(viewer): Anyone,
) -> Result<Json<Vec<Lesson>>, Refusal> {
    let mut lessons = service::lessons::shipped(locale);
    if let Some(me) = viewer {
        lessons.extend(service.lessons().own(&me).await?);
    }
    Ok(Json(lessons))
}

/// Make a lesson
#[utoipa::path(post, path = "/api/v1/lessons", tag = "lessons", request_body = LessonRequest,
    responses((status = 201, body = Lesson)))]
pub async fn create_lesson(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Body(LessonRequest { title, questions }): Body<LessonRequest>,
) -> Result<(StatusCode, Json<Lesson>), Refusal> {
    Ok((
        StatusCode::CREATED,
        Json(service.lessons().create(&me, &title, questions.unwrap_or_default()).await?),
    ))
}

/// Get a lesson that is yours, shared, or the site's
#[utoipa::path(get, path = "/api/v1/lessons/{id}", tag = "lessons", params(("id" = String, Path)),
    responses((status = 200, body = Lesson)))]
pub async fn show_lesson(
    State(service): State<Service>,
    Extension(locale): Extension<Locale>,
    Anyone(viewer): Anyone,
    Path(id): Path<String>,
) -> Result<Json<Lesson>, Refusal> {
    Ok(Json(service.lessons().get(&id, viewer.as_ref(), locale).await?))
}

/// Rename your lesson, or share it
#[utoipa::path(put, path = "/api/v1/lessons/{id}", tag = "lessons", params(("id" = String, Path)),
    request_body = LessonChange, responses((status = 200, body = Lesson)))]
pub async fn describe_lesson(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<String>,
    Body(LessonChange { title, shared }): Body<LessonChange>,
) -> Result<Json<Lesson>, Refusal> {
    Ok(Json(service.lessons().describe(&id, &me, title.as_deref(), shared).await?))
}

/// Delete your lesson
#[utoipa::path(delete, path = "/api/v1/lessons/{id}", tag = "lessons", params(("id" = String, Path)), responses((status = 204)))]
pub async fn delete_lesson(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<String>,
) -> Result<StatusCode, Refusal> {
    service.lessons().delete(&id, &me).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Copy a lesson to your own
#[utoipa::path(post, path = "/api/v1/lessons/{id}/copy", tag = "lessons", params(("id" = String, Path)),
    responses((status = 201, body = Lesson)))]
pub async fn copy_lesson(
    State(service): State<Service>,
    Extension(locale): Extension<Locale>,
    SignedIn(me): SignedIn,
    Path(id): Path<String>,
) -> Result<(StatusCode, Json<Lesson>), Refusal> {
    Ok((StatusCode::CREATED, Json(service.lessons().copy(&id, &me, locale).await?)))
}

/// Add a question to your lesson
#[utoipa::path(post, path = "/api/v1/lessons/{id}/questions", tag = "lessons", params(("id" = String, Path)),
    request_body = NewQuestion, responses((status = 200, body = Lesson)))]
pub async fn add_question(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<String>,
    Body(question): Body<NewQuestion>,
) -> Result<Json<Lesson>, Refusal> {
    Ok(Json(service.lessons().add_question(&id, &me, question).await?))
}

/// Change a question's note, or move it
#[utoipa::path(put, path = "/api/v1/lessons/{id}/questions/{number}", tag = "lessons",
    params(("id" = String, Path), ("number" = usize, Path)), request_body = QuestionChange,
    responses((status = 200, body = Lesson)))]
pub async fn change_question(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path((id, number)): Path<(String, usize)>,
    Body(QuestionChange { note, place }): Body<QuestionChange>,
) -> Result<Json<Lesson>, Refusal> {
    Ok(Json(service.lessons().change_question(&id, &me, number, note.as_deref(), place).await?))
}

/// Delete a question
#[utoipa::path(delete, path = "/api/v1/lessons/{id}/questions/{number}", tag = "lessons",
    params(("id" = String, Path), ("number" = usize, Path)), responses((status = 200, body = Lesson)))]
pub async fn delete_question(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path((id, number)): Path<(String, usize)>,
) -> Result<Json<Lesson>, Refusal> {
    Ok(Json(service.lessons().delete_question(&id, &me, number).await?))
}
