//! The operator’s tools.
