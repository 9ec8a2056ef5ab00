use serde::{Serialize, Serializer};

use super::{Event, Invalid, Options, Position, Setup};
use crate::{
    dice::Proof,
    zodiac::{ByPlanet, Cell, Planet},
};

/// A whole game, or its beginning. Serialise it to write it, and read it by [`crate::record::read`].
///
/// ```
/// use rules::astralida::{Deal, Event, Options, Record};
/// use rules::dice::Seed;
/// use rules::record::{self, AnyRecord};
///
/// let setup = Deal::new(&Seed::new([1; 32]), 2)?.setup;
/// let mut game = Record::new(Options::default(), vec!["Ada".into(), "Boris".into()], setup);
/// game.events.push(Event::Resign { seat: 0 });
///
/// assert_eq!(game.position()?.winners(), [1]);
/// assert_eq!(record::read(&serde_json::to_vec(&game)?)?, AnyRecord::Astralida(game));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub options: Options,
    /// By seat.
    pub names: Vec<String>,
    pub setup: Setup,
    pub events: Vec<Event>,
    pub dice: Option<Proof>,
    /// The day whose real sky gave the cells, in place of the seed.
    pub date: Option<String>,
    /// For a game forked from another: the set-up and this many events came from there, not from the seed.
    pub inherited: Option<usize>,
}

impl Record {
    pub const FORMAT: &str = "astralida";

    /// A game with no events yet.
    pub fn new(options: Options, names: Vec<String>, setup: Setup) -> Self {
        Self { options, names, setup, events: Vec::new(), dice: None, date: None, inherited: None }
    }

    /// The start, then the position after each event: event `n` is played on position `n`.
    pub fn positions(&self) -> Result<Vec<Position>, Invalid> {
        let mut position = Position::new(self.options, &self.setup)?;
        let mut positions = vec![position];
        for &event in &self.events {
            position.play(event).map_err(|_| Invalid::Position)?;
            positions.push(position);
        }
        Ok(positions)
    }

    /// The position after the last event.
    pub fn position(&self) -> Result<Position, Invalid> {
        self.positions()?.pop().ok_or(Invalid::Position)
    }
}

#[derive(Serialize)]
struct Written<'a> {
    format: &'a str,
    version: u8,
    options: Options,
    seats: Vec<WrittenSeat<'a>>,
    setup: WrittenSetup<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Proof>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inherited: Option<usize>,
    events: &'a [Event],
}

#[derive(Serialize)]
struct WrittenSeat<'a> {
    name: &'a str,
    planet: Planet,
}

#[derive(Serialize)]
struct WrittenSetup<'a> {
    ascendant: Cell,
    cells: ByPlanet<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<&'a str>,
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { options, names, setup, events, dice, date, inherited } = self;
        let seat = |(seat, &planet)| WrittenSeat {
            name: names.get::<usize>(seat).map_or("", String::as_str),
            planet,
        };
        Written {
            format: Self::FORMAT,
            version: options.record_version(),
            options: *options,
            seats: setup.planets.iter().enumerate().map(seat).collect(),
            setup: WrittenSetup { ascendant: setup.ascendant, cells: setup.cells, date: date.as_deref() },
            dice: *dice,
            inherited: *inherited,
            events,
        }
        .serialize(serializer)
    }
}
