//! Astralida's rules, dice and records, through the crate's public interface.

mod dice;
mod invariants;
mod properties;
mod records;
mod turns;
mod vectors;
