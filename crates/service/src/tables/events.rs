//! Reading a table's events.
