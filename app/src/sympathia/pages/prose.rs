//! Players' prose on a page, and the box in which it is written.

use rules::sympathia::Limit;
use ui::{forms::area_content, prelude::*};

use crate::sympathia::emphasis::{Span, paragraphs, spans};

#[component]
pub fn Prose<'a>(text: &'a str) -> AnyView {
    let span = |span: Span| {
        let text = span.text.to_owned();
        match (span.emphasised, span.strong) {
            (true, true) => view! { <strong><em>{text}</em></strong> },
            (true, false) => view! { <em>{text}</em> },
            (false, true) => view! { <strong>{text}</strong> },
            (false, false) => text.into_any(),
        }
    };
    let paragraph =
        |text: &String| view! { <p dir="auto">{spans(text).into_iter().map(span).collect_view()}</p> };
    view! { <div class="telling">{paragraphs(text).iter().map(paragraph).collect_view()}</div> }
}

/// An island fills the preview.
pub fn prose_box(id: &'static str, name: &str, label: String, text: &str, required: bool) -> AnyView {
    let hint = format!("{id}-hint");
    view! {
        <div class="field prose-box">
            <label for=id>{label}</label>
            <textarea id=id name=name.to_owned() rows="4" dir="auto" required=required aria-describedby=hint.clone() inner_html=area_content(text)></textarea>
            <div class="preview telling" dir="auto" data-label=t!("story-preview-label") aria-hidden="true"></div>
            <small id=hint>{t!("story-prose-hint", limit = Limit::PROSE.length)}</small>
        </div>
    }
}
