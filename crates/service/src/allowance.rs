//! How many bytes people may store.
