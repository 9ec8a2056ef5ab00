//! What is kept under an idempotency key, for whom, and for how long.
