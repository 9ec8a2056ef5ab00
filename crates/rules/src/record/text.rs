//! From the bytes of a file to JSON text of a bounded size.

use std::{borrow::Cow, str};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use super::{MAX_BYTES, MAX_DEPTH, MAX_VALUES, RecordError};

pub(super) fn json(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::bad_record(format_args!("the file is over {} MiB", MAX_BYTES >> 20)));
    }
    let text =
        decode(bytes).ok_or_else(|| RecordError::bad_record("the text is damaged: save it as UTF-8"))?;
    tidy(&text)
}

/// JSON starts with an ASCII character, so its zero bytes give the encoding away where no mark does.
fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [_, 0, 0, 0, ..] => utf_32(bytes, u32::from_le_bytes),
        [0, 0, ..] => utf_32(bytes, u32::from_be_bytes),
        [0xFF, 0xFE, ..] | [_, 0, ..] => UTF_16LE.decode_without_bom_handling_and_without_replacement(bytes),
        [0xFE, 0xFF, ..] | [0, ..] => UTF_16BE.decode_without_bom_handling_and_without_replacement(bytes),
        _ => str::from_utf8(bytes).ok().map(Cow::Borrowed).or_else(|| code_page(bytes)),
    }
}

fn utf_32(bytes: &[u8], word: fn([u8; 4]) -> u32) -> Option<Cow<'_, str>> {
    let (words, []) = bytes.as_chunks() else { return None };
    words.iter().map(|&bytes| char::from_u32(word(bytes))).collect()
}

/// What Windows calls ANSI. A Russian word is all high bytes, while a French accent stands among ASCII.
fn code_page(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let sound: usize =
        bytes.utf8_chunks().map(|it| it.valid().chars().filter(|c| !c.is_ascii()).count()).sum();
    let broken = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    if sound >= broken {
        return None;
    }
    let high = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let in_runs = bytes.windows(2).filter(|pair| pair.iter().all(|byte| !byte.is_ascii())).count();
    let page = if 2 * in_runs >= high { WINDOWS_1251 } else { WINDOWS_1252 };
    page.decode_without_bom_handling_and_without_replacement(bytes)
}

/// Turns what editors leave between the tokens into spaces, and applies the limits before any parsing.
fn tidy(text: &str) -> Result<String, RecordError> {
    let mut json = String::with_capacity(text.len());
    let (mut in_string, mut escaped, mut depth, mut values) = (false, false, 0_usize, 0);
    for mut character in text.chars() {
        match character {
            _ if escaped => escaped = false,
            '\\' if in_string => escaped = true,
            '"' => in_string = !in_string,
            _ if in_string => {}
            '[' | '{' => (depth, values) = (depth + 1, values + 1),
            ']' | '}' => depth = depth.saturating_sub(1),
            ',' => values += 1,
            '\n' => {}
            // Byte-order marks, zero-width spaces, DOS's end-of-file mark and padding.
            '\u{FEFF}' | '\u{200B}' | '\u{1A}' | '\0' => character = ' ',
            _ if character.is_whitespace() => character = ' ',
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(RecordError::bad_record(format_args!("the file nests over {MAX_DEPTH} deep")));
        }
        if values > MAX_VALUES {
            return Err(RecordError::bad_record(format_args!("the file holds over {MAX_VALUES} values")));
        }
        json.push(character);
    }
    Ok(json)
}
