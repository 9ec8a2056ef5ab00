//! The full rules of both games, with our rulings kept apart from what the originals say.

use i18n::Locale;
use serde::Deserialize;

use crate::translated::{Texts, Translated};

#[derive(Debug, Deserialize)]
pub struct Rulebook {
    pub title: String,
    pub lead: String,
    pub chapters: Vec<Chapter>,
}

#[derive(Debug, Deserialize)]
pub struct Chapter {
    /// The same in every language. It is the chapter's anchor, and picks its diagram.
    pub id: String,
    pub title: String,
    /// What the original game says.
    #[serde(default)]
    pub paragraphs: Vec<String>,
    /// A numbered list that follows the paragraphs.
    #[serde(default)]
    pub steps: Vec<String>,
    /// What we decided where the original is silent.
    #[serde(default)]
    pub rulings: Vec<String>,
    /// Of the chapter's diagram.
    #[serde(default)]
    pub caption: String,
}

pub fn astralida(locale: Locale) -> &'static Rulebook {
    static BOOK: Texts<Rulebook> = Texts::new(|| Translated::parse("rules/astralida"));
    BOOK.get(locale)
}

pub fn sympathia(locale: Locale) -> &'static Rulebook {
    static BOOK: Texts<Rulebook> = Texts::new(|| Translated::parse("rules/sympathia"));
    BOOK.get(locale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chapters_have_the_same_ids_in_every_language() {
        for book in [astralida, sympathia] {
            let ids = |locale| book(locale).chapters.iter().map(|chapter| &chapter.id).collect::<Vec<_>>();
            for locale in Locale::ALL {
                assert_eq!(ids(locale), ids(Locale::En));
            }
        }
    }
}
