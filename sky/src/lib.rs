//! The real sky of any date, as the games read it.
