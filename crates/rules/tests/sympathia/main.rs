//! Sympathia's rules, tried from outside.

mod alone;
mod deck;
mod examples;
mod invariants;
mod leaving;
mod properties;
mod records;
mod stakes;
mod steps;
mod succession;
mod table;
mod writing;
