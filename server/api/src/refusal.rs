use axum::{
    Extension, Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use protocol::AppError;
use serde::Serialize;
use utoipa::ToSchema;

use super::language;

/// An [`AppError`] as an HTTP answer, worded in the reader's language. The error goes along as an extension.
#[derive(Debug)]
pub struct Refusal(pub AppError);

#[derive(Serialize, ToSchema)]
pub struct ErrorBody {
    error: Explanation,
}

#[derive(Serialize, ToSchema)]
struct Explanation {
    /// Stable, for programs to match on.
    code: String,
    message: String,
}

impl From<AppError> for Refusal {
    fn from(error: AppError) -> Self {
        Self(error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let error = Explanation { code: self.0.code.clone(), message: self.0.message(language::current()) };
        (status_of(&self.0), Extension(self.0), Json(ErrorBody { error })).into_response()
    }
}

pub fn status_of(error: &AppError) -> StatusCode {
    StatusCode::from_u16(error.kind.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}
