//! The real binary, tested over HTTP on loopback.

mod accounts;
mod arena;
mod backup;
mod faults;
mod guards;
mod metrics;
mod replay;
mod sessions;
mod site;
mod sympathia;
mod tables;
