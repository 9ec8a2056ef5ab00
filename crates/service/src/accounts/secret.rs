//! Random secrets. They are too long to guess, so a fast hash is enough to store them by.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};

pub(crate) fn draw() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 24]>())
}

pub(super) fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
