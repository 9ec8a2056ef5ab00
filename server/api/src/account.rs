//! An account's tokens, sessions, name, preferences and data.

use axum::{
    Json,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use protocol::{Timestamp, Viewer, preferences::Preferences};
use serde::{Deserialize, Serialize};
use service::{CredentialKind, Service};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{Body, Path, SignedIn};
use crate::refusal::{ErrorBody, Refusal};

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(list_tokens, create_token))
        .routes(routes!(revoke_token))
        .routes(routes!(list_sessions))
        .routes(routes!(end_session))
        .routes(routes!(preferences, set_preferences))
        .routes(routes!(rename))
        .routes(routes!(export_account))
        .routes(routes!(delete_account))
}

#[derive(Serialize, ToSchema)]
struct Credential {
    id: i64,
    /// A token's name, or a session's browser and system.
    label: String,
    created_at: Timestamp,
    /// To within an hour.
    used_at: Timestamp,
}

#[derive(Deserialize, ToSchema)]
struct NewToken {
    label: String,
    password: String,
}

#[derive(Serialize, ToSchema)]
struct IssuedToken {
    id: i64,
    /// For `Authorization: Bearer`. It is never shown again.
    token: String,
}

#[derive(Deserialize, ToSchema)]
struct Password {
    password: String,
}

#[derive(Deserialize, ToSchema)]
struct NameRequest {
    name: String,
    password: String,
}

#[derive(Serialize, ToSchema)]
struct NewName {
    /// As it is kept.
    name: String,
}

/// Get your preferences
#[utoipa::path(get, path = "/api/v1/account/preferences", tag = "accounts",
    responses((status = 200, body = Preferences)))]
async fn preferences(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<Preferences>, Refusal> {
    Ok(Json(service.preferences(&me).await?))
}

/// Replace your preferences
///
/// What is left out goes back to its default.
#[utoipa::path(put, path = "/api/v1/account/preferences", tag = "accounts",
    request_body = Preferences,
    responses((status = 200, body = Preferences)))]
async fn set_preferences(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Body(new): Body<Preferences>,
) -> Result<Json<Preferences>, Refusal> {
    Ok(Json(service.set_preferences(&me, new).await?))
}

/// Change your name, once in 90 days
#[utoipa::path(put, path = "/api/v1/account/name", tag = "accounts",
    request_body = NameRequest,
    responses((status = 200, body = NewName)))]
async fn rename(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Body(request): Body<NameRequest>,
) -> Result<Json<NewName>, Refusal> {
    Ok(Json(NewName { name: service.accounts().rename(&me, &request.password, &request.name).await?.name }))
}

/// List your personal tokens
#[utoipa::path(get, path = "/api/v1/account/tokens", tag = "accounts",
    responses((status = 200, body = Vec<Credential>), (status = 401, body = ErrorBody)))]
async fn list_tokens(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<Vec<Credential>>, Refusal> {
    list(&service, &me, CredentialKind::Token).await
}

/// Make a personal token
#[utoipa::path(post, path = "/api/v1/account/tokens", tag = "accounts", request_body = NewToken,
    responses((status = 201, body = IssuedToken), (status = "4XX", body = ErrorBody)))]
async fn create_token(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Body(new): Body<NewToken>,
) -> Result<(StatusCode, Json<IssuedToken>), Refusal> {
    let (id, token) = service.accounts().create_token(&me, &new.password, &new.label).await?;
    Ok((StatusCode::CREATED, Json(IssuedToken { id, token })))
}

/// Revoke a personal token
#[utoipa::path(delete, path = "/api/v1/account/tokens/{id}", tag = "accounts", params(("id" = i64, Path)),
    responses((status = 204), (status = "4XX", body = ErrorBody)))]
async fn revoke_token(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<i64>,
) -> Result<StatusCode, Refusal> {
    service.accounts().revoke(&me, CredentialKind::Token, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// List your sessions
#[utoipa::path(get, path = "/api/v1/account/sessions", tag = "accounts",
    responses((status = 200, body = Vec<Credential>), (status = 401, body = ErrorBody)))]
async fn list_sessions(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<Json<Vec<Credential>>, Refusal> {
    list(&service, &me, CredentialKind::Session).await
}

/// End one of your sessions
#[utoipa::path(delete, path = "/api/v1/account/sessions/{id}", tag = "accounts", params(("id" = i64, Path)),
    responses((status = 204), (status = "4XX", body = ErrorBody)))]
async fn end_session(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<i64>,
) -> Result<StatusCode, Refusal> {
    service.accounts().revoke(&me, CredentialKind::Session, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Download all your data
#[utoipa::path(get, path = "/api/v1/account/export", tag = "accounts",
    responses((status = 200, body = Object), (status = "4XX", body = ErrorBody)))]
async fn export_account(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
) -> Result<impl IntoResponse, Refusal> {
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, r#"attachment; filename="astralida-account.json""#),
        (header::CACHE_CONTROL, "no-store"),
    ];
    Ok((headers, axum::body::Body::from_stream(service.accounts().export(&me).await?)))
}

/// Delete your account
///
/// Games that others took part in stay for them, under an anonymous name.
#[utoipa::path(delete, path = "/api/v1/account", tag = "accounts", request_body = Password,
    responses((status = 204), (status = "4XX", body = ErrorBody)))]
async fn delete_account(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Body(Password { password }): Body<Password>,
) -> Result<StatusCode, Refusal> {
    service.accounts().delete(&me, &password).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn list(
    service: &Service,
    me: &Viewer,
    kind: CredentialKind,
) -> Result<Json<Vec<Credential>>, Refusal> {
    let listed = service.accounts().credentials(me, kind).await?.into_iter();
    let credential = |service::Credential { id, label, created_at, used_at }| Credential {
        id,
        label,
        created_at,
        used_at,
    };
    Ok(Json(listed.map(credential).collect()))
}
