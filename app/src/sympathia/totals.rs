//! The running total of a stake, and the result of a ruling as claims are struck out.

use rules::sympathia::{Outcome, Side};

use super::fields::{count, find};

pub fn update() {
    show("[data-stake-total]", &count(".stake input:checked").to_string());
    forecast();
}

fn forecast() -> Option<()> {
    let forecast = find(".forecast")?;
    let standing = |attribute, side: Side| {
        let struck = count(&format!(".ruling [data-side={side}] input:checked"));
        forecast.get_attribute(attribute)?.parse::<usize>().ok()?.checked_sub(struck)
    };
    let (score, difficulty) =
        (standing("data-score", Side::For)?, standing("data-difficulty", Side::Against)?);
    show(".forecast .figures", &format!("{score}–{difficulty}"));
    for outcome in Outcome::ALL {
        let line = find(&format!(".forecast [data-outcome={outcome}]"))?;
        line.toggle_attribute_with_force("hidden", outcome != Outcome::of(score, difficulty)).ok()?;
    }
    Some(())
}

/// Only a change is written, since a screen reader announces each.
fn show(selector: &str, text: &str) {
    if let Some(element) = find(selector).filter(|element| element.text_content().as_deref() != Some(text)) {
        element.set_text_content(Some(text));
    }
}
