//! What the lessons for a class say.

use i18n::Locale;
use serde::Deserialize;

use crate::translated::{ById, Texts, Translated};

#[derive(Debug, Deserialize)]
pub struct LessonNotes {
    pub title: String,
    /// One for each question, shown with its answer.
    pub notes: Vec<String>,
}

/// # Panics
///
/// If `texts/*/lessons.toml` has no such lesson.
pub fn lesson(locale: Locale, id: &str) -> &'static LessonNotes {
    static LESSONS: Texts<ById<LessonNotes>> = Texts::new(|| Translated::parse("lessons"));
    &LESSONS.get(locale)[id]
}
