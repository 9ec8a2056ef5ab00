//! What the tutorial's lessons say.

use i18n::Locale;
use serde::Deserialize;

use crate::translated::{ById, Texts, Translated};

#[derive(Debug, Deserialize)]
pub struct LessonText {
    pub title: String,
    /// One line, for the list of lessons.
    pub gist: String,
    pub paragraphs: Vec<String>,
    pub task: String,
    /// After a turn that does the task.
    pub success: String,
    /// After a turn that does not.
    pub hint: String,
}

/// # Panics
///
/// If `texts/*/tutorial.toml` has no such lesson.
pub fn lesson(locale: Locale, id: &str) -> &'static LessonText {
    static LESSONS: Texts<ById<LessonText>> = Texts::new(|| Translated::parse("tutorial"));
    &LESSONS.get(locale)[id]
}
