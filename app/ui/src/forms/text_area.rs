/// What to put in a `<textarea inner_html=…>`.
///
/// Never give a text area children: Leptos does not escape them, so a player's `</textarea>` would become markup.
pub fn area_content(text: &str) -> String {
    // Browsers drop a line break that comes first, so this one saves the text's own.
    format!("\n{}", escape(text))
}

/// Makes text safe as an element's content, for the few elements whose content Leptos does not escape.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
