//! Signing up, in and out.

use app::AuthSession;
use axum::{
    Json,
    extract::State,
    http::{StatusCode, request::Parts},
};
use protocol::Viewer;
use serde::{Deserialize, Serialize};
use service::Service;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{Body, SignedIn};
use crate::refusal::{ErrorBody, Refusal};

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new().routes(routes!(sign_up)).routes(routes!(who_am_i, sign_in, sign_out))
}

#[derive(Deserialize, ToSchema)]
struct NewAccount {
    name: String,
    password: String,
    /// The operator's code, where signing up needs one.
    invitation: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct Login {
    name: String,
    password: String,
}

#[derive(Serialize, ToSchema)]
struct Me {
    /// A guest's is their nickname, or empty.
    name: String,
    guest: bool,
    language: &'static str,
}

impl From<Viewer> for Me {
    fn from(viewer: Viewer) -> Self {
        Self { name: viewer.name, guest: viewer.is_guest, language: viewer.locale.code() }
    }
}

/// Make an account and sign in to it
#[utoipa::path(post, path = "/api/v1/accounts", tag = "accounts", request_body = NewAccount,
    responses((status = 201, body = Me), (status = "4XX", body = ErrorBody)))]
async fn sign_up(
    State(service): State<Service>,
    request: Parts,
    Body(new): Body<NewAccount>,
) -> Result<(StatusCode, Json<Me>), Refusal> {
    let auth = AuthSession::of(&request)?;
    let invitation = new.invitation.as_deref();
    let principal = service.accounts().sign_up(&auth.visitor, &new.name, &new.password, invitation).await?;
    Ok((StatusCode::CREATED, Json(auth.sign_in(principal).await?.into())))
}

/// Sign in
#[utoipa::path(post, path = "/api/v1/session", tag = "accounts", request_body = Login,
    responses((status = 200, body = Me), (status = "4XX", body = ErrorBody)))]
async fn sign_in(
    State(service): State<Service>,
    request: Parts,
    Body(login): Body<Login>,
) -> Result<Json<Me>, Refusal> {
    let auth = AuthSession::of(&request)?;
    let principal = service.accounts().sign_in(&auth.visitor, &login.name, &login.password).await?;
    Ok(Json(auth.sign_in(principal).await?.into()))
}

/// Who is signed in
#[utoipa::path(get, path = "/api/v1/session", tag = "accounts",
    responses((status = 200, body = Me), (status = 401, body = ErrorBody)))]
async fn who_am_i(SignedIn(me): SignedIn) -> Json<Me> {
    Json(me.into())
}

/// Sign out
#[utoipa::path(delete, path = "/api/v1/session", tag = "accounts", responses((status = 204)))]
async fn sign_out(request: Parts) -> Result<StatusCode, Refusal> {
    AuthSession::of(&request)?.sign_out().await?;
    Ok(StatusCode::NO_CONTENT)
}
