//! What counts as a space or a line break in the text that people type or paste.

/// A word processor ends a line or a page with several of these.
fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\u{b}' | '\u{c}' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// With `\n` for every kind of line break.
///
/// ```
/// assert_eq!(rules::text::paragraphs("One\r\ntwo\u{b}\tthree"), "One\ntwo\n\tthree");
/// ```
pub fn paragraphs(text: &str) -> String {
    text.replace("\r\n", "\n").replace(is_line_break, "\n")
}

/// Trimmed, with a space for every line break and tab.
///
/// ```
/// assert_eq!(rules::text::line("One\r\ntwo\tthree\u{2029}"), "One two three");
/// ```
pub fn line(text: &str) -> String {
    paragraphs(text.trim()).replace(['\n', '\t'], " ")
}
