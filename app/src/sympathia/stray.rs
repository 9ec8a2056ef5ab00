//! What was typed into a form that has gone, by a missed deadline for one.

use leptos::prelude::*;

use super::{
    draft::Drafts,
    fields::{self, AIM, Fields, TELLING, focus},
};

#[derive(Clone, PartialEq)]
pub struct Stray {
    name: String,
    texts: Fields,
}

impl Stray {
    /// None if the draft holds only ticks and choices, which mean nothing without their form.
    pub fn of(name: &str, mut texts: Fields) -> Option<Self> {
        texts.retain(|(field, text)| kind(field).is_some() && !text.trim().is_empty());
        (!texts.is_empty()).then(|| Self { name: name.to_owned(), texts })
    }

    fn fits_the_desk(&self) -> bool {
        self.texts.iter().any(|(field, _)| fields::place_for(field).is_some())
    }

    /// Moves the telling and the aim into the form on the desk. What finds no place there stays in the draft.
    fn reuse(mut self, drafts: Drafts) {
        self.texts.retain(|(field, text)| {
            let Some(place) = fields::place_for(field) else { return true };
            place.set_value(format!("{}\n\n{text}", place.value()).trim());
            false
        });
        drafts.save();
        drafts.keep(&self.name, &self.texts);
    }
}

/// What a field holds, if it is one that players type into.
fn kind(field: &str) -> Option<&'static str> {
    match field {
        TELLING => Some("telling"),
        AIM => Some("aim"),
        "entry[name]" => Some("name"),
        "entry[objective]" => Some("objective"),
        _ if field.starts_with("entry[traits]") => Some("trait"),
        _ => field.ends_with("[reason]").then_some("reason"),
    }
}

/// `settle` is called once the draft has been used or discarded.
#[component]
pub fn KeptDraft(stray: Stray, drafts: Drafts, settle: impl Fn() + Copy + Send + 'static) -> impl IntoView {
    let line = |(field, text): (String, String)| {
        let label = kind(&field).map(|kind| t!("story-draft-field", kind = kind));
        view! { <div><dt>{label}</dt><dd dir="auto">{text}</dd></div> }
    };
    let (lines, fits) = (stray.texts.clone().into_iter().map(line).collect_view(), stray.fits_the_desk());
    let stray = StoredValue::new(stray);
    let reuse = move |_| {
        stray.get_value().reuse(drafts);
        settle();
        focus("#telling");
    };
    let discard = move |_| {
        drafts.forget(&stray.get_value().name);
        settle();
        focus("#now");
    };
    view! {
        <div class="notice stack kept-draft">
            <b>{t!("story-kept-draft")}</b>
            <dl>{lines}</dl>
            <p class="row">
                <button class="small" hidden=!fits on:click=reuse>{t!("story-use-draft")}</button>
                <button class="small" on:click=discard>{t!("story-discard-draft")}</button>
            </p>
        </div>
    }
}
