//! Any file, through the reader of either game.

#![no_main]

libfuzzer_sys::fuzz_target!(init: fuzz::seeds::write().expect("the corpus is writable"), |bytes: &[u8]| {
    fuzz::astralida::any_file(bytes);
});
