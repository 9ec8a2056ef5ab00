//! Any run of Sympathia's events, legal or not.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fuzz::sympathia::any_story(bytes);
});
