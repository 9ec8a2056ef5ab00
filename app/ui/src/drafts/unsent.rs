//! Without JavaScript there is no draft, so a refused text is given back even if its form has gone.

use std::sync::Arc;

use crate::{
    forms::{Submission, area_content},
    prelude::*,
    request::extension,
};

/// The names that forms give to what people write, alone or as in `entry[text]`.
const WRITTEN: [&str; 7] = ["text", "title", "reason", "aim", "traits", "objective", "description"];

/// The texts of the form that has just been refused, for a page that cannot show that form again.
pub fn unsent() -> Option<AnyView> {
    let refused = extension::<Arc<Submission>>().filter(|posted| posted.outcome.is_err())?;
    let is_written =
        |name: &str| name == "entry[name]" || name.split(['[', ']']).any(|part| WRITTEN.contains(&part));
    let texts = refused.fields.iter().filter(|(name, text)| is_written(name) && !text.trim().is_empty());
    let texts = Vec::from_iter(texts.map(|(_, text)| text.as_str()));
    let kept = || {
        view! {
            <div class="field notice unsent">
                <label for="not-sent">{t!("draft-not-sent")}</label>
                <textarea id="not-sent" readonly rows="6" dir="auto" inner_html=area_content(&texts.join("\n\n"))></textarea>
            </div>
        }
    };
    (!texts.is_empty()).then(|| kept().into_any())
}
