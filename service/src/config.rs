use url::Url;

use crate::{Clock, SignUpPolicy};

/// How one instance of the site is set up.
#[derive(Clone)]
pub struct Config {
    /// `sqlite://PATH` or `postgres://…`.
    pub database: String,
    /// Where players reach the site. Links in mail are built from this and from nothing else.
    pub public_url: Option<Url>,
    /// Whether rates and the number of open tables are limited.
    pub rate_limits: bool,
    pub sign_up: SignUpPolicy,
    pub clock: Clock,
}

impl Config {
    pub fn new(database: impl Into<String>) -> Self {
        Self {
            database: database.into(),
            public_url: None,
            rate_limits: true,
            sign_up: SignUpPolicy::Open,
            clock: Clock::system(),
        }
    }

    pub fn is_behind_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.scheme() == "https")
    }
}
