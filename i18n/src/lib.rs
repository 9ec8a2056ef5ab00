//! The interface's words in every language, checked when the project is built.
