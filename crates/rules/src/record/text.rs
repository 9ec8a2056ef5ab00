//! From the bytes of a file to JSON text of a bounded size.

use encoding_rs::UTF_8;

use super::{MAX_BYTES, MAX_DEPTH, MAX_VALUES, Problem};

/// Reads UTF-8, or the UTF-16 that a byte-order mark announces. Nothing is guessed.
pub(super) fn json(bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge);
    }
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    // JSON has no zero character, but a wider encoding decodes to many.
    if is_malformed || text.contains('\0') { Err(Problem::NotUtf8) } else { tidy(&text) }
}

/// Turns what editors leave between the tokens into spaces, and applies the limits before any parsing.
fn tidy(text: &str) -> Result<String, Problem> {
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
            // Byte-order marks, zero-width spaces and DOS's end-of-file mark.
            '\u{FEFF}' | '\u{200B}' | '\u{1A}' => character = ' ',
            _ if character.is_whitespace() => character = ' ',
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(Problem::TooDeep);
        }
        if values > MAX_VALUES {
            return Err(Problem::TooManyValues);
        }
        json.push(character);
    }
    Ok(json)
}
