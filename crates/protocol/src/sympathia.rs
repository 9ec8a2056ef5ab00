//! Sympathia on the wire: a table's options, a player's command, and one viewer's view.

use i18n::Locale;
use rules::sympathia::{
    Card, Character, Chronicle, Claim, Command, Narrator, Player, Refusal, Setup, Summary,
};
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
    /// The story's own: that of its omens, and of the ready texts in its record. Pages show the ready texts in each
    /// reader's.
    pub language: Option<Locale>,
    /// For a story played alone: its page guides the first turns, and the rivals yield the first aspect.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lesson: bool,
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
            lesson: false,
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

/// What a seat may write now, beside what the step asks of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MayWrite {
    pub say: bool,
    pub chapter: bool,
    pub epilogue: bool,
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
    /// By seat.
    pub may: Vec<MayWrite>,
    /// Whether the players ended it by agreement.
    pub concluded: bool,
    pub chronicle: Chronicle,
    /// Those of the viewer's own seats, and everybody's once the story is over.
    pub secrets: Vec<Secrets>,
}

pub const MAX_NOTEBOOK_ENTRIES: usize = 100;

/// What a member keeps, to use again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Keepsake {
    Premise {
        title: String,
        text: String,
    },
    /// As in the command `create`.
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    Character(Character),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NotebookEntry {
    pub id: i64,
    #[serde(flatten)]
    pub kept: Keepsake,
}

impl From<Refusal> for AppError {
    fn from(refusal: Refusal) -> Self {
        let kind = match refusal {
            Refusal::NotPlaying
            | Refusal::NotAwaited
            | Refusal::NoEpilogue
            | Refusal::NotNarrator
            | Refusal::NotOwnPassage => ErrorKind::Forbidden,
            Refusal::SeatTaken => ErrorKind::Conflict,
            _ => ErrorKind::Invalid,
        };
        let error = Self::new(kind, refusal.code());
        if let Refusal::TooLong { limit } = refusal { error.with("limit", limit) } else { error }
    }
}
