//! The folders of `app/src` use one another in one direction only.

use std::fs;

use crate::access::routes::sources;

#[test]
fn a_feature_uses_only_those_declared_before_it() {
    let lib = fs::read_to_string("../app/src/lib.rs").unwrap();
    let features =
        Vec::from_iter(lib.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')));
    assert_eq!(features.len() + 1, fs::read_dir("../app/src").unwrap().count());
    for (place, feature) in features.iter().enumerate() {
        let code = sources(format!("../app/src/{feature}"));
        let used = Vec::from_iter(code.split("crate::").skip(1).flat_map(first_segments));
        assert!(code.contains("use ui::"), "the code of {feature} was not found");
        assert!(
            !code.contains("use crate::") || used.iter().any(|name| features.contains(name)),
            "the imports of {feature} were not understood"
        );
        assert!(*feature != "site" || used.contains(&"tables"), "the imports of {feature} were not found");
        let later = Vec::from_iter(features[place + 1..].iter().filter(|later| used.contains(later)));
        assert!(later.is_empty(), "{feature} uses {later:?}");
    }
}

/// `a` of `a::b`, and `a` and `c` of `{a::{b, x}, c::d}`.
fn first_segments(path: &str) -> Vec<&str> {
    let mut starts = vec![0];
    let mut depth = 0;
    for (at, letter) in path.char_indices().take_while(|_| path.starts_with('{')) {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        match (letter, depth) {
            (_, 0) => break,
            ('{' | ',', 1) => starts.push(at + 1),
            _ => {}
        }
    }
    starts
        .into_iter()
        .filter_map(|at| path[at..].trim_start().split(|letter: char| !letter.is_alphabetic()).next())
        .collect()
}
