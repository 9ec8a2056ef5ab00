//! What operators are shown.
