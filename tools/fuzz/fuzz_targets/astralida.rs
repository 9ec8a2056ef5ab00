//! Any run of Astralida's events, legal or not.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fuzz::astralida::any_game(bytes);
});
