use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{TimeBank, TurnLimit};
use crate::{AppError, input, refusal};

pub const MAX_DEVICE_NAME_LENGTH: usize = 24;

named_enum! {
    pub enum GameKind {
        Astralida = "astralida",
        Sympathia = "sympathia",
    }
}

named_enum! {
    /// Fixed when a table is made. Only standard tables give cards or ratings.
    #[derive(Default)]
    pub enum TableKind {
        #[default]
        Standard = "standard",
        /// Against bots, with hints and take-backs.
        Practice = "practice",
        /// One account enters every person's part.
        OneDevice = "one-device",
        /// One person against rivals whom the game itself plays.
        Solo = "solo",
        /// A record brought in for review.
        Imported = "imported",
    }
}

named_enum! {
    /// From the weakest to the strongest.
    pub enum BotLevel {
        Novice = "novice",
        Hoarder = "hoarder",
        Buyer = "buyer",
        Spoiler = "spoiler",
        Yardstick = "yardstick",
        Adept = "adept",
        Master = "master",
    }
}

/// A game's own options as a JSON object, which the platform carries without reading.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameOptions(pub String);

impl GameOptions {
    pub fn of(options: &impl Serialize) -> Self {
        Self(serde_json::to_string(options).expect("options are plain data"))
    }

    /// The options that a table has stored, whatever keys another version gave them.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, AppError> {
        serde_json::from_str(&self.0)
            .map_err(|_| refusal!(Invalid, "bad-options", cause = refusal!(Invalid, "input-other")))
    }

    /// The options that a host asks for, in which every key must be known.
    pub fn read_request<T: DeserializeOwned>(&self) -> Result<T, AppError> {
        input::read(self.0.as_bytes())
            .map_err(|fault| fault.refused_as(|cause| refusal!(Invalid, "bad-options", cause = cause)))
    }
}

/// A preset stores it as JSON, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewTable {
    pub game: GameKind,
    pub options: GameOptions,
    /// Counts the host, bots and a seated Narrator.
    pub seats: u8,
    pub kind: TableKind,
    pub turn_limit: TurnLimit,
    /// Where the limit is [`TurnLimit::Bank`].
    pub bank: Option<TimeBank>,
    /// The time zone in whose weekends the clocks stand still.
    pub weekends_off: Option<String>,
    /// Listed in the lobby, and open to spectators.
    pub public: bool,
    pub rated: bool,
    pub bots: Vec<BotLevel>,
    /// The names of the accounts to challenge. A seat is kept for each.
    pub challenge: Vec<String>,
    /// At a one-device table, the names of the people in the room.
    pub names: Vec<String>,
}

impl NewTable {
    /// A private, unrated table with the game's default options and three days a turn.
    pub fn new(game: GameKind, seats: u8) -> Self {
        Self {
            game,
            options: GameOptions("{}".to_owned()),
            seats,
            kind: TableKind::Standard,
            turn_limit: TurnLimit::default(),
            bank: None,
            weekends_off: None,
            public: false,
            rated: false,
            bots: Vec::new(),
            challenge: Vec::new(),
            names: Vec::new(),
        }
    }
}

/// The terms of a table, saved to be used again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Preset {
    pub id: i64,
    pub name: String,
    pub terms: NewTable,
}
