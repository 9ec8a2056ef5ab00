//! What every feature is made with: forms, words, time and the live socket. It knows no feature.

// The browser's build leaves out what only pages use, and with it many uses. The server's build sees them all.
#![cfg_attr(not(feature = "ssr"), allow(dead_code, unused_imports))]

#[macro_use]
pub mod language;

pub mod assets;
#[cfg(feature = "ssr")]
pub mod calendar;
#[cfg(feature = "ssr")]
pub mod chart;
pub mod clipboard;
pub mod device;
pub mod drafts;
pub mod forms;
pub mod glyphs;
pub mod hydrated;
pub mod invitation;
#[cfg(feature = "ssr")]
pub mod link_preview;
pub mod live;
#[cfg(feature = "ssr")]
pub mod load;
pub mod prelude;
#[cfg(feature = "ssr")]
pub mod qr;
mod reactive;
#[cfg(feature = "ssr")]
pub mod request;
pub mod time;
pub mod words;
