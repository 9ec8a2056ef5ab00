//! Caps.
