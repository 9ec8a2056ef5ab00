//! The real binary, tested over HTTP on loopback.

mod arena;
mod guards;
mod replay;
mod sessions;
mod site;
