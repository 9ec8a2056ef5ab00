//! A note that is edited in two places.
