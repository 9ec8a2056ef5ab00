//! Sympathia on the wire: a table's options, a player's command, and one viewer's view.

use i18n::Locale;
use rules::sympathia::{Card, Chronicle, Claim, Command, Narrator, Player, Refusal, Setup, Summary};
use serde::{Deserialize, Serialize};

use crate::{AppError, ErrorKind, input::Fault, tables::Seat};

/// What the host chooses. Everything may be left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoryOptions {
    /// The id of a ready premise, which gives the ready characters and whatever else is left out.
    pub premise: Option<String>,
    /// With `text`, the host's own premise.
    pub title: Option<String>,
    pub text: Option<String>,
    pub narrator: Narrator,
    /// Whether a seated Narrator is the host, or is drawn among the others.
    pub host_narrates: bool,
    /// Left out, it depends on how many characters start.
    pub aspects_to_win: Option<u8>,
    /// As `1599-10-29`.
    pub first_day: Option<String>,
    pub days_per_turn: u16,
    /// That of the ready texts in the record. Pages show them in each reader's own.
    pub language: Option<Locale>,
}

impl Default for StoryOptions {
    fn default() -> Self {
        Self {
            premise: None,
            title: None,
            text: None,
            narrator: Narrator::Seated,
            host_narrates: true,
            aspects_to_win: None,
            first_day: None,
            days_per_turn: 1,
            language: None,
        }
    }
}

/// A command, with the number of the step that it answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StepCommand {
    pub step: u32,
    pub command: Command,
}

impl StepCommand {
    /// From a request, in which every key must be known.
    pub fn read(json: &str) -> Result<Self, Fault> {
        let (step, command) = Command::read_with_step(json)?;
        Ok(Self { step, command })
    }
}

/// What one seat alone may see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secrets {
    pub seat: Seat,
    pub hand: Vec<Card>,
    /// In the action in play.
    pub stake: Option<Vec<Claim>>,
}

/// A story as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoryView {
    pub setup: Setup,
    /// The number that a command names.
    pub step: u32,
    pub position: Summary,
    /// The kind of Narrator now, which changes if a seated one leaves.
    pub narration: Narrator,
    /// By seat.
    pub players: Vec<Player>,
    pub chronicle: Chronicle,
    /// Those of the viewer's own seats, and everybody's once the story is over.
    pub secrets: Vec<Secrets>,
}

impl From<Refusal> for AppError {
    fn from(refusal: Refusal) -> Self {
        let kind = match refusal {
            Refusal::NotPlaying | Refusal::NotAwaited | Refusal::NoEpilogue => ErrorKind::Forbidden,
            _ => ErrorKind::Invalid,
        };
        let error = Self::new(kind, refusal.code());
        if let Refusal::TooLong { limit } = refusal { error.with("limit", limit) } else { error }
    }
}
