//! The interface's words in every language, written in [Fluent](https://projectfluent.org) under `locales/`.
//!
//! The server holds every language. A browser is sent its own as a separate file, so no words are in the wasm.
//! The server's build script checks each use of [`tr!`] against each language.

mod catalogue;
mod locale;
mod number;

#[cfg(target_family = "wasm")]
pub use catalogue::install;
pub use catalogue::translate;
pub use fluent_bundle::FluentValue as Value;
pub use locale::Locale;
pub use number::number;

/// The message with this key, in this language: `tr!(locale, "error-too-large", limit = 256)`.
#[macro_export]
macro_rules! tr {
    ($locale:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::translate($locale, $key, ::std::vec![$((stringify!($name), $crate::Value::from($value))),*])
    };
}
