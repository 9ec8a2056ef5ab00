//! Answers a repeated write as the first was answered, without acting again.
//!
//! It stands outside the session's layers, since an answer includes its cookies.

mod answer;
mod key;

use answer::Answer;
use api::refusal::Refusal;
use axum::{
    body::Body,
    extract::{Request, State},
    http::{HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use protocol::{AppError, refusal};
use service::{
    Service,
    idempotency::{Answered, KeySource, KeyedRequest, Sender},
};

use super::{body_limit, language, pages::Outcome, session};

pub async fn act_once(State(service): State<Service>, request: Request, next: Next) -> Response {
    if !key::may_be_in(&request) {
        return next.run(request).await;
    }
    let (mut parts, body) = request.into_parts();
    let body = match body_limit::read(body).await {
        Ok(body) => body,
        Err(error) => return Refusal(error).into_response(),
    };
    let keyed = key::read(&service, &parts, &body).await;
    let is_form = !parts.headers.contains_key(key::HEADER);
    if !is_form {
        // The answer is kept as text.
        parts.headers.remove(header::ACCEPT_ENCODING);
    }
    let request = Request::from_parts(parts, Body::from(body));
    let keyed = match keyed {
        Ok(Some(keyed)) => keyed,
        Ok(None) => return next.run(request).await,
        Err(error) => return refuse(error, request, next).await,
    };
    // A browser hangs up on the first request as it sends the second, which then needs the first one's answer.
    let answering = service.spawn(answer(service.clone(), keyed, request, next));
    let Ok(mut response) = answering.await else {
        return Refusal(refusal!(Internal, "internal")).into_response();
    };
    if is_form && !is_refusal(&response) {
        evict_kept_pages(&mut response);
    }
    response
}

/// Chromium keeps even a `no-store` page for Back, with its used key, until a cookie changes. So one comes and goes.
fn evict_kept_pages(response: &mut Response) {
    for cookie in ["posted=1; HttpOnly; Path=/; Max-Age=1", "posted=; HttpOnly; Path=/; Max-Age=0"] {
        response.headers_mut().append(header::SET_COOKIE, HeaderValue::from_static(cookie));
    }
}

fn is_refusal(response: &Response) -> bool {
    response.status().is_client_error() || response.status().is_server_error()
}

async fn answer(service: Service, keyed: KeyedRequest, request: Request, next: Next) -> Response {
    match service.idempotency().begin(&keyed).await {
        Ok(None) => act(&service, &keyed, request, next).await,
        Ok(Some(answered)) => repeat(&service, answered, request, next).await,
        Err(error) => refuse(error, request, next).await,
    }
}

/// If the key cannot be stored, that is in the log, and a repeat is told that the outcome is unknown.
async fn act(service: &Service, keyed: &KeyedRequest, request: Request, next: Next) -> Response {
    let response = next.run(request).await;
    if is_refusal(&response) {
        _ = service.idempotency().release(keyed).await;
        return response;
    }
    let sender = session::sender_after(service, &response).unwrap_or_else(|| keyed.sender.clone());
    match Answer::copy_of(response).await {
        Ok((answer, response)) => {
            _ = service.idempotency().finish(keyed, &Answered { answer, sender }).await;
            response
        }
        Err(error) => Refusal(error).into_response(),
    }
}

async fn repeat(service: &Service, first: Answered<Answer>, mut request: Request, next: Next) -> Response {
    match first.answer {
        Answer::Whole { status, headers, body } => answer::rebuild(status, headers, body),
        Answer::Page { returned, cookies } => {
            if let Sender::Session(secret) = &first.sender {
                session::cookie::present(service, request.headers_mut(), secret);
            }
            request.extensions_mut().insert(Outcome(Ok(returned.into())));
            let mut response = next.run(request).await;
            let cookies = cookies.into_iter().filter_map(|cookie| cookie.parse().ok());
            for cookie in cookies {
                response.headers_mut().append(header::SET_COOKIE, cookie);
            }
            response
        }
    }
}

/// A form is refused by its own page, which keeps what was typed.
async fn refuse(error: AppError, mut request: Request, next: Next) -> Response {
    if key::source(request.uri()) == KeySource::Client {
        return language::refuse(request.headers(), error);
    }
    request.extensions_mut().insert(Outcome(Err(error)));
    next.run(request).await
}
