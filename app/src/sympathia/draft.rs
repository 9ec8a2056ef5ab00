//! Drafts, kept in the browser so that they need neither the network nor a session.

use protocol::tables::TableId;
use web_sys::HtmlFormElement;

use super::{
    fields::{self, Fields},
    stray::Stray,
};
use crate::device::{remember, storage};

/// Marks a form that has been filled, so that a later update does not move the caret.
const RESTORED: &str = "data-restored";
/// A field that marks a draft which has been posted, and not changed since.
const POSTED: &str = "posted";

/// One table's drafts.
#[derive(Clone, Copy)]
pub struct Drafts(TableId);

/// Who is at the desk, as the server says. Several players may share a browser.
struct Writer {
    seat: String,
    /// The names of the forms that the site has had from this seat.
    received: String,
}

impl Drafts {
    pub fn of(table: TableId) -> Self {
        Self(table)
    }

    pub fn save(self) {
        if let Some(form) = fields::form() {
            self.keep(&fields::draft_name(&form), &fields::read(&form));
        }
    }

    /// If the answer is lost, this lets the draft be forgotten once the page shows that it arrived.
    pub fn mark_posted(self, form: &HtmlFormElement) {
        let mut posted = fields::read(form);
        posted.push((POSTED.to_owned(), String::new()));
        self.keep(&fields::draft_name(form), &posted);
    }

    pub fn keep(self, name: &str, fields: &Fields) {
        if let Ok(json) = serde_json::to_string(fields) {
            remember(&self.key(name), &json);
        }
    }

    pub fn forget(self, name: &str) {
        if let Some(storage) = storage() {
            _ = storage.remove_item(&self.key(name));
        }
    }

    /// Fills the form on the desk from its draft, and gives what its writer wrote for forms that have gone.
    pub fn restore(self) -> Vec<Stray> {
        let (form, writer) = (fields::form(), Writer::present());
        let mut strays = Vec::new();
        for (name, saved) in self.all() {
            if let Some(form) = form.as_ref().filter(|form| fields::draft_name(form) == name) {
                if !form.has_attribute(RESTORED) {
                    fields::fill(form, &saved);
                }
            } else if let Some(writer) = writer.as_ref().filter(|writer| writer.owns(&name)) {
                let arrived = writer.has_sent(&name) && saved.iter().any(|(field, _)| field == POSTED);
                match Stray::of(&name, saved).filter(|_| !arrived) {
                    Some(stray) => strays.push(stray),
                    None => self.forget(&name),
                }
            }
        }
        if let Some(form) = form {
            _ = form.set_attribute(RESTORED, "");
        }
        strays
    }

    fn all(self) -> Vec<(String, Fields)> {
        let Some(storage) = storage() else { return Vec::new() };
        let prefix = self.key("");
        let read = |index| {
            let key = storage.key(index).ok()??;
            let name = key.strip_prefix(&prefix)?.to_owned();
            Some((name, serde_json::from_str(&storage.get_item(&key).ok()??).ok()?))
        };
        (0..storage.length().unwrap_or(0)).filter_map(read).collect()
    }

    fn key(self, name: &str) -> String {
        format!("story/{}/{name}", self.0)
    }
}

impl Writer {
    fn present() -> Option<Self> {
        let mark = fields::find("#story-writer")?;
        Some(Self { seat: mark.get_attribute("data-seat")?, received: mark.get_attribute("data-received")? })
    }

    /// A draft is named `TURN-SEAT-TASK`.
    fn owns(&self, name: &str) -> bool {
        name.split('-').nth(1) == Some(&self.seat)
    }

    fn has_sent(&self, name: &str) -> bool {
        self.received.split(' ').any(|received| received == name)
    }
}
