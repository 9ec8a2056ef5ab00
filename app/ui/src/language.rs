//! The reader's language.

use i18n::Locale;
use leptos::prelude::*;

/// The message with this key, in the reader's language: `t!("error-too-large", limit = 256)`.
#[macro_export]
macro_rules! t {
    ($($message:tt)+) => {
        i18n::tr!($crate::language::locale(), $($message)+)
    };
}

#[cfg(not(feature = "hydrate"))]
pub fn locale() -> Locale {
    use_context().unwrap_or_default()
}

#[cfg(feature = "hydrate")]
pub fn locale() -> Locale {
    static PAGE: std::sync::LazyLock<Locale> = std::sync::LazyLock::new(|| {
        let code = document().document_element().and_then(|root| root.get_attribute("lang"));
        code.and_then(|code| Locale::from_code(&code)).unwrap_or_default()
    });
    *PAGE
}

/// Takes up the words that the page's `words.js` has left on the window.
#[cfg(feature = "hydrate")]
pub fn load_words() {
    let source = window().get("astralidaWords").and_then(|words| words.as_string());
    i18n::install(locale(), source.unwrap_or_default());
}
