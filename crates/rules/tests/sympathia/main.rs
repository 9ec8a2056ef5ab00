//! Sympathia's rules, tried from outside.

mod deck;
mod examples;
mod invariants;
mod leaving;
mod properties;
mod records;
mod stakes;
mod steps;
mod table;
