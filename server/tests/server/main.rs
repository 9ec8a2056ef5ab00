//! The real binary, tested over HTTP on loopback.

mod guards;
mod sessions;
mod site;
