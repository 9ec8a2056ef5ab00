use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use rand::{TryRng, rngs::SysRng};
use rules::dice::Seed;
use sha2::{Digest, Sha256};

/// Where each new table's dice seed comes from.
#[derive(Clone, Debug, Default)]
pub struct Seeds(Option<Arc<AtomicU64>>);

impl Seeds {
    /// The same series at every start, so that a test meets the same games. Anyone can foresee these dice.
    pub fn repeatable() -> Self {
        Self(Some(Arc::default()))
    }

    pub(crate) fn draw(&self) -> Seed {
        let mut bytes = [0; 32];
        match &self.0 {
            Some(count) => bytes = Sha256::digest(count.fetch_add(1, Ordering::Relaxed).to_be_bytes()).into(),
            None => SysRng.try_fill_bytes(&mut bytes).expect("the operating system has randomness"),
        }
        Seed::new(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Config;

    #[test]
    fn seeds_repeat_only_when_a_test_asks() {
        let first_of = |seeds: Seeds| *seeds.draw().bytes();
        assert_eq!(first_of(Seeds::repeatable()), first_of(Seeds::repeatable()));
        assert_ne!(first_of(Config::new("").seeds), first_of(Config::new("").seeds));
    }
}
