//! Makes a write safe to repeat: the first request under a key acts, and the others get its answer.
