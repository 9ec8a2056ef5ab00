#[cfg(feature = "server-fn")]
mod server_function;
#[cfg(feature = "storage")]
mod storage;

use std::fmt;

use i18n::Locale;
use serde::{Deserialize, Serialize};

/// Why a request was refused. Each reader sees it in their language, as the message `error-<code>`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AppError {
    pub kind: ErrorKind,
    /// Stable, for programs to match on.
    pub code: String,
    pub args: Vec<(String, Detail)>,
}

/// Makes an [`AppError`] whose message the build checks: `refusal!(TooLarge, "too-large", limit = 256)`.
#[macro_export]
macro_rules! refusal {
    ($kind:ident, $code:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::AppError::new($crate::ErrorKind::$kind, $code)$(.with(stringify!($name), $value))*
    };
}

impl AppError {
    pub fn new(kind: ErrorKind, code: &str) -> Self {
        Self { kind, code: code.to_owned(), args: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Detail>) -> Self {
        self.args.push((name.to_owned(), value.into()));
        self
    }

    pub fn message(&self, locale: Locale) -> String {
        let args = self.args.iter().map(|(name, detail)| match detail {
            Detail::Number(number) => (name.as_str(), (*number).into()),
            Detail::Text(text) => (name.as_str(), text.as_str().into()),
            Detail::Cause(cause) => (name.as_str(), cause.message(locale).into()),
        });
        i18n::translate(locale, &format!("error-{}", self.code), args.collect())
    }
}

impl fmt::Display for AppError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message(Locale::En))
    }
}

impl std::error::Error for AppError {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ErrorKind {
    Malformed,
    SignedOut,
    Forbidden,
    NotFound,
    Conflict,
    TooLarge,
    Invalid,
    TooMany,
    Internal,
    Unavailable,
}

impl ErrorKind {
    /// The HTTP status.
    pub const fn status(self) -> u16 {
        match self {
            Self::Malformed => 400,
            Self::SignedOut => 401,
            Self::Forbidden => 403,
            Self::NotFound => 404,
            Self::Conflict => 409,
            Self::TooLarge => 413,
            Self::Invalid => 422,
            Self::TooMany => 429,
            Self::Internal => 500,
            Self::Unavailable => 503,
        }
    }
}

/// A value that an error's message mentions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detail {
    Number(i64),
    Text(String),
    /// Another message, worded in the same language.
    Cause(AppError),
}

macro_rules! number_details {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Detail {
            fn from(number: $integer) -> Self {
                Self::Number(i128::from(number).try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_details!(u8, u16, u32, u64, i32, i64);

impl From<usize> for Detail {
    fn from(number: usize) -> Self {
        Self::from(number as u64)
    }
}

impl From<AppError> for Detail {
    fn from(cause: AppError) -> Self {
        Self::Cause(cause)
    }
}

impl From<String> for Detail {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Detail {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}
