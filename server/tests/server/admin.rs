//! The operator’s pages, API and commands.
