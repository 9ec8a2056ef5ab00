//! Signing in, settings, the inbox, and what else a person does about their own account.

#![recursion_limit = "256"]

#[macro_use]
extern crate ui;

#[cfg(feature = "ssr")]
pub mod pages;
#[cfg(feature = "ssr")]
pub mod preferences;
pub mod push;
#[cfg(feature = "ssr")]
pub mod session;
