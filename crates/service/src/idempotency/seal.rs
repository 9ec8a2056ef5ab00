//! Encrypts an answer, which may hold a cookie, a token or a recovery code, under the request that it answers.
//!
//! So the database holds no fingerprint of the request: one that differs simply cannot open the answer.

use aes_gcm::{Aes256Gcm, KeyInit, aead::Aead};
use argon2::Argon2;
use protocol::refusal;
use tokio::sync::Semaphore;

use super::KeyedRequest;
use crate::Result;

const NONCE_LENGTH: usize = 12;

/// Argon2id takes 19 MiB and a core.
static STRETCHING: Semaphore = Semaphore::const_new(1);

pub struct Seal(Aes256Gcm);

impl Seal {
    pub async fn of(request: &KeyedRequest) -> Result<Self> {
        let key = match request.is_guessable() {
            true => stretch(request.secret(), request.id()).await,
            false => Some(request.secret()),
        };
        Ok(Self(Aes256Gcm::new(&key.ok_or_else(|| refusal!(Internal, "internal"))?.into())))
    }

    pub fn close(&self, text: &[u8]) -> Result<Vec<u8>> {
        let nonce: [u8; NONCE_LENGTH] = rand::random();
        let sealed = self.0.encrypt(&nonce.into(), text).map_err(|_| refusal!(Internal, "internal"))?;
        Ok([nonce.as_slice(), sealed.as_slice()].concat())
    }

    pub fn open(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        let (nonce, sealed) = sealed.split_first_chunk::<NONCE_LENGTH>()?;
        self.0.decrypt(&(*nonce).into(), sealed).ok()
    }
}

/// Makes a guess at the secret cost as much as one at the password's own hash.
async fn stretch(secret: [u8; 32], salt: String) -> Option<[u8; 32]> {
    let permit = STRETCHING.acquire().await.ok()?;
    let stretched = tokio::task::spawn_blocking(move || {
        let (_permit, mut key) = (permit, [0; 32]);
        Argon2::default().hash_password_into(&secret, salt.as_bytes(), &mut key).ok().map(|()| key)
    });
    stretched.await.ok()?
}
