//! The running total of a stake, and the result of a ruling as claims are struck out.

use rules::sympathia::Outcome;
use ui::drafts::Fields;

use super::{
    form::{find, is_claim},
    state::Ruling,
};

pub fn show(fields: &Fields, ruling: Option<&Ruling>) {
    write(".stake-total output", &fields.iter().filter(|(field, _)| is_claim(field)).count().to_string());
    let Some(ruling) = ruling else { return };
    let (score, difficulty) = ruling.after_strikes(|strike| fields.iter().any(|(field, _)| field == strike));
    write(".forecast .figures", &format!("{score}–{difficulty}"));
    for outcome in Outcome::ALL {
        if let Some(line) = find(&format!(".forecast [data-outcome={outcome}]")) {
            _ = line.toggle_attribute_with_force("hidden", outcome != Outcome::of(score, difficulty));
        }
    }
}

/// Only a change is written, since a screen reader announces each.
fn write(selector: &str, text: &str) {
    if let Some(element) = find(selector).filter(|element| element.text_content().as_deref() != Some(text)) {
        element.set_text_content(Some(text));
    }
}
