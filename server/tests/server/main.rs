//! The real binary, tested over HTTP on loopback.

mod accounts;
mod arena;
mod faults;
mod guards;
mod replay;
mod sessions;
mod site;
mod tables;
