use serde::{Deserialize, Serialize};

use super::{Invalid, Seat};
use crate::{dice::Die, id_enum, zodiac::Planet};

/// All that a player chooses in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Turn {
    /// The player's own planet to move.
    pub planet: Planet,
    /// The free planet to move, which is required while any is free.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub free: Option<Planet>,
    /// The other planet of the aspect to work through.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub work: Option<Planet>,
    /// The free planet to buy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub buy: Option<Planet>,
}

impl Turn {
    /// A turn that moves and settles, with nothing worked through or bought.
    #[inline]
    pub const fn moving(planet: Planet, free: Option<Planet>) -> Self {
        Self { planet, free, work: None, buy: None }
    }
}

/// One step of a game. It is written as in a record: `{"type": "houses", "die": 5}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub enum Event {
    Houses { die: Die },
    Turn { seat: Seat, die: Die, turn: Turn },
    Resign { seat: Seat },
}

id_enum! {
    pub enum EventType as "event type" {
        Houses = "houses",
        Turn = "turn",
        Resign = "resign",
    }
}

/// Serde's own tagged enums would bring its buffering deserialiser into the wasm.
#[derive(Serialize, Deserialize)]
struct Fields {
    r#type: EventType,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    die: Option<Die>,
    #[serde(skip_serializing_if = "Option::is_none")]
    planet: Option<Planet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    free: Option<Planet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    work: Option<Planet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    buy: Option<Planet>,
}

impl From<Event> for Fields {
    fn from(event: Event) -> Self {
        let bare =
            |r#type, seat, die| Self { r#type, seat, die, planet: None, free: None, work: None, buy: None };
        match event {
            Event::Houses { die } => bare(EventType::Houses, None, Some(die)),
            Event::Resign { seat } => bare(EventType::Resign, Some(seat), None),
            Event::Turn { seat, die, turn: Turn { planet, free, work, buy } } => {
                Self { planet: Some(planet), free, work, buy, ..bare(EventType::Turn, Some(seat), Some(die)) }
            }
        }
    }
}

impl TryFrom<Fields> for Event {
    type Error = Invalid;

    fn try_from(fields: Fields) -> Result<Self, Invalid> {
        let Fields { r#type, seat, die, planet, free, work, buy } = fields;
        match (r#type, seat, die, planet) {
            (EventType::Houses, _, Some(die), _) => Ok(Self::Houses { die }),
            (EventType::Resign, Some(seat), ..) => Ok(Self::Resign { seat }),
            (EventType::Turn, Some(seat), Some(die), Some(planet)) => {
                Ok(Self::Turn { seat, die, turn: Turn { planet, free, work, buy } })
            }
            _ => Err(Invalid::Event),
        }
    }
}
