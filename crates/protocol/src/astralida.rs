//! Astralida as one viewer sees it. Nothing in it is secret but the dice still to come.

use rules::{
    astralida::{Card, Event, Position},
    zodiac::{ByPlanet, Cell, Planet},
};
use serde::{Deserialize, Serialize};

use crate::tables::{Logged, Seat};

/// The game's part of a new table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct AstralidaOptions {
    pub rounds: u16,
    pub purse: u32,
    /// Gives each planet a starting purse that evens out its chances.
    pub even_planets: bool,
    /// A token also turns back on passing through its domicile.
    pub short_exile: bool,
    /// Starts from the real sky of this day, `YYYY-MM-DD`, from 1900 to 2100.
    pub sky: Option<String>,
    /// Starts from these cells, such as a birth chart's, in place of a day's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<ByPlanet<Cell>>,
    #[serde(skip_serializing_if = "DealKind::is_drawn")]
    pub deal: DealKind,
}

named_enum! {
    /// How a table came by its seed. The rules are the same for all.
    #[derive(Default)]
    pub enum DealKind {
        #[default]
        Drawn = "drawn",
        /// The liveliest of several, for a first game.
        Gentle = "gentle",
        /// That of the daily game, whose day is the `sky`. No host can ask for it.
        Daily = "daily",
    }
}

impl DealKind {
    fn is_drawn(&self) -> bool {
        *self == Self::Drawn
    }
}

impl Default for AstralidaOptions {
    fn default() -> Self {
        Self {
            rounds: 24,
            purse: 500,
            even_planets: false,
            short_exile: false,
            sky: None,
            cells: None,
            deal: DealKind::Drawn,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AstralidaView {
    /// The position before the first event. Replaying `events` on it gives every later one.
    pub start: Position,
    pub position: Position,
    /// The die of the seat to move. None once the game is over.
    pub die: Option<u8>,
    /// None for a game that began from a record.
    pub setup: Option<SetupStory>,
    pub events: Vec<Logged<Event>>,
    /// The cards that the viewer's account has. None where this table gives the viewer no cards.
    pub collection: Option<Vec<Card>>,
}

/// How the planets and the seats were drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetupStory {
    /// The planet card that each seat drew.
    pub planets: Vec<Planet>,
    /// The throws for first seat: everyone's, then those of the seats that tied, until one is highest.
    pub throws: Vec<Vec<(Seat, u8)>>,
}
