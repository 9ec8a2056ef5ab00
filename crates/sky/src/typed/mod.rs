//! Dates, times and coordinates as people type them in English, Russian and French.

mod date;
mod place;
mod time;

pub use date::{TypedDate, date};
pub use place::{coordinates, latitude, longitude};
pub use time::{offset, time};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// In lower case and without accents, with one space between words and nothing else.
pub(crate) fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfkd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase) {
        match letter {
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' => folded.push('d'),
            'ı' => folded.push('i'),
            'ʻ' | 'ʼ' => {}
            _ if letter.is_alphanumeric() => folded.push(letter),
            _ if folded.is_empty() || folded.ends_with(' ') => {}
            _ => folded.push(' '),
        }
    }
    folded.truncate(folded.trim_end().len());
    folded
}

/// The runs of digits in a text, and the runs of letters.
fn numbers_and_words(folded: &str) -> (Vec<&str>, Vec<&str>) {
    let runs = |is_kept: fn(char) -> bool| {
        Vec::from_iter(folded.split(move |letter| !is_kept(letter)).filter(|run| !run.is_empty()))
    };
    (runs(char::is_numeric), runs(char::is_alphabetic))
}

/// With a plain minus for each dash that stands in for one.
fn plain_signs(text: &str) -> String {
    text.trim().to_lowercase().replace(['−', '–', '—', '‑'], "-")
}
