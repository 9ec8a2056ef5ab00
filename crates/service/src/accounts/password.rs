use std::{
    sync::{Arc, LazyLock},
    thread::available_parallelism,
};

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier},
};
use protocol::refusal;
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::Result;

pub const MIN_PASSWORD_LENGTH: usize = 8;
const MAX_PASSWORD_LENGTH: usize = 256;
const MAX_WORKERS: usize = 4;
const MAX_WAITING: usize = 128;

/// Checked where there is no account, so that the answer takes as long as for a wrong password.
static DECOY: LazyLock<String> = LazyLock::new(|| argon2id(&super::secret::draw()).unwrap_or_default());

/// Runs Argon2id off the async threads. A hash takes 19 MiB and a core, so few run at once and few may wait.
pub(crate) struct Hasher {
    workers: Arc<Semaphore>,
    places: Semaphore,
}

impl Default for Hasher {
    fn default() -> Self {
        let workers = available_parallelism().map_or(1, |cores| (cores.get() / 2).clamp(1, MAX_WORKERS));
        Self { workers: Arc::new(Semaphore::new(workers)), places: Semaphore::new(MAX_WAITING) }
    }
}

impl Hasher {
    pub(super) async fn hash(&self, password: NewPassword) -> Result<String> {
        self.run(move || argon2id(&password.0)).await?.ok_or_else(|| refusal!(Internal, "internal"))
    }

    pub(super) async fn verify(&self, typed: &str, hash: Option<String>) -> Result<bool> {
        let Ok(NewPassword(password)) = NewPassword::parse(typed) else { return Ok(false) };
        self.run(move || {
            let hash: &str = hash.as_deref().unwrap_or_else(|| &DECOY);
            Argon2::default().verify_password(password.as_bytes(), hash).is_ok()
        })
        .await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let _place = self.places.try_acquire().map_err(|_| refusal!(TooMany, "sign-in-busy"))?;
        // The permit travels with the work, which goes on even if its request is dropped.
        let permit = Arc::clone(&self.workers).acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        done.await.map_err(|_| refusal!(Internal, "internal"))
    }
}

fn argon2id(password: &str) -> Option<String> {
    Argon2::default().hash_password(password.as_bytes()).ok().map(|hash| hash.to_string())
}

/// A password of an allowed length, in one normal form whatever keyboard typed it.
pub(super) struct NewPassword(String);

impl NewPassword {
    pub fn parse(typed: &str) -> Result<Self> {
        let password: String = typed.chars().take(4 * MAX_PASSWORD_LENGTH + 1).nfkc().collect();
        if (MIN_PASSWORD_LENGTH..=MAX_PASSWORD_LENGTH).contains(&password.chars().count()) {
            return Ok(Self(password));
        }
        Err(refusal!(Invalid, "password-length", least = MIN_PASSWORD_LENGTH, most = MAX_PASSWORD_LENGTH))
    }
}
