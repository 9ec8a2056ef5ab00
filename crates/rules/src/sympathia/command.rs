//! What players do, and what else moves a story.

use serde::{Deserialize, Serialize};

use super::{Card, Character, Claim, Day, Seat, Side};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// Opens a turn. The sky is written down, so that a replay never computes it again.
    Day(Day),
    Play {
        seat: Seat,
        command: Command,
    },
    /// A missed deadline, which plays the step's default.
    Miss {
        seat: Seat,
    },
    /// A newcomer takes a seat that was given up. They come in when the next turn opens.
    Return {
        seat: Seat,
    },
    /// The card that gives the next passage its words. It is drawn apart from the deck.
    Omen {
        card: Card,
    },
    /// Takes the Narrator's step, in a story that has none.
    Oracle {
        #[serde(default)]
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Command {
    /// Takes one of the premise's ready characters, counted from 0.
    Choose {
        ready: usize,
    },
    Create {
        character: Character,
    },
    Pass,
    Tell {
        text: String,
        #[serde(default)]
        against: Option<Seat>,
        aim: String,
        #[serde(default)]
        stake: Vec<Claim>,
        /// Asks for a Reply step, if anybody answers.
        #[serde(default)]
        reply: bool,
    },
    StandAside,
    Answer {
        text: String,
        /// The opposed player is against the actor whatever this says.
        #[serde(default)]
        side: Option<Side>,
        /// The aspect that the opposed player would gain. Nobody else's is read.
        #[serde(default)]
        aim: String,
        #[serde(default)]
        stake: Vec<Claim>,
    },
    Reply {
        #[serde(default)]
        text: String,
        /// Rewords the aim, unless it is empty.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        aim: String,
        /// None leaves the stake as it is.
        #[serde(default)]
        stake: Option<Vec<Claim>>,
    },
    /// Changes a stake that is still sealed.
    Restake {
        stake: Vec<Claim>,
    },
    Rule {
        #[serde(default)]
        strikes: Vec<Strike>,
        /// Rewords the aspect gained, unless it is empty.
        #[serde(default)]
        aspect: String,
        #[serde(default)]
        text: String,
    },
    /// The Narrator's turn after a pass.
    Narrate {
        #[serde(default)]
        text: String,
    },
    /// Stands aside in advance from every action that is not against this seat, or takes that back.
    Abstain {
        on: bool,
    },
    /// A passage out of turn, which has no score.
    Say {
        text: String,
        /// Begins a chapter, unless it is empty.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        title: String,
    },
    /// A new version of one's own passage.
    Correct {
        /// The number of the event that first told it.
        passage: usize,
        text: String,
        /// For a passage that begins a chapter.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        title: String,
    },
    /// Agrees to end the story with no winner, or takes that back.
    Conclude {
        on: bool,
    },
    Leave,
    Epilogue {
        text: String,
    },
}

/// The Narrator's refusal of one claim.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    pub seat: Seat,
    /// The claim's place in that seat's stake, from 0.
    pub claim: usize,
    #[serde(default)]
    pub reason: String,
}

impl Command {
    /// Trims every text and evens out its line breaks, which are spaces in all but the telling.
    pub fn tidy(&mut self) {
        let telling = self.telling().map(|telling| text::paragraphs(telling.trim()));
        for words in self.texts() {
            *words = text::line(words);
        }
        if let Some((place, telling)) = self.telling().zip(telling) {
            *place = telling;
        }
    }

    /// Whether it adds a passage to the chronicle.
    pub fn is_passage(&self) -> bool {
        matches!(
            self,
            Self::Tell { .. }
                | Self::Answer { .. }
                | Self::Reply { .. }
                | Self::Rule { .. }
                | Self::Narrate { .. }
                | Self::Say { .. }
                | Self::Epilogue { .. }
        )
    }

    fn telling(&mut self) -> Option<&mut String> {
        match self {
            Self::Tell { text, .. }
            | Self::Answer { text, .. }
            | Self::Reply { text, .. }
            | Self::Rule { text, .. }
            | Self::Narrate { text }
            | Self::Say { text, .. }
            | Self::Correct { text, .. }
            | Self::Epilogue { text } => Some(text),
            _ => None,
        }
    }

    /// All the words that the player put into it.
    pub fn texts(&mut self) -> Vec<&mut String> {
        fn reasons(stake: &mut [Claim]) -> impl Iterator<Item = &mut String> {
            stake.iter_mut().map(|claim| &mut claim.reason)
        }
        match self {
            Self::Create { character } => character.texts(),
            Self::Tell { text, aim, stake, .. } | Self::Answer { text, aim, stake, .. } => {
                [text, aim].into_iter().chain(reasons(stake)).collect()
            }
            Self::Reply { text, aim, stake } => {
                [text, aim].into_iter().chain(reasons(stake.as_deref_mut().unwrap_or_default())).collect()
            }
            Self::Restake { stake } => reasons(stake).collect(),
            Self::Rule { strikes, aspect, text } => [text, aspect]
                .into_iter()
                .chain(strikes.iter_mut().map(|strike| &mut strike.reason))
                .collect(),
            Self::Say { text, title } | Self::Correct { text, title, .. } => vec![title, text],
            Self::Narrate { text } | Self::Epilogue { text } => vec![text],
            _ => Vec::new(),
        }
    }

    /// The stake that it seals, if it names one.
    pub fn stake(&mut self) -> Option<&mut Vec<Claim>> {
        match self {
            Self::Tell { stake, .. } | Self::Answer { stake, .. } | Self::Restake { stake } => Some(stake),
            Self::Reply { stake, .. } => stake.as_mut(),
            _ => None,
        }
    }
}
