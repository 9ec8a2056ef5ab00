use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::rates::network;

/// A write that came with an idempotency key.
#[derive(Clone)]
pub struct KeyedRequest {
    pub key: String,
    pub source: KeySource,
    pub sender: Sender,
    pub address: IpAddr,
    /// A hash of all that it asks for. It is never stored, since that may include a password.
    pub digest: [u8; 32],
}

/// Who chose a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySource {
    /// The site drew it, too long to guess, for all the forms of a page. Each different request under it is an
    /// act of its own, and a repeat waits for the first.
    Page,
    /// A client of the API, for one request. It may be as weak as `1`.
    Client,
}

/// The secret that a request is signed in by, whether or not that is still good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sender {
    Session(String),
    Token(String),
    Visitor,
}

impl KeyedRequest {
    /// Names its row. One sender's keys never meet another's.
    pub(super) fn id(&self) -> String {
        let act: &[u8] = match self.source {
            KeySource::Page => &self.digest,
            KeySource::Client => &[],
        };
        hex::encode(self.derive("id", act))
    }

    /// Only somebody who can send the same request can work this out.
    pub(super) fn secret(&self) -> [u8; 32] {
        self.derive("secret", &self.digest)
    }

    /// Whether a password in it may be the only part of its [`secret`](Self::secret) that is hard to guess.
    pub(super) fn is_guessable(&self) -> bool {
        self.source == KeySource::Client && self.sender == Sender::Visitor
    }

    fn derive(&self, purpose: &str, act: &[u8]) -> [u8; 32] {
        let sender = match &self.sender {
            Sender::Session(secret) => format!("session {secret}"),
            Sender::Token(secret) => format!("token {secret}"),
            Sender::Visitor => format!("visitor {}", network(self.address)),
        };
        let parts = [purpose.as_bytes(), sender.as_bytes(), self.key.as_bytes(), act];
        Sha256::digest(parts.map(|part| <[u8; 32]>::from(Sha256::digest(part))).as_flattened()).into()
    }
}
