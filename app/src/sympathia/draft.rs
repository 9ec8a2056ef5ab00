//! Drafts, kept in the browser so that they need neither the network nor a session.

use leptos::prelude::window;
use protocol::tables::TableId;
use web_sys::Storage;

use super::fields::{self, Fields, TELLING};

/// Marks a form that has been filled, so that a later update does not move the caret.
const RESTORED: &str = "data-restored";

/// One table's drafts.
#[derive(Clone, Copy)]
pub struct Drafts(TableId);

/// The telling of a draft whose form is no longer on the desk.
#[derive(Clone, PartialEq)]
pub struct Stray {
    pub name: String,
    pub text: String,
}

impl Drafts {
    pub fn of(table: TableId) -> Self {
        Self(table)
    }

    pub fn save(self) {
        if let (Some(form), Some(storage)) = (fields::form(), storage()) {
            let json = serde_json::to_string(&fields::read(&form)).unwrap_or_default();
            _ = storage.set_item(&self.key(&fields::draft_name(&form)), &json);
        }
    }

    pub fn forget(self, name: &str) {
        if let Some(storage) = storage() {
            _ = storage.remove_item(&self.key(name));
        }
    }

    /// Fills the form on the desk from its draft, and gives what was written for forms that have gone.
    pub fn restore(self) -> Vec<Stray> {
        let form = fields::form();
        let mut strays = Vec::new();
        for (name, saved) in self.all() {
            match form.as_ref().filter(|form| fields::draft_name(form) == name) {
                Some(form) if form.has_attribute(RESTORED) => {}
                Some(form) => fields::fill(form, &saved),
                None => {
                    match saved.into_iter().find(|(field, text)| field == TELLING && !text.trim().is_empty())
                    {
                        Some((_, text)) => strays.push(Stray { name, text }),
                        None => self.forget(&name),
                    }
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

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
