//! Leptos pages, islands and server functions.
