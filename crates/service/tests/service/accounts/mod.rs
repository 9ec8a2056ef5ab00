mod data;
mod entry;
mod names;
mod operator;
mod room;
mod security;

use std::fmt::Debug;

use service::{Principal, Result, Service};

use crate::{PASSWORD, visitor};

/// The code with which this was refused.
#[track_caller]
pub fn refusal<T: Debug>(outcome: Result<T>) -> String {
    outcome.expect_err("it is refused").code
}

pub async fn session(service: &Service, name: &str, secret: &str) -> Principal {
    let principal = service.accounts().sign_in(&visitor(), name, PASSWORD).await.unwrap();
    service.accounts().start_session(secret, &principal, "Firefox").await.unwrap();
    principal
}

/// A session and a token, as an intruder might keep them.
pub struct Foothold<'a> {
    service: &'a Service,
    token: String,
}

impl<'a> Foothold<'a> {
    const SESSION: &'static str = "foothold";

    pub async fn in_account(service: &'a Service, name: &str) -> Self {
        let me = session(service, name, Self::SESSION).await.viewer;
        Self { service, token: service.accounts().create_token(&me, PASSWORD, "script").await.unwrap().1 }
    }

    /// Whether the session and the token still work.
    pub async fn holds(&self) -> (bool, bool) {
        let accounts = self.service.accounts();
        let (session, token) = (accounts.session(Self::SESSION).await, accounts.token(&self.token).await);
        (session.unwrap().is_some(), token.unwrap().is_some())
    }
}
