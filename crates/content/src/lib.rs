//! The long texts of both games, in every language. They stay on the server, out of the wasm.
//!
//! The texts are TOML files under `texts/`, one folder a language. They are compiled into the binary
//! and parsed on first use. The build fails when a language lacks a key that English has.
//!
//! ```
//! use i18n::Locale;
//! use rules::zodiac::Planet;
//!
//! assert_eq!(content::cards::planet(Locale::En, Planet::Saturn).title, "The Keeper of Time");
//! ```

pub mod cards;
pub mod glossary;
pub mod lessons;
pub mod readings;
pub mod rulebook;
pub mod sympathia;
mod translated;
pub mod tutorial;
