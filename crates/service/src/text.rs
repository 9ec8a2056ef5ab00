//! What people type, made fit to store.

use protocol::refusal;

use crate::Result;

pub(crate) fn within(text: String, limit: usize) -> Result<String> {
    if text.chars().count() <= limit {
        Ok(text)
    } else {
        Err(refusal!(Invalid, "text-over-limit", limit = limit))
    }
}

/// One line, without control characters or the marks that would turn the text after it around.
pub(crate) fn clean_line(text: &str) -> String {
    let overrides_direction = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept = text.replace(|letter: char| overrides_direction(letter) || letter == '\0', "");
    rules::text::line(&kept).replace(char::is_control, " ").trim().to_owned()
}

/// The first so many characters, with a mark if there were more.
pub fn excerpt(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The pattern of `LIKE … ESCAPE '\'` for any text with this in it.
pub(crate) fn containing(part: &str) -> String {
    format!("%{}%", part.replace('\0', "").replace('\\', r"\\").replace('%', r"\%").replace('_', r"\_"))
}
