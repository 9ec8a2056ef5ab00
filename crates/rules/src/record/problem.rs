use std::fmt::Display;

use super::{MAX_BYTES, MAX_DEPTH, MAX_VALUES};
use crate::{astralida, sympathia};

/// What is wrong with a file or a value. `Display` is in English, for the command line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("the text is in another encoding, or damaged: save the file as UTF-8")]
    NotUtf8,
    #[error("the file is not JSON: see line {line} column {column}")]
    NotJson { line: usize, column: usize },
    #[error("the file is over {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file nests over {MAX_DEPTH} deep")]
    TooDeep,
    #[error("the file holds over {MAX_VALUES} values")]
    TooManyValues,
    #[error("the file holds no record")]
    NoRecord,
    #[error("the file is a list of records: give one of them at a time")]
    SeveralRecords,

    #[error("missing")]
    Missing,
    #[error("given twice")]
    GivenTwice,
    #[error("no such key")]
    UnknownKey,
    #[error("expected an object")]
    NotObject,
    #[error("expected a list")]
    NotList,
    #[error("expected a list of {0}")]
    NotListOf(usize),
    #[error("expected a string")]
    NotText,
    #[error("expected true or false")]
    NotBoolean,
    #[error("expected a whole number")]
    NotInteger,
    #[error("expected {least} to {most}")]
    OutOfRange { least: u64, most: u64 },
    #[error("expected {}", alternatives(.0))]
    NotOneOf(Vec<String>),
    #[error("expected a day like 2031-03-21")]
    NotDay,
    #[error("expected a moment like 2031-03-21T18:30:00Z")]
    NotMoment,
    #[error("expected a tarot card like fool or two-of-cups")]
    NotCard,
    #[error("expected a table's id")]
    NotTable,
    #[error("expected a smaller number")]
    TooManyDigits,
    #[error("expected 64 hexadecimal digits")]
    NotHex,

    #[error("needs version 2")]
    NeedsVersion2,
    #[error("the game ends before it starts")]
    EndsBeforeStart,
    #[error("the rules draw another number of cards")]
    OtherDraw,
    #[error(transparent)]
    Astralida(astralida::Invalid),
    #[error(transparent)]
    Sympathia(sympathia::Refusal),
}

impl Problem {
    pub fn not_one_of(allowed: impl IntoIterator<Item: Display>) -> Self {
        Self::NotOneOf(allowed.into_iter().map(|value| value.to_string()).collect())
    }

    pub fn not_json(error: &serde_json::Error) -> Self {
        Self::NotJson { line: error.line(), column: error.column() }
    }
}

fn alternatives(values: &[String]) -> String {
    match values {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => values.concat(),
    }
}
