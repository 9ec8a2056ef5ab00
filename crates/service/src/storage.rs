//! The state of the database, for its operator.
