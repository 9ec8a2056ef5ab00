//! What the site’s operators see and do.
