//! The checks are those that the seeded property tests of `rules` make.

#[path = "../../rules/tests/astralida/invariants.rs"]
pub mod astralida;
pub mod seeds;
#[path = "../../rules/tests/sympathia/invariants.rs"]
pub mod sympathia;
#[path = "../../rules/tests/sympathia/table.rs"]
pub mod table;
