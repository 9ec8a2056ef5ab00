//! Keeps what is typed until the site has it.
