//! Plays bots against each other.
