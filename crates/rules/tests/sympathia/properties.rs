use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::invariants;

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(78), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_invariant_holds_in_a_story_that_has_just_begun(bytes in vec(any::<u8>(), 0..1_500)) {
        invariants::any_story(&bytes);
    }

    #[test]
    fn every_invariant_holds_in_a_long_story(bytes in vec(any::<u8>(), 4_000..12_000)) {
        invariants::any_story(&bytes);
    }
}
