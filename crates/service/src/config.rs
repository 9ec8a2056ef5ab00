use std::collections::HashMap;

use url::Url;

use crate::{Clock, MailSettings, Seeds, SignUpPolicy};

/// How one instance of the site is set up.
#[derive(Clone)]
pub struct Config {
    /// `sqlite://PATH` or `postgres://…`.
    pub database: String,
    /// Where players reach the site. Links in mail are built from this and from nothing else.
    pub public_url: Option<Url>,
    /// Whether rates and the number of open tables are limited.
    pub rate_limits: bool,
    /// How many sockets and event streams may be open at once.
    pub max_live_connections: usize,
    pub sign_up: SignUpPolicy,
    /// Without it the site offers no mail.
    pub mail: Option<MailSettings>,
    /// For tests: lets pushes and webhooks go over plain HTTP, and to private addresses.
    pub push_to_private: bool,
    /// The operator's own HTML by file name, such as `contact.html` or `privacy.fr.html`.
    pub own_pages: HashMap<String, String>,
    pub clock: Clock,
    pub seeds: Seeds,
}

impl Config {
    pub fn new(database: impl Into<String>) -> Self {
        Self {
            database: database.into(),
            public_url: None,
            rate_limits: true,
            max_live_connections: 20_000,
            sign_up: SignUpPolicy::Open,
            mail: None,
            push_to_private: false,
            own_pages: HashMap::new(),
            clock: Clock::system(),
            seeds: Seeds::default(),
        }
    }

    pub fn is_behind_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.scheme() == "https")
    }
}
