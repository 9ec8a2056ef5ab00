//! Help for the table: the two laws, prompts for the Narrator and an example of play.

use i18n::Locale;
use serde::Deserialize;

use crate::translated::{Texts, Translated};

/// A rule with its examples, such as one of the two laws.
#[derive(Debug, Deserialize)]
pub struct Law {
    pub title: String,
    pub text: String,
    pub examples: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct Example {
    pub title: String,
    pub introduction: String,
    pub steps: Vec<ExampleStep>,
}

#[derive(Debug, Deserialize)]
pub struct ExampleStep {
    /// The step, and who takes it.
    pub heading: String,
    /// What that player writes.
    pub telling: String,
    /// What the rules make of it.
    pub note: String,
}

#[derive(Deserialize)]
struct Guide {
    laws: [Law; 2],
    prompts: Vec<String>,
    ruling: Law,
    example: Example,
}

static GUIDE: Texts<Guide> = Texts::new(|| Translated::parse("sympathia/guide"));

pub fn laws(locale: Locale) -> &'static [Law; 2] {
    &GUIDE.get(locale).laws
}

/// Ideas for a Narrator who is stuck, in the same order in every language.
pub fn prompts(locale: Locale) -> &'static [String] {
    &GUIDE.get(locale).prompts
}

/// What a Narrator strikes out.
pub fn ruling_guidance(locale: Locale) -> &'static Law {
    &GUIDE.get(locale).ruling
}

pub fn example(locale: Locale) -> &'static Example {
    &GUIDE.get(locale).example
}
