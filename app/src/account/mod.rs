//! Signing in, settings, the inbox, and what else a person does about their own account.

#[cfg(feature = "ssr")]
pub mod pages;
mod push;
#[cfg(feature = "ssr")]
pub mod session;
