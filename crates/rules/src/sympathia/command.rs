//! What players do, and what else moves a story.

use serde::{Deserialize, Serialize};

use super::{Character, Claim, Day, Seat, Side};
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

    fn telling(&mut self) -> Option<&mut String> {
        match self {
            Self::Tell { text, .. }
            | Self::Answer { text, .. }
            | Self::Reply { text, .. }
            | Self::Rule { text, .. }
            | Self::Narrate { text }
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
            Self::Create { character: Character { name, traits, objective, .. } } => {
                [name, objective].into_iter().chain(traits).collect()
            }
            Self::Tell { text, aim, stake, .. } | Self::Answer { text, aim, stake, .. } => {
                [text, aim].into_iter().chain(reasons(stake)).collect()
            }
            Self::Reply { text, stake } => {
                [text].into_iter().chain(reasons(stake.as_deref_mut().unwrap_or_default())).collect()
            }
            Self::Restake { stake } => reasons(stake).collect(),
            Self::Rule { strikes, aspect, text } => [text, aspect]
                .into_iter()
                .chain(strikes.iter_mut().map(|strike| &mut strike.reason))
                .collect(),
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
