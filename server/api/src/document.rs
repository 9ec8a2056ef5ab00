//! What the OpenAPI document says of every operation alike, so that no route has to repeat it.

use axum::http::{Method, StatusCode};
use utoipa::{
    OpenApi,
    openapi::{
        self, Content, ObjectBuilder, Ref, RefOr, Required, Response, ResponseBuilder, Type,
        path::{Operation, ParameterBuilder, ParameterIn},
        security::{ApiKey, ApiKeyValue, HttpAuthScheme, HttpBuilder, SecurityRequirement, SecurityScheme},
    },
};

use crate::refusal::ErrorBody;

const COOKIE: &str = "session";
const TOKEN: &str = "token";

/// The operations that answer somebody who is not signed in.
const OPEN_TO_VISITORS: &[(Method, &str)] = &[
    (Method::POST, "/api/v1/accounts"),
    (Method::POST, "/api/v1/session"),
    (Method::DELETE, "/api/v1/session"),
    (Method::GET, "/api/v1/daily"),
    (Method::GET, "/api/v1/daily/{date}"),
    (Method::GET, "/api/v1/ladder"),
    (Method::GET, "/api/v1/leaderboard"),
    (Method::GET, "/api/v1/lobby"),
    (Method::GET, "/api/v1/players/{name}"),
    (Method::GET, "/api/v1/puzzles"),
    (Method::GET, "/api/v1/puzzles/{id}"),
    (Method::POST, "/api/v1/puzzles/{id}/answer"),
    (Method::POST, "/api/v1/chart"),
    (Method::POST, "/api/v1/chart.svg"),
    (Method::POST, "/api/v1/places"),
    (Method::GET, "/api/v1/shared-charts/{secret}"),
    (Method::GET, "/api/v1/tables/{id}"),
    (Method::GET, "/api/v1/tables/{id}/analysis"),
    (Method::GET, "/api/v1/tables/{id}/ending"),
    (Method::GET, "/api/v1/tables/{id}/events"),
    (Method::GET, "/api/v1/tables/{id}/record"),
    (Method::GET, "/api/v1/tables/{id}/story.md"),
    (Method::GET, "/api/v1/tables/{id}/story.epub"),
    (Method::GET, "/api/v1/shelf"),
    (Method::POST, "/api/v1/codes"),
    (Method::POST, "/api/v1/rooms/{id}/enter"),
    (Method::GET, "/api/v1/tournaments"),
    (Method::GET, "/api/v1/tournaments/{id}"),
    (Method::GET, "/api/v1/tournaments/{id}/standings.csv"),
    (Method::GET, "/api/v1/lessons"),
    (Method::GET, "/api/v1/lessons/{id}"),
];

#[derive(OpenApi)]
#[openapi(
    info(title = "Astralida", description = "Two astrological table games, served by one binary"),
    components(schemas(ErrorBody))
)]
pub struct Document;

pub fn complete(document: &mut openapi::OpenApi) {
    let cookie =
        ApiKeyValue::with_description(COOKIE, "Set by signing in. Over HTTPS it is `__Host-session`.");
    let token = HttpBuilder::new().scheme(HttpAuthScheme::Bearer).description(Some("A personal token"));
    let components = document.components.get_or_insert_default();
    components.add_security_scheme(COOKIE, SecurityScheme::ApiKey(ApiKey::Cookie(cookie)));
    components.add_security_scheme(TOKEN, SecurityScheme::Http(token.build()));

    for (path, item) in &mut document.paths.paths {
        let operations = [
            (Method::GET, &mut item.get),
            (Method::POST, &mut item.post),
            (Method::PUT, &mut item.put),
            (Method::PATCH, &mut item.patch),
            (Method::DELETE, &mut item.delete),
        ];
        for (method, operation) in operations {
            let Some(operation) = operation else { continue };
            let is_open = OPEN_TO_VISITORS.iter().any(|(open, at)| *open == method && at == path);
            describe_security(operation, is_open);
            describe_responses(operation);
            if !method.is_safe() {
                describe_idempotency(operation);
            }
        }
    }
}

fn describe_security(operation: &mut Operation, is_open: bool) {
    let signed_in = [COOKIE, TOKEN].map(|scheme| SecurityRequirement::new(scheme, Vec::<String>::new()));
    let nobody = is_open.then(SecurityRequirement::default);
    operation.security = Some(signed_in.into_iter().chain(nobody).collect());
}

fn describe_responses(operation: &mut Operation) {
    let responses = &mut operation.responses.responses;
    for range in ["4XX", "5XX"] {
        responses.entry(range.to_owned()).or_insert_with(|| error_response().into());
    }
    for (status, response) in responses {
        if let RefOr::T(response) = response
            && response.description.is_empty()
        {
            response.description = meaning(status).to_owned();
        }
    }
}

fn error_response() -> Response {
    let body = Content::new(Some(Ref::from_schema_name("ErrorBody")));
    ResponseBuilder::new().content("application/json", body).build()
}

fn meaning(status: &str) -> &'static str {
    match status {
        "4XX" => "Refused; the error's code says why",
        "5XX" => "The site has failed. After a 503, trying again may help",
        _ => {
            status.parse::<StatusCode>().ok().and_then(|code| code.canonical_reason()).unwrap_or("The answer")
        }
    }
}

fn describe_idempotency(operation: &mut Operation) {
    let key = ParameterBuilder::new()
        .name("Idempotency-Key")
        .parameter_in(ParameterIn::Header)
        .required(Required::False)
        .description(Some(
            "For 24 hours, a request that is sent again with the same key takes effect only once. \
             It is printable ASCII, quoted or bare.",
        ))
        .schema(Some(
            ObjectBuilder::new().schema_type(Type::String).min_length(Some(1)).max_length(Some(255)),
        ));
    operation.parameters.get_or_insert_default().push(RefOr::T(key.build()));
}
