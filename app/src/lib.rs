//! The site's Leptos code, in islands mode.
//!
//! `pages` runs on the server alone. Every other module may also run in the browser, inside an island.

#![recursion_limit = "256"]
// The browser's build leaves out the pages, and with them many uses. The server's build sees them all.
#![cfg_attr(not(feature = "ssr"), allow(dead_code, unused_imports))]

#[macro_use]
mod language;

mod assets;
mod astralida;
mod cards;
mod device;
mod drafts;
mod exercise;
mod forms;
mod free_board;
mod glyphs;
mod live;
#[cfg(feature = "ssr")]
mod pages;
mod push;
#[cfg(feature = "ssr")]
mod request;
#[cfg(feature = "ssr")]
mod session;
mod sympathia;
mod table;
mod time;
mod wheel;
mod words;

#[cfg(feature = "ssr")]
pub use assets::set_asset_folder;
#[cfg(feature = "ssr")]
pub use drafts::{DRAFT_FIELD, cookie_for_accepted};
#[cfg(feature = "ssr")]
pub use forms::{ACTION_FIELD, KEY_FIELD, STAY_FIELD, Submission};
#[cfg(feature = "hydrate")]
pub use language::load_words;
#[cfg(feature = "ssr")]
pub use pages::{IMPORT_PATH, LANGUAGE_COOKIE, address_of_imported, document, story_markdown};
#[cfg(feature = "ssr")]
pub use request::{ClientAddress, provide_request};
#[cfg(feature = "ssr")]
pub use session::{AuthSession, SessionData};
