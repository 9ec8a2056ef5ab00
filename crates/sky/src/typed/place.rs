use super::{numbers_and_words, plain_signs};
use crate::atlas::Coordinates;

/// `55.75`, `-33,87`, `55°45′N`, `55n45` or `55°45′ с. ш.`
pub fn latitude(text: &str) -> Option<f64> {
    degrees(text, "n north nord с сш", "s south sud ю юш").filter(|degrees| degrees.abs() <= 90.0)
}

/// As a [`latitude`] is written. `O` is the French *ouest*.
pub fn longitude(text: &str) -> Option<f64> {
    degrees(text, "e east est в вд", "w west o ouest з зд").filter(|degrees| degrees.abs() <= 180.0)
}

/// Both at once, as a map copies them: `55.75, 37.62` or `55°45′N 37°37′E`.
pub fn coordinates(text: &str) -> Option<Coordinates> {
    let text = text.trim();
    let halves = [";", ", ", " ", ","].iter().filter_map(|between| text.split_once(between));
    // "55,75" is one number.
    let mut read = halves.filter(|_| text.contains([' ', ';', '.']));
    read.find_map(|(first, second)| {
        Some(Coordinates { latitude: latitude(first)?, longitude: longitude(second)? })
    })
}

fn degrees(text: &str, positive: &str, negative: &str) -> Option<f64> {
    let text = plain_signs(text).replace(',', ".").replace('º', "°");
    let (_, mut words) = numbers_and_words(&text);
    words.retain(|word| !["ш", "д"].contains(word));
    let is_among = |names: &str, word: &str| names.split(' ').any(|name| name == word);
    let sign = match (&words[..], text.starts_with('-')) {
        ([], true) => -1.0,
        ([], false) => 1.0,
        ([side], false) if is_among(positive, side) => 1.0,
        ([side], _) if is_among(negative, side) => -1.0,
        _ => return None,
    };
    let runs = text.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    let numbers = runs.map(|run| run.trim_end_matches('.')).filter(|run| !run.is_empty());
    let numbers: Vec<f64> = numbers.map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let (last, whole) = numbers.split_last()?;
    let is_sound = whole.len() < 3
        && whole.iter().all(|number| number.fract() == 0.0)
        && numbers[1..].iter().all(|&part| part < 60.0);
    is_sound.then(|| sign * whole.iter().rfold(*last, |parts, number| number + parts / 60.0))
}
