//! Signing up and in, and an account's own pages.

mod entry;

pub use entry::{SignInPage, SignUpPage};
