//! Finding a town by any of its names, perhaps followed by its region or its country.

use std::cmp::Reverse;

use super::towns::{TOWNS, Town, key};
use crate::typed::fold;

const MOST_FOUND: usize = 6;
/// Bounds the work that one search can ask for.
const MOST_WORDS_IN_A_NAME: usize = 8;

/// How well a text fits a town. The number weighs the town's population.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    BeginsOtherName = 1,
    BeginsShownName = 20,
    OtherName = 50,
    ShownName = 2_000,
    Label = 100_000_000,
}

/// The likeliest towns for what has been typed so far.
pub fn search(text: &str) -> Vec<&'static Town> {
    let mut found = fits(text);
    found.sort_by_key(|&(fit, town)| Reverse(fit as u64 * u64::from(town.population.max(1))));
    found.into_iter().map(|(_, town)| town).take(MOST_FOUND).collect()
}

/// The town that a text names in full, unless it has a namesake.
pub fn named(text: &str) -> Option<&'static Town> {
    let mut found = fits(text);
    found.retain(|&(fit, _)| fit >= Fit::OtherName);
    found.sort_by_key(|&(fit, _)| Reverse(fit));
    let (&(best, town), others) = found.split_first()?;
    // "Venise" is only another name of Venice, which a small town that is shown under it must not hide.
    let rivals = |&(fit, other): &(Fit, &Town)| {
        fit == best || (best < Fit::Label && other.population > town.population)
    };
    (!others.iter().any(rivals)).then_some(town)
}

fn fits(text: &str) -> Vec<(Fit, &'static Town)> {
    let folded = fold(text);
    let folded = ["г ", "город "].iter().find_map(|town| folded.strip_prefix(town)).unwrap_or(&folded);
    if folded.chars().count() < 2 {
        return Vec::new();
    }
    let words = Vec::from_iter(folded.split(' '));
    let begun = [format!("|{}", key(folded)), format!("|{}", words.concat())];
    // Each way to cut the text into a whole name and where it lies.
    let cut = |length| (format!("|{}|", key(&words[..length].join(" "))), &words[length..]);
    let cuts = Vec::from_iter((1..=words.len().min(MOST_WORDS_IN_A_NAME)).map(cut));

    let fit = |town: &Town| {
        let [shown, others] = &town.keys;
        let names = |keys: &str| {
            cuts.iter().any(|(name, area)| keys.contains(name) && area.iter().all(|word| town.lies_in(word)))
        };
        let begins = |keys: &str| begun.iter().any(|name| keys.contains(name));
        if names(shown) {
            Some(if words.len() > 1 && town.has_label(folded) { Fit::Label } else { Fit::ShownName })
        } else if names(others) {
            Some(Fit::OtherName)
        } else if begins(shown) {
            Some(Fit::BeginsShownName)
        } else {
            begins(others).then_some(Fit::BeginsOtherName)
        }
    };
    TOWNS.iter().filter_map(|town| Some((fit(town)?, town))).collect()
}
