//! The long texts, which stay on the server.
