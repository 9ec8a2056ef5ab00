//! Extractors whose rejections are the API's own errors.

use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, Request},
    http::request::Parts,
};
use protocol::{
    AppError, Viewer,
    input::{self, Fault},
    refusal,
};
use serde::de::DeserializeOwned;

use crate::refusal::Refusal;

/// The account or guest who is asking, if any.
pub struct Anyone(pub Option<Viewer>);

/// The account or guest who is asking.
pub struct SignedIn(pub Viewer);

/// A JSON body, whatever its `Content-Type`. An empty body reads as `{}`, and an unknown key is refused.
pub struct Body<T>(pub T);

pub struct Path<T>(pub T);

pub struct Query<T>(pub T);

impl<S: Sync> FromRequestParts<S> for Anyone {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        Ok(Self(parts.extensions.get().cloned()))
    }
}

impl<S: Sync> FromRequestParts<S> for SignedIn {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        parts.extensions.get().cloned().map(Self).ok_or_else(|| refusal!(SignedOut, "signed-out").into())
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        // The body has been read already, and its size checked.
        let bytes = Bytes::from_request(request, state).await.map_err(|_| refusal!(Internal, "internal"))?;
        Ok(Self(input::read(if bytes.is_empty() { b"{}" } else { &bytes }).map_err(AppError::from)?))
    }
}

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| refusal!(NotFound, "not-found").into())
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|rejection| Refusal(Fault::of_query(&rejection).into()))
    }
}
