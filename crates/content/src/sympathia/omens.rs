//! The oracle's words, for a story that somebody plays alone.

use i18n::Locale;
use rules::sympathia::Card;
use serde::Deserialize;

use crate::translated::{ById, Texts, Translated};

/// Its texts have `{actor}` and `{target}` where the characters' names go.
#[derive(Debug, Deserialize)]
pub struct Omen {
    action: String,
    answer: String,
    /// What the rival who has this omen aims for.
    pub aspect: String,
    turn: String,
}

impl Omen {
    pub fn action(&self, actor: &str, target: &str) -> String {
        with_names(&self.action, actor, target)
    }

    /// How `target` meets an action of `actor`, whatever it was.
    pub fn answer(&self, actor: &str, target: &str) -> String {
        with_names(&self.answer, actor, target)
    }

    /// A turn of the story, after `actor` has passed.
    pub fn turn(&self, actor: &str) -> String {
        with_names(&self.turn, actor, "")
    }
}

/// A name that itself holds a placeholder stays as it is.
fn with_names(text: &str, actor: &str, target: &str) -> String {
    Vec::from_iter(text.split("{actor}").map(|part| part.replace("{target}", target))).join(actor)
}

pub fn omen(locale: Locale, card: Card) -> &'static Omen {
    static OMENS: Texts<ById<Omen>> = Texts::new(|| Translated::parse("sympathia/omens"));
    &OMENS.get(locale)[&card.id()]
}
