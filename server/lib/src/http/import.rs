//! The form on `/import`. It is no server function, because a file must reach the reader as the bytes it is.

use std::sync::Arc;

use api::{
    language,
    refusal::{Refusal, status_of},
};
use app::{AuthSession, DRAFT_FIELD, IMPORT_PATH, Submission};
use axum::{
    body::Body,
    extract::{FromRequest, Multipart, Request, State, multipart::MultipartError},
    http::{HeaderMap, header, request::Parts},
    response::{AppendHeaders, IntoResponse, Redirect, Response},
};
use protocol::{AppError, refusal};
use rules::record;
use service::Service;

use super::{
    body_limit,
    pages::{self, Outcome},
};

#[derive(Default)]
struct Upload {
    file: Vec<u8>,
    pasted: String,
    draft: String,
}

pub async fn upload(State(service): State<Service>, request: Request) -> Result<Response, Refusal> {
    // The page has ordinary forms too, such as the choice of language.
    if !is_multipart(request.headers()) {
        return pages::serve(State(service), request).await;
    }
    let (mut page, body) = request.into_parts();
    let Upload { file, pasted, draft } = read(&page, body).await?;
    let file = if file.is_empty() { pasted.trim().replace("\r\n", "\n").into() } else { file };
    match import(&service, &page, file).await {
        Ok(address) => {
            let sent = app::cookie_for_accepted(&draft).map(|cookie| (header::SET_COOKIE, cookie));
            Ok((AppendHeaders(sent), Redirect::to(&address)).into_response())
        }
        Err(error) => {
            let status = status_of(&error);
            let fields = vec![("text".to_owned(), pasted)];
            page.extensions.insert(Arc::new(Submission {
                action: IMPORT_PATH.to_owned(),
                fields,
                outcome: Err(error),
            }));
            Ok((status, pages::render(service, page).await).into_response())
        }
    }
}

pub fn is_multipart(headers: &HeaderMap) -> bool {
    headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"))
}

/// Gives the address at which the games can be seen.
async fn import(service: &Service, request: &Parts, file: Vec<u8>) -> Result<String, AppError> {
    if let Some(Outcome(Err(error))) = request.extensions.get() {
        return Err(error.clone());
    }
    if file.len() > record::MAX_BYTES {
        return Err(body_limit::too_large(record::MAX_BYTES));
    }
    if file.is_empty() {
        return Err(refusal!(Invalid, "nothing-to-import"));
    }
    let auth = AuthSession::of(request)?;
    let me = match auth.visitor.viewer.clone() {
        Some(me) => me,
        None => {
            let principal = service.accounts().admit_guest(&auth.visitor).await?;
            auth.sign_in(principal).await?
        }
    };
    Ok(app::address_of_imported(&service.history().import(&me, file, language::current()).await?))
}

async fn read(request: &Parts, body: Body) -> Result<Upload, AppError> {
    let malformed = || refusal!(Malformed, "bad-request", cause = refusal!(Malformed, "input-broken-upload"));
    let form = Multipart::from_request(Request::from_parts(request.clone(), body), &()).await;
    let form = form.map_err(|_| malformed())?;
    fields(form).await.map_err(|_| malformed())
}

async fn fields(mut form: Multipart) -> Result<Upload, MultipartError> {
    let mut upload = Upload::default();
    while let Some(field) = form.next_field().await? {
        match field.name() {
            Some("file") => upload.file = field.bytes().await?.into(),
            Some("text") => upload.pasted = field.text().await?,
            Some(DRAFT_FIELD) => upload.draft = field.text().await?,
            _ => {}
        }
    }
    Ok(upload)
}
