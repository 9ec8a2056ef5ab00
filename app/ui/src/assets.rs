//! Addresses of the files in `public/`, under a folder named by their hash so that browsers keep them.

use std::sync::OnceLock;

use leptos::prelude::document;

static FOLDER: OnceLock<String> = OnceLock::new();

#[cfg(feature = "ssr")]
pub fn set_asset_folder(folder: &str) {
    FOLDER.get_or_init(|| folder.to_owned());
}

/// The address of `public/<path>`.
pub fn asset(path: &str) -> String {
    ["/", folder(), "/", path].concat()
}

pub fn folder() -> &'static str {
    FOLDER.get_or_init(|| {
        let root = cfg!(feature = "hydrate").then(|| document().document_element()).flatten();
        root.and_then(|root| root.get_attribute("data-assets")).unwrap_or_default()
    })
}
