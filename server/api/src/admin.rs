//! What the operator's pages do, for scripts.

use axum::{
    Json,
    extract::{FromRequestParts, State},
    http::{StatusCode, request::Parts},
};
use protocol::{
    AccountId,
    admin::{Decision, Health, Invitation, LogEntry, Person, Report},
};
use serde::{Deserialize, Serialize};
use service::{
    Service,
    admin::{Admin, PeopleSearch},
};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{Body, Path, Query, SignedIn};
use crate::refusal::{ErrorBody, Refusal};

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(list_reports))
        .routes(routes!(decide_report))
        .routes(routes!(list_people))
        .routes(routes!(read_person))
        .routes(routes!(ban, unban))
        .routes(routes!(reset_password))
        .routes(routes!(list_invitations, invite))
        .routes(routes!(withdraw_invitation))
        .routes(routes!(read_health))
        .routes(routes!(send_test_mail))
        .routes(routes!(read_banner, set_banner, remove_banner))
        .routes(routes!(extend_all_games))
        .routes(routes!(read_log))
}

/// The operator who is asking. Anybody else is refused before the rest of the request is read.
struct Operator(Admin);

impl FromRequestParts<Service> for Operator {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, service: &Service) -> Result<Self, Refusal> {
        let SignedIn(me) = SignedIn::from_request_parts(parts, service).await?;
        Ok(Self(service.admin(&me).await?))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ReportsQuery {
    /// The `id` of the last report of the page before.
    after: Option<i64>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PeopleQuery {
    /// Part of a name or of an address, or `#` and an `id`.
    search: Option<String>,
    /// Only those who are banned.
    banned: Option<bool>,
    /// The `id` of the last person of the page before.
    before: Option<i64>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct LogQuery {
    /// Only what was done to the person with this `id`.
    about: Option<i64>,
    /// The `id` of the last entry of the page before.
    before: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
struct ReportAnswer {
    decision: Decision,
}

#[derive(Deserialize, ToSchema)]
struct OwnPassword {
    /// The operator's own.
    password: String,
}

#[derive(Serialize, ToSchema)]
struct SecretLink {
    /// From the site's root. It works once, and is never shown again.
    path: String,
}

#[derive(Serialize, ToSchema)]
struct Banner {
    /// Null while there is none.
    text: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct NewBanner {
    text: String,
}

#[derive(Deserialize, ToSchema)]
struct ExtraTime {
    /// From 1 to 720.
    hours: u32,
}

#[derive(Serialize, ToSchema)]
struct ExtendedGames {
    games: u64,
}

/// The open reports, oldest first, 25 at a time
#[utoipa::path(get, path = "/api/v1/admin/reports", tag = "admin", params(ReportsQuery),
    responses((status = 200, body = Vec<Report>), (status = "4XX", body = ErrorBody)))]
async fn list_reports(
    Operator(admin): Operator,
    Query(query): Query<ReportsQuery>,
) -> Result<Json<Vec<Report>>, Refusal> {
    Ok(Json(admin.reports(query.after).await?))
}

/// Dismiss a report, hide its text, or hide it and ban its author
#[utoipa::path(post, path = "/api/v1/admin/reports/{id}", tag = "admin", params(("id" = i64, Path)),
    request_body = ReportAnswer, responses((status = 204), (status = "4XX", body = ErrorBody)))]
async fn decide_report(
    Operator(admin): Operator,
    Path(id): Path<i64>,
    Body(answer): Body<ReportAnswer>,
) -> Result<StatusCode, Refusal> {
    admin.decide(id, answer.decision).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Members and banned guests, newest first, 25 at a time
#[utoipa::path(get, path = "/api/v1/admin/people", tag = "admin", params(PeopleQuery),
    responses((status = 200, body = Vec<Person>), (status = "4XX", body = ErrorBody)))]
async fn list_people(
    Operator(admin): Operator,
    Query(query): Query<PeopleQuery>,
) -> Result<Json<Vec<Person>>, Refusal> {
    let search = PeopleSearch {
        text: query.search.unwrap_or_default(),
        banned_only: query.banned.unwrap_or_default(),
        before: query.before.map(AccountId),
    };
    Ok(Json(admin.people(&search).await?))
}

/// One member or guest
#[utoipa::path(get, path = "/api/v1/admin/people/{id}", tag = "admin", params(("id" = i64, Path)),
    responses((status = 200, body = Person), (status = "4XX", body = ErrorBody)))]
async fn read_person(Operator(admin): Operator, Path(id): Path<i64>) -> Result<Json<Person>, Refusal> {
    Ok(Json(admin.person(AccountId(id)).await?))
}

/// Ban a member or a guest
#[utoipa::path(put, path = "/api/v1/admin/people/{id}/ban", tag = "admin", params(("id" = i64, Path)),
    responses((status = 204), (status = "4XX", body = ErrorBody)))]
async fn ban(Operator(admin): Operator, Path(id): Path<i64>) -> Result<StatusCode, Refusal> {
    admin.ban(AccountId(id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Lift a ban
#[utoipa::path(delete, path = "/api/v1/admin/people/{id}/ban", tag = "admin", params(("id" = i64, Path)),
    responses((status = 204), (status = "4XX", body = ErrorBody)))]
async fn unban(Operator(admin): Operator, Path(id): Path<i64>) -> Result<StatusCode, Refusal> {
    admin.unban(AccountId(id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Take a member's password away, for a link that sets a new one
#[utoipa::path(post, path = "/api/v1/admin/people/{id}/reset", tag = "admin", params(("id" = i64, Path)),
    request_body = OwnPassword, responses((status = 201, body = SecretLink), (status = "4XX", body = ErrorBody)))]
async fn reset_password(
    Operator(admin): Operator,
    Path(id): Path<i64>,
    Body(own): Body<OwnPassword>,
) -> Result<(StatusCode, Json<SecretLink>), Refusal> {
    let secret = admin.reset(AccountId(id), &own.password).await?;
    Ok((StatusCode::CREATED, Json(SecretLink { path: format!("/reset/{secret}") })))
}

/// The invitations that can still be used
#[utoipa::path(get, path = "/api/v1/admin/invitations", tag = "admin",
    responses((status = 200, body = Vec<Invitation>), (status = "4XX", body = ErrorBody)))]
async fn list_invitations(Operator(admin): Operator) -> Result<Json<Vec<Invitation>>, Refusal> {
    Ok(Json(admin.invitations().await?))
}

/// Make a link with which one person can sign up
#[utoipa::path(post, path = "/api/v1/admin/invitations", tag = "admin",
    responses((status = 201, body = SecretLink), (status = "4XX", body = ErrorBody)))]
async fn invite(Operator(admin): Operator) -> Result<(StatusCode, Json<SecretLink>), Refusal> {
    let code = admin.invite().await?;
    Ok((StatusCode::CREATED, Json(SecretLink { path: format!("/sign-up?invitation={code}") })))
}

/// Withdraw an invitation
#[utoipa::path(delete, path = "/api/v1/admin/invitations/{id}", tag = "admin", params(("id" = String, Path)),
    responses((status = 204), (status = "4XX", body = ErrorBody)))]
async fn withdraw_invitation(
    Operator(admin): Operator,
    Path(id): Path<String>,
) -> Result<StatusCode, Refusal> {
    admin.withdraw_invitation(&id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// How the site is doing
#[utoipa::path(get, path = "/api/v1/admin/health", tag = "admin",
    responses((status = 200, body = Health), (status = "4XX", body = ErrorBody)))]
async fn read_health(Operator(admin): Operator) -> Result<Json<Health>, Refusal> {
    Ok(Json(admin.health().await?))
}

/// Send yourself a test mail
#[utoipa::path(post, path = "/api/v1/admin/test-mail", tag = "admin",
    responses((status = 204), (status = "4XX", body = ErrorBody)))]
async fn send_test_mail(Operator(admin): Operator) -> Result<StatusCode, Refusal> {
    admin.send_test_mail().await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The line at the top of every page
#[utoipa::path(get, path = "/api/v1/admin/banner", tag = "admin",
    responses((status = 200, body = Banner), (status = "4XX", body = ErrorBody)))]
async fn read_banner(_: Operator, State(service): State<Service>) -> Json<Banner> {
    Json(Banner { text: service.banner() })
}

/// Show a line at the top of every page
#[utoipa::path(put, path = "/api/v1/admin/banner", tag = "admin", request_body = NewBanner,
    responses((status = 204), (status = "4XX", body = ErrorBody)))]
async fn set_banner(Operator(admin): Operator, Body(new): Body<NewBanner>) -> Result<StatusCode, Refusal> {
    admin.set_banner(&new.text).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Take the banner down
#[utoipa::path(delete, path = "/api/v1/admin/banner", tag = "admin",
    responses((status = 204), (status = "4XX", body = ErrorBody)))]
async fn remove_banner(Operator(admin): Operator) -> Result<StatusCode, Refusal> {
    admin.set_banner("").await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Give every running game more time
#[utoipa::path(post, path = "/api/v1/admin/more-time", tag = "admin", request_body = ExtraTime,
    responses((status = 200, body = ExtendedGames), (status = "4XX", body = ErrorBody)))]
async fn extend_all_games(
    Operator(admin): Operator,
    Body(extra): Body<ExtraTime>,
) -> Result<Json<ExtendedGames>, Refusal> {
    Ok(Json(ExtendedGames { games: admin.give_time(extra.hours).await? }))
}

/// What operators did, newest first, 25 at a time
#[utoipa::path(get, path = "/api/v1/admin/log", tag = "admin", params(LogQuery),
    responses((status = 200, body = Vec<LogEntry>), (status = "4XX", body = ErrorBody)))]
async fn read_log(
    Operator(admin): Operator,
    Query(query): Query<LogQuery>,
) -> Result<Json<Vec<LogEntry>>, Refusal> {
    Ok(Json(admin.entries(query.about.map(AccountId), query.before).await?))
}
