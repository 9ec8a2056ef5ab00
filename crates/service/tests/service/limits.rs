//! The rates and counts that the docs state.
