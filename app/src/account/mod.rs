//! Signing in, settings, the inbox, and what else a person does about their own account.

#[cfg(feature = "ssr")]
pub mod pages;
#[cfg(feature = "ssr")]
pub mod preferences;
mod push;
#[cfg(feature = "ssr")]
pub mod session;
