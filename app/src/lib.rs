//! The site's Leptos code, in islands mode.
//!
//! One folder holds each feature, and uses only `ui`, `account` and the folders declared before it here. A module under
//! `cfg(feature = "ssr")`, such as each feature's `pages`, runs on the server alone. The rest may also run in the
//! browser, inside an island.

#![recursion_limit = "256"]
// The browser's build leaves out the pages, and with them many uses. The server's build sees them all.
#![cfg_attr(not(feature = "ssr"), allow(dead_code, unused_imports))]

// Nothing else names it in the browser, where its island would then not be linked.
extern crate account;
#[macro_use]
extern crate ui;

mod seating;

#[cfg(feature = "ssr")]
mod rooms;

mod astralida;

#[cfg(feature = "ssr")]
mod ladder;

#[cfg(feature = "ssr")]
mod daily;

mod sympathia;

mod learn;

mod puzzles;

mod tables;

mod charts;

#[cfg(feature = "ssr")]
mod history;

#[cfg(feature = "ssr")]
mod tournaments;

#[cfg(feature = "ssr")]
mod lessons;

#[cfg(feature = "ssr")]
mod club;

#[cfg(feature = "ssr")]
mod site;

#[cfg(feature = "hydrate")]
pub use ui::language::load_words;
#[cfg(feature = "ssr")]
pub use {
    account::session::{AuthSession, SessionData},
    charts::pages::chart_svg,
    history::{IMPORT_PATH, address_of_imported},
    site::{LANGUAGE_COOKIE, document},
    sympathia::pages::{story_epub, story_markdown},
    ui::{
        assets::{folder as asset_folder, set_asset_folder},
        drafts::{DRAFT_FIELD, cookie_for_accepted},
        forms::{ACTION_FIELD, KEY_FIELD, SHOW_RESULT_FIELD, Submission},
        request::{ClientAddress, provide_request, site_origin},
    },
};
