//! A character's sheet, all of which is public.

use serde::{Deserialize, Serialize};

use super::{Limit, Refusal};
use crate::{id_enum, text, zodiac::Sign};

id_enum! {
    pub enum Emblem as "emblem" {
        Key = "key",
        Lantern = "lantern",
        Quill = "quill",
        Dagger = "dagger",
        Rose = "rose",
        Serpent = "serpent",
        Raven = "raven",
        Anchor = "anchor",
        Mask = "mask",
        Hourglass = "hourglass",
        Eye = "eye",
        Crown = "crown",
    }
}

id_enum! {
    pub enum Colour as "colour" {
        Gold = "gold",
        Azure = "azure",
        Pink = "pink",
        Green = "green",
        Violet = "violet",
        Orange = "orange",
        Teal = "teal",
        Silver = "silver",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Character {
    pub name: String,
    pub traits: [String; 3],
    pub sign: Sign,
    pub objective: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// Without one, pages give the character one that nobody else has. So it is with the colour.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub emblem: Option<Emblem>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
}

impl Character {
    pub fn new(name: String, traits: [String; 3], sign: Sign, objective: String) -> Self {
        Self { name, traits, sign, objective, description: String::new(), emblem: None, colour: None }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        for words in [&self.name].into_iter().chain(&self.traits) {
            Limit::WORDS.required(words, Refusal::CharacterIncomplete)?;
        }
        Limit::SENTENCE.required(&self.objective, Refusal::CharacterIncomplete)?;
        Limit::PARAGRAPH.optional(&self.description)
    }

    /// Trims every text, and makes it one line.
    pub fn tidy(&mut self) {
        self.texts().into_iter().for_each(|words| *words = text::line(words));
    }

    pub(super) fn texts(&mut self) -> Vec<&mut String> {
        [&mut self.name, &mut self.objective]
            .into_iter()
            .chain(&mut self.traits)
            .chain([&mut self.description])
            .collect()
    }
}
