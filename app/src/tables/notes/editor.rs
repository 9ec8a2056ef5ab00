//! What is in the notes' box, what the site has, and the draft that bridges the two.

use leptos::{html::Textarea, prelude::*};
use protocol::{
    AppError, ErrorKind,
    tables::{Note, TableId},
};
use ui::drafts::Draft;

use super::{Keep, merge::keep_both, read_note, save_note};

#[derive(Clone, Copy)]
pub struct Editor {
    table: TableId,
    pub area: NodeRef<Textarea>,
    /// The revision that the text in the box began from.
    revision: StoredValue<u32>,
    /// The text of that revision, if this page has seen it.
    saved: StoredValue<Option<String>>,
    /// The note as it has been changed elsewhere, while the box holds another change.
    pub conflict: RwSignal<Option<Note>>,
    draft: StoredValue<Draft>,
}

impl Editor {
    /// `unsaved` is what a refused form held.
    pub fn new(table: TableId, stored: Note, unsaved: Option<Note>, drafts: Draft) -> Self {
        let editor = Self {
            table,
            area: NodeRef::new(),
            revision: StoredValue::new(stored.revision),
            saved: StoredValue::new(Some(stored.text.clone())),
            conflict: RwSignal::new(None),
            draft: StoredValue::new(drafts),
        };
        if let Some(unsaved) = unsaved {
            editor.resume(&unsaved, stored);
        }
        editor
    }

    /// Takes up what earlier pages left unsaved. Each page has a draft of its own, since two tabs may differ.
    pub fn wake(self, stored: Note) {
        let folder = self.draft.get_value();
        self.draft.set_value(folder.join(&(js_sys::Date::now() as u64).to_string()));
        let mut unsaved = self.is_changed().then(|| self.note());
        for name in folder.names() {
            let draft = folder.join(&name);
            if let Some(mut left) = draft.load::<Note>().filter(|left| left.text != stored.text) {
                if let Some(Note { text, revision }) = unsaved {
                    left = Note { text: keep_both(&left.text, &text), revision: left.revision.min(revision) };
                }
                unsaved = Some(left);
            }
            draft.forget();
        }
        if let Some(unsaved) = unsaved {
            self.resume(&unsaved, stored);
            self.write(&unsaved.text);
        }
    }

    fn resume(self, unsaved: &Note, stored: Note) {
        if unsaved.revision != stored.revision && unsaved.text != stored.text {
            self.revision.set_value(unsaved.revision);
            self.saved.set_value(None);
            self.conflict.set(Some(stored));
        }
    }

    pub fn revision(self) -> u32 {
        self.revision.get_value()
    }

    fn note(self) -> Note {
        let text = self.area.get_untracked().map(|area| area.value()).unwrap_or_default();
        Note { text, revision: self.revision() }
    }

    pub fn is_changed(self) -> bool {
        self.saved.get_value() != Some(self.note().text)
    }

    fn write(self, text: &str) {
        if let Some(area) = self.area.get_untracked().filter(|area| area.value() != text) {
            area.set_value(text);
        }
        self.keep_draft();
    }

    pub fn keep_draft(self) {
        let draft = self.draft.get_value();
        if self.is_changed() { draft.save(&self.note()) } else { draft.forget() }
    }

    fn begin_from(self, stored: Note) {
        self.revision.set_value(stored.revision);
        self.saved.set_value(Some(stored.text));
        self.conflict.set(None);
        self.keep_draft();
    }

    pub fn resolve(self, keep: Keep) {
        let Some(stored) = self.conflict.get_untracked() else { return };
        self.write(&keep.text(&stored.text, &self.note().text));
        self.begin_from(stored);
    }

    /// Saves until the site has what the box has. With nothing to save, it takes in what was written elsewhere.
    pub async fn sync(self) -> Result<(), AppError> {
        if !self.is_changed() {
            let stored = read_note(self.table).await?;
            if !self.is_changed() {
                self.write(&stored.text);
                self.begin_from(stored);
            }
        }
        while self.is_changed() && self.conflict.read_untracked().is_none() {
            let Note { text, revision } = self.note();
            match save_note(self.table, text.clone(), Some(revision), None, None).await {
                Ok(revision) => self.begin_from(Note { text, revision }),
                Err(error) if error.kind == ErrorKind::Conflict => {
                    let stored = read_note(self.table).await?;
                    self.conflict.set(Some(stored));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
