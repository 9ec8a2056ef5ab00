//! Reads what a client sends, and says in the reader's language what is wrong with it.
