//! One text file in every language.

use std::{collections::HashMap, sync::LazyLock};

use i18n::Locale;
use serde::de::DeserializeOwned;

/// `(language, name, TOML)` for each file under `texts/`, listed by `build.rs`.
const FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// A file that is parsed when it is first read.
pub(crate) type Texts<T> = LazyLock<Translated<T>>;

/// A file whose tables are named after ids of the rules.
pub(crate) type ById<T> = HashMap<String, T>;

pub(crate) struct Translated<T>(Vec<(Locale, T)>);

impl<T: DeserializeOwned> Translated<T> {
    /// Parses `texts/*/{name}.toml`. The files are part of the binary, and the tests read each of them.
    pub(crate) fn parse(name: &str) -> Self {
        let parse = |locale: Locale| {
            let code = locale.code();
            let file = FILES.iter().find(|file| (file.0, file.1) == (code, name));
            let (.., source) = file.unwrap_or_else(|| panic!("texts/{code}/{name}.toml is missing"));
            toml::from_str(source).unwrap_or_else(|error| panic!("texts/{code}/{name}.toml: {error}"))
        };
        Self(Locale::ALL.into_iter().map(|locale| (locale, parse(locale))).collect())
    }
}

impl<T> Translated<T> {
    pub(crate) fn get(&self, locale: Locale) -> &T {
        let (_, texts) = self.0.iter().find(|(each, _)| *each == locale).expect("every locale is parsed");
        texts
    }
}
