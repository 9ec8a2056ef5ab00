//! The checks are those that the seeded property tests of `rules` make.

#[path = "../../../crates/rules/tests/astralida/invariants.rs"]
pub mod astralida;
pub mod seeds;
#[path = "../../../crates/rules/tests/sympathia/invariants.rs"]
pub mod sympathia;
#[path = "../../../crates/rules/tests/sympathia/table.rs"]
pub mod table;
