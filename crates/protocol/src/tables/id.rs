use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{AppError, refusal};

/// A place in the order of arrival. The host has slot 0.
pub type Slot = u8;

/// Counts a table's joins and game events. A move names the version that its player saw.
pub type Version = u32;

/// Crockford's base 32, which leaves out the letters that read like digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH: usize = 10;

/// Fifty random bits, written as ten letters and digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableId(i64);

impl TableId {
    /// Keeps the low fifty bits of a stored or random number.
    pub const fn new(number: i64) -> Self {
        Self(number & ((1 << (5 * LENGTH)) - 1))
    }

    /// The number that the database stores.
    pub const fn get(self) -> i64 {
        self.0
    }

    /// The path of the table's page.
    pub fn path(self) -> String {
        crate::routes::table(self)
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |place: usize| char::from(ALPHABET[(self.0 >> (5 * place)) as usize % 32]);
        (0..LENGTH).rev().try_for_each(|place| fmt::Write::write_char(f, digit(place)))
    }
}

impl fmt::Debug for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for TableId {
    type Err = AppError;

    fn from_str(text: &str) -> Result<Self, AppError> {
        let append = |number: i64, letter: u8| {
            let digit = ALPHABET.iter().position(|&known| known == letter.to_ascii_lowercase())?;
            Some(number << 5 | digit as i64)
        };
        let number = if text.len() == LENGTH { text.bytes().try_fold(0, append) } else { None };
        number.map(Self).ok_or_else(|| refusal!(NotFound, "no-such-table", invitation = "none"))
    }
}

impl Serialize for TableId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for TableId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|_| de::Error::custom("not a table's id"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_reads_back_in_either_letter_case() {
        for id in [0, 1, 0x1234_5678_9abc, -1].map(TableId::new) {
            assert_eq!(id.to_string().parse().ok(), Some(id));
            assert_eq!(id.to_string().to_uppercase().parse().ok(), Some(id));
        }
    }

    #[test]
    fn other_text_is_no_id() {
        for text in ["", "012345678", "0123456789a", "012345678u", "ééééé"] {
            assert!(text.parse::<TableId>().is_err(), "{text}");
        }
    }
}
