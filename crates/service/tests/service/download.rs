//! An account's data, as it is downloaded.
