//! Pressing twice acts once.
