use axum::{
    body::Body,
    http::{HeaderName, HeaderValue, StatusCode, header},
    response::Response,
};
use protocol::AppError;
use serde::{Deserialize, Serialize};

use crate::http::{body_limit, pages::Outcome};

/// What is kept of a response.
#[derive(Serialize, Deserialize)]
pub enum Answer {
    Whole {
        status: u16,
        headers: Vec<(String, String)>,
        body: String,
    },
    /// A page that shows what its form returned. The rest of it would go stale, and is rendered afresh.
    Page {
        returned: String,
        cookies: Vec<String>,
    },
}

impl Answer {
    pub async fn copy_of(response: Response) -> Result<(Self, Response), AppError> {
        if let Some(Outcome(Ok(returned))) = response.extensions().get() {
            let cookies = response.headers().get_all(header::SET_COOKIE).iter().map(text).collect();
            return Ok((Self::Page { returned: text(returned), cookies }, response));
        }
        let (parts, body) = response.into_parts();
        let body = body_limit::read(body).await?;
        let headers = parts.headers.iter().map(|(name, value)| (name.to_string(), text(value))).collect();
        let answer = Self::Whole { status: parts.status.as_u16(), headers, body: text(&body) };
        Ok((answer, Response::from_parts(parts, Body::from(body))))
    }
}

pub fn rebuild(status: u16, headers: Vec<(String, String)>, body: String) -> Response {
    let mut response = Response::new(Body::from(body));
    *response.status_mut() = StatusCode::from_u16(status).unwrap_or_default();
    for (name, value) in headers {
        if let (Ok(name), Ok(value)) = (HeaderName::try_from(name), HeaderValue::try_from(value)) {
            response.headers_mut().append(name, value);
        }
    }
    response
}

fn text(bytes: impl AsRef<[u8]>) -> String {
    String::from_utf8_lossy(bytes.as_ref()).into_owned()
}
