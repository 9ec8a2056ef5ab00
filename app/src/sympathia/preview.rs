//! Shows a text with its emphasis, under the box in which it is being written.

use ui::{drafts::select, prelude::*};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlInputElement};

use super::emphasis::{Span, paragraphs, spans};

/// For text boxes that are on no desk.
#[island(lazy)]
pub fn WithPreviews(children: Children) -> impl IntoView {
    effect(show_all);
    view! { <div on:input=|_| show_all()>{children()}</div> }
}

pub fn show_all() {
    for preview in document().body().iter().flat_map(|body| select(body, "textarea + .preview")) {
        let text =
            preview.previous_element_sibling().map(|area| area.unchecked_into::<HtmlInputElement>().value());
        _ = show(&preview, &text.unwrap_or_default());
    }
}

/// A text with no emphasis looks as it was typed, and needs none.
fn show(preview: &Element, text: &str) -> Result<(), JsValue> {
    preview.set_text_content(None);
    let paragraphs = paragraphs(text);
    if !paragraphs.iter().flat_map(|paragraph| spans(paragraph)).any(|span| span.emphasised || span.strong) {
        return Ok(());
    }
    let child = |parent: &Element, tag: &str| -> Result<Element, JsValue> {
        Ok(parent.append_child(&document().create_element(tag)?.into())?.unchecked_into())
    };
    for paragraph in &paragraphs {
        let line = child(preview, "p")?;
        for Span { text, emphasised, strong } in spans(paragraph) {
            let outer = child(&line, if strong { "strong" } else { "span" })?;
            if emphasised { child(&outer, "em")? } else { outer }.set_text_content(Some(text));
        }
    }
    Ok(())
}
