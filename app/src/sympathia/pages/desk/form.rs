//! What the desk's forms share: their frame, their fields, and keeping what was typed.

use std::sync::Arc;

use leptos::server_fn::ServerFn;
use rules::sympathia::Seat;
use ui::{
    forms::{EnterCatcher, PostForm, Submission},
    prelude::*,
    request::extension,
};

use super::{
    entry::{PlayStory, Task},
    state::drafts,
};
use crate::sympathia::pages::{book::Book, prose::prose_box};

/// One seat's form for one task.
pub struct Form<'a> {
    pub book: &'a Book,
    pub seat: Seat,
    task: Task,
    /// This very form, if the browser has just posted it and is being shown it again.
    posted: Option<Arc<Submission>>,
}

/// The name in the page of one of an entry's fields: `field_name(&["claims", "a", "reason"])`.
pub fn field_name(path: &[&str]) -> String {
    format!("entry[{}]", path.join("]["))
}

/// Names a form for as long as what was typed into it still applies.
pub fn draft_name(turn: u32, seat: Seat, task: Task) -> String {
    format!("{turn}-{seat}-{}", task.name())
}

fn posted() -> Option<Arc<Submission>> {
    extension::<Arc<Submission>>().filter(|posted| posted.action == PlayStory::PATH)
}

fn value<'a>(posted: &'a Submission, name: &str) -> Option<&'a str> {
    posted.fields.iter().find(|(field, _)| field == name).map(|(_, value)| value.as_str())
}

impl<'a> Form<'a> {
    pub fn new(book: &'a Book, seat: Seat, task: Task) -> Self {
        let mut form = Self { book, seat, task, posted: None };
        form.posted = posted().filter(|posted| value(posted, "draft") == Some(form.draft().as_str()));
        form
    }

    fn draft(&self) -> String {
        draft_name(self.book.story.position.turn, self.seat, self.task)
    }

    pub fn is_shown_again(&self) -> bool {
        self.posted.is_some()
    }

    /// What a field held when the form was posted, or else its first value.
    pub fn value(&self, name: &str, first: &str) -> String {
        self.typed(name).unwrap_or_else(|| first.to_owned())
    }

    /// The same, or None unless the form was posted.
    pub fn typed(&self, name: &str) -> Option<String> {
        self.posted.as_deref().map(|posted| value(posted, name).unwrap_or_default().to_owned())
    }

    /// A form with no heading and no draft.
    pub fn bare(&self, fields: impl IntoView + 'static) -> AnyView {
        let hidden = [
            ("table".to_owned(), self.book.table.id.to_string()),
            ("draft".to_owned(), self.draft()),
            (field_name(&["seat"]), self.seat.to_string()),
            (field_name(&["step"]), self.book.story.step.to_string()),
        ];
        let hidden =
            Vec::from(hidden.map(|(name, value)| view! { <input type="hidden" name=name value=value/> }));
        // The page's own address may end in `#now`, which would scroll the browser past a refusal at the top of the page.
        let action = ui::request::address();
        view! {
            <PostForm action=PlayStory::PATH attr:action=action>
                <EnterCatcher/>
                {hidden}
                {fields}
            </PostForm>
        }
    }

    pub fn frame(&self, heading: String, about: String, fields: impl IntoView + 'static) -> AnyView {
        view! {
            <section class="desk-form" data-draft=drafts(self.book.table.id).join(&self.draft()).key()>
                <h2>{heading}</h2>
                <p class="muted">{about}</p>
                {self.bare(fields)}
            </section>
        }
    }

    pub fn prose(&self, label: String, required: bool) -> AnyView {
        let (id, name) = (if self.task == Task::Say { "saying" } else { "telling" }, field_name(&["text"]));
        prose_box(id, &name, label, &self.value(&name, ""), required)
    }

    /// An optional text of one line, under its label.
    pub fn line(&self, path: &[&str], label: String, first: &str) -> AnyView {
        self.text_input(path, label, first, None)
    }

    /// The aspect that a player would gain.
    pub fn aim(&self, label: String) -> AnyView {
        self.text_input(&["aim"], label, "", Some(t!("story-aim-example")))
    }

    /// Only a required text has an example. None has a `maxlength`, which would cut a pasted text short unseen.
    fn text_input(&self, path: &[&str], label: String, first: &str, example: Option<String>) -> AnyView {
        let name = field_name(path);
        let (value, required) = (self.value(&name, first), example.is_some());
        view! {
            <label class="field">
                <span>{label}</span>
                <input name=name value=value placeholder=example required=required dir="auto" autocomplete="off"/>
            </label>
        }
    }

    /// A radio button or a checkbox. `first` says whether it starts out chosen.
    pub fn input(&self, kind: &'static str, path: &[&str], value: &str, first: bool) -> AnyView {
        let name = field_name(path);
        let checked = self.value(&name, if first { value } else { "" }) == value;
        view! { <input type=kind name=name value=value.to_owned() checked=checked required={kind == "radio"}/> }
    }
}

#[component]
pub fn Submit(task: Task, label: String, #[prop(default = "primary")] class: &'static str) -> impl IntoView {
    let skips_the_form = matches!(task, Task::Pass | Task::StandAside);
    view! { <button class=class name=field_name(&["task"]) value=task.name() formnovalidate=skips_the_form>{label}</button> }
}
