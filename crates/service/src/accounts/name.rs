use caseless::Caseless;
use protocol::refusal;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::Result;

pub const MAX_NAME_LENGTH: usize = 32;

/// An account's name: letters and digits of any script, and nothing that cannot be seen.
pub(super) struct Name {
    pub text: String,
    /// The same in every letter case and normal form. No two accounts share one.
    pub key: String,
}

impl Name {
    pub fn parse(typed: &str) -> Result<Self> {
        let too_long = || refusal!(Invalid, "name-length", limit = MAX_NAME_LENGTH);
        if typed.len() > 16 * MAX_NAME_LENGTH {
            return Err(too_long());
        }
        let normal: String = typed.trim().nfkc().collect();
        let text = Vec::from_iter(normal.split(is_gap).filter(|word| !word.is_empty())).join(" ");
        if !(1..=MAX_NAME_LENGTH).contains(&text.chars().count()) {
            return Err(too_long());
        }
        let starts_well =
            text.starts_with(|first: char| first.is_alphanumeric() && !is_combining_mark(first));
        if !starts_well || !text.chars().all(is_allowed) || text.ends_with(is_joiner) {
            return Err(refusal!(Invalid, "name-characters"));
        }
        Ok(Self { key: key(&text), text })
    }
}

fn key(name: &str) -> String {
    let letters = name.chars().filter(|&letter| !is_joiner(letter));
    let letters = letters.map(|letter| if letter == '’' { '\'' } else { letter });
    let folded: String = letters.nfd().default_case_fold().nfkc().collect();
    Vec::from_iter(folded.split_whitespace()).join(" ")
}

/// The same for every way of spelling a name, or a part of one. The index `accounts_folded_name` agrees.
pub(crate) fn fold(name: &str) -> String {
    key(&String::from_iter(name.nfkc())).replace('ё', "е")
}

/// Whatever pasting leaves between words. A form's field never holds a line feed.
fn is_gap(letter: char) -> bool {
    letter.is_whitespace() && letter != '\n'
}

fn is_allowed(letter: char) -> bool {
    let is_writing = letter.is_alphanumeric() || is_combining_mark(letter);
    (is_writing && !is_blank(letter)) || is_joiner(letter) || " _-.'’·・་".contains(letter)
}

/// Persian and the Indic scripts spell with these, but they must not tell two names apart.
fn is_joiner(letter: char) -> bool {
    matches!(letter, '\u{200c}' | '\u{200d}')
}

/// The letters and marks that Unicode says draw nothing: fillers and variation selectors.
fn is_blank(letter: char) -> bool {
    matches!(letter, '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}
