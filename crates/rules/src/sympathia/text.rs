//! What players may write.

use super::Refusal;

/// The bounds of one kind of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// In Unicode characters.
    pub length: usize,
}

impl Limit {
    /// A telling, a premise or an epilogue.
    pub const PROSE: Self = Self { length: 10_000 };
    /// A character's description.
    pub const PARAGRAPH: Self = Self { length: 1_000 };
    /// An objective, or the reason for a claim or a strike.
    pub const SENTENCE: Self = Self { length: 300 };
    /// An aspect or a title.
    pub const PHRASE: Self = Self { length: 120 };
    /// A name or a trait.
    pub const WORDS: Self = Self { length: 60 };

    pub(super) fn optional(self, text: &str) -> Result<(), Refusal> {
        if text.chars().nth(self.length).is_some() {
            return Err(Refusal::TooLong { limit: self.length });
        }
        let allowed = |c: char| !c.is_control() || c.is_whitespace();
        if text.chars().all(allowed) { Ok(()) } else { Err(Refusal::ControlCharacter) }
    }

    pub(super) fn required(self, text: &str, if_blank: Refusal) -> Result<(), Refusal> {
        if text.trim().is_empty() { Err(if_blank) } else { self.optional(text) }
    }
}
