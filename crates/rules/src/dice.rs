//! Dice that are fixed before the game and can be checked after it.
//!
//! A table keeps a secret [`Seed`] and publishes its [`Commitment`]. Every draw is a function of the
//! seed and of what the draw is for, so no player's choice changes a later die.
//!
//! ```
//! use rules::dice::Seed;
//!
//! let seed = Seed::new([7; 32]);
//! let die = seed.draws("turn", 3, 1).die();
//! assert_eq!(die, seed.draws("turn", 3, 1).die());
//! ```

use std::{fmt, str::FromStr};

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{UnknownId, serde_as_text};

/// The name that records give to this way of drawing.
pub const SCHEME: &str = "hmac-sha256-v1";

/// A face of a six-sided die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Die(u8);

impl Die {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub const fn new(pips: u8) -> Option<Self> {
        if matches!(pips, 1..=6) { Some(Self(pips)) } else { None }
    }

    /// From 1 to 6.
    #[inline]
    pub const fn pips(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Die {
    type Error = UnknownId;

    fn try_from(pips: u8) -> Result<Self, UnknownId> {
        Self::new(pips).ok_or(UnknownId("die"))
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A table's secret. It is written as hexadecimal, but `Debug` hides it from logs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seed([u8; 32]);

/// The SHA-256 of a seed, written as hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commitment([u8; 32]);

impl Seed {
    pub const fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    pub const fn bytes(&self) -> &[u8; 32] {
        &self.0
    }

    pub fn commitment(&self) -> Commitment {
        Commitment(Sha256::digest(self.0).into())
    }

    /// The draws for one purpose, round and seat. Give 0 for a round or seat that does not apply.
    pub fn draws(&self, purpose: &str, round: u32, seat: usize) -> Draws {
        let mut mac = Hmac::new_from_slice(&self.0).expect("HMAC takes a key of any length");
        Mac::update(&mut mac, format!("{purpose}:{round}:{seat}:").as_bytes());
        Draws { mac, counter: 0 }
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// A string that is not 32 bytes in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected 64 hexadecimal digits")]
pub struct NotHex;

macro_rules! written_in_hex {
    ($name:ident) => {
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&hex::encode(self.0))
            }
        }

        impl FromStr for $name {
            type Err = NotHex;

            fn from_str(digits: &str) -> Result<Self, NotHex> {
                hex::FromHex::from_hex(digits).map(Self).map_err(|_| NotHex)
            }
        }

        serde_as_text!($name);
    };
}

written_in_hex!(Seed);
written_in_hex!(Commitment);

/// An endless run of fair draws.
#[derive(Clone)]
pub struct Draws {
    mac: Hmac<Sha256>,
    counter: u64,
}

impl Draws {
    /// A number from 0 to `bound - 1`, each as likely as the next.
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        let fair_range = (1 << 32) / u64::from(bound) * u64::from(bound);
        loop {
            let digest = self.mac.clone().chain_update(self.counter.to_string()).finalize().into_bytes();
            self.counter += 1;
            let word = u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]]);
            if u64::from(word) < fair_range {
                return word % bound;
            }
        }
    }

    pub fn die(&mut self) -> Die {
        Die::ALL[self.below(6) as usize]
    }

    /// Fisher and Yates's shuffle, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// The `dice` of a record: the commitment, and the seed once the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    scheme: Scheme,
    pub commitment: Commitment,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Scheme {
    #[serde(rename = "hmac-sha256-v1")]
    HmacSha256V1,
}

impl Proof {
    pub fn new(commitment: Commitment, seed: Option<Seed>) -> Self {
        Self { scheme: Scheme::HmacSha256V1, commitment, seed }
    }

    /// What a game's record may say of its seed: the seed itself only once the game is over.
    pub fn of(seed: &Seed, game_over: bool) -> Self {
        Self::new(seed.commitment(), game_over.then_some(*seed))
    }

    /// Whether the seed, if it is shown, is the one committed to.
    pub fn holds(&self) -> bool {
        self.seed.is_none_or(|seed| seed.commitment() == self.commitment)
    }
}
