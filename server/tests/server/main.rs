//! The real binary, tested over HTTP on loopback.

mod access;
mod accounts;
mod admin;
mod arena;
mod awkward_text;
mod backup;
mod carry_over;
mod daily;
mod drafts;
mod faults;
mod guards;
mod history;
mod hosting;
mod idempotency;
mod layout;
mod limits;
mod long_stories;
mod metrics;
mod replay;
mod review;
mod sessions;
mod sign_in_flood;
mod site;
mod stored;
mod sympathia;
mod tables;
