//! Drafts in the browser's storage, where they need neither the network nor a session.

use std::cell::RefCell;

use protocol::AccountId;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::device::{recall, storage};

thread_local! {
    /// What the browser would not store, as when its storage is full. It lasts as long as the page.
    static UNSTORED: RefCell<Vec<(Draft, String)>> = const { RefCell::new(Vec::new()) };
}

/// The name of a draft, or of a folder of them. It begins with its writer, so no other account is shown it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft(pub(super) String);

impl Draft {
    /// The viewer's draft of this name, which is written like a URL's path.
    #[cfg(feature = "ssr")]
    pub fn named(name: &str) -> Self {
        Self::folder_of(crate::request::viewer().map(|me| me.id)).join(name)
    }

    /// The viewer's draft for the one form of the page that is being rendered.
    #[cfg(feature = "ssr")]
    pub fn for_page() -> Self {
        Self::named(&format!("page{}", crate::request::address().split('?').next().unwrap_or_default()))
    }

    /// All the drafts of an account, or of a visitor who has none.
    pub(super) fn folder_of(writer: Option<AccountId>) -> Self {
        Self(writer.map_or_else(|| "draft/visitor".to_owned(), |id| format!("draft/{}", id.0)))
    }

    pub fn from_key(key: String) -> Self {
        Self(key)
    }

    /// The value for a `data-draft` attribute.
    pub fn key(&self) -> String {
        self.0.clone()
    }

    pub fn join(&self, name: &str) -> Self {
        Self(format!("{}/{name}", self.0))
    }

    /// The names of the drafts in this folder.
    pub fn names(&self) -> Vec<String> {
        let mut keys =
            UNSTORED.with_borrow(|unstored| Vec::from_iter(unstored.iter().map(|(draft, _)| draft.key())));
        if let Some(storage) = storage() {
            keys.extend((0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?));
        }
        let prefix = self.join("").0;
        keys.iter().filter_map(|key| key.strip_prefix(&prefix)).map(str::to_owned).collect()
    }

    pub fn load<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(&self.read()?).ok()
    }

    pub fn save<T: Serialize>(&self, value: &T) {
        if let Ok(json) = serde_json::to_string(value) {
            self.write(json);
        }
    }

    pub fn forget(&self) {
        self.drop_unstored();
        if let Some(storage) = storage() {
            _ = storage.remove_item(&self.0);
        }
    }

    /// Stays where it is if `target` holds a draft already.
    pub fn move_to(&self, target: &Self) {
        if let (Some(json), None) = (self.read(), target.read()) {
            self.forget();
            target.write(json);
        }
    }

    fn read(&self) -> Option<String> {
        let own = |(draft, json): &(Self, String)| (draft == self).then(|| json.clone());
        UNSTORED.with_borrow(|unstored| unstored.iter().find_map(own)).or_else(|| recall(&self.0))
    }

    fn write(&self, json: String) {
        self.drop_unstored();
        if storage().is_none_or(|storage| storage.set_item(&self.0, &json).is_err()) {
            UNSTORED.with_borrow_mut(|unstored| unstored.push((self.clone(), json)));
        }
    }

    fn drop_unstored(&self) {
        UNSTORED.with_borrow_mut(|unstored| unstored.retain(|(draft, _)| draft != self));
    }
}

/// Whether leaving the page would lose a draft.
pub fn has_unstored() -> bool {
    UNSTORED.with_borrow(|unstored| !unstored.is_empty())
}
