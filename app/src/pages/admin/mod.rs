//! The operator’s pages.
