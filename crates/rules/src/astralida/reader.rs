//! Reads a record's fields, then replays it against the rules and the seed.

use super::{Deal, Event, EventType, Invalid, Options, Phase, Position, Record, Refusal, Seat, Setup, Turn};
use crate::{
    dice::{Die, Seed},
    record::{Field, Object, Problem, RecordError},
    zodiac::{ByPlanet, Cell, Planet},
};

const LATEST_VERSION: u8 = 2;

/// A die outside 1 to 6 makes an illegal event rather than a bad record, so it is refused in its turn.
type Written = Result<Event, Refusal>;

impl Record {
    pub(crate) fn read(root: &Object) -> Result<Self, RecordError> {
        let version = root.field("version")?.integer_in(1..=LATEST_VERSION)?;
        let options = options(&root.field("options")?, version)?;
        let seats = root.field("seats")?;
        let (names, planets) = seats.each(seat)?.into_iter().unzip();
        let board = root.field("setup")?.object()?;
        let (ascendant, cells) = (cell(&board.field("ascendant")?)?, cells(&board.field("cells")?)?);
        let setup = Setup { planets, cells, ascendant };
        let start =
            Position::new(options, &setup).map_err(|invalid| seats.error(Problem::Astralida(invalid)))?;
        let events = root.field("events")?.each(event)?;

        let mut record = Self {
            dice: root.optional("dice", Field::proof)?,
            date: board.optional("date", Field::text)?,
            inherited: root.optional("inherited", |count| count.integer_in(0..=events.len()))?,
            ..Self::new(options, names, setup)
        };
        record.check_deal()?;
        record.replay(start, events)?;
        Ok(record)
    }

    fn seed(&self) -> Option<Seed> {
        self.dice?.seed
    }

    fn check_deal(&self) -> Result<(), RecordError> {
        if self.dice.is_some_and(|proof| !proof.holds()) {
            return Err(RecordError::bad_seed(None, "the seed is not the one committed to"));
        }
        let Some(seed) = self.seed().filter(|_| self.inherited.is_none()) else { return Ok(()) };
        let dealt: Result<Deal, Invalid> = Deal::new(&seed, self.names.len());
        let dealt =
            dealt.map(|deal| if self.date.is_some() { deal.with_cells(self.setup.cells) } else { deal });
        if dealt.is_ok_and(|deal| deal.setup == self.setup) {
            Ok(())
        } else {
            Err(RecordError::bad_seed(None, "the seed gives another set-up"))
        }
    }

    fn replay(&mut self, mut position: Position, events: Vec<Written>) -> Result<(), RecordError> {
        for (index, event) in events.into_iter().enumerate() {
            let illegal =
                |refusal: Refusal| RecordError::bad_record(refusal.message()).at_event(index, refusal.id());
            let event = if position.is_over() { Err(Refusal::GameOver) } else { event }.map_err(illegal)?;
            if let Some(seed) = self.seed().filter(|_| index >= self.inherited.unwrap_or(0)) {
                let due = position.next_die(&seed);
                if let Some(die) = awaited_die(&position, event).filter(|&die| die != due) {
                    let problem = format_args!("the seed gives a {due}, not a {die}");
                    return Err(RecordError::bad_seed(Some(index), problem));
                }
            }
            position.play(event).map_err(illegal)?;
            self.events.push(event);
        }
        Ok(())
    }
}

/// The event's die, if it is the throw that the position waits for.
fn awaited_die(position: &Position, event: Event) -> Option<Die> {
    match (position.phase(), event) {
        (Phase::Houses, Event::Houses { die }) => Some(die),
        (Phase::Turn, Event::Turn { seat, die, .. }) if seat == position.mover() => Some(die),
        _ => None,
    }
}

fn options(field: &Field, version: u8) -> Result<Options, RecordError> {
    let options = field.object()?;
    let switch = |field: &Field| match field.boolean()? {
        true if version < 2 => Err(field.error(Problem::NeedsVersion2)),
        on => Ok(on),
    };
    Ok(Options {
        rounds: options.field("rounds")?.integer_in(Options::ROUNDS)?,
        purse: options.field("purse")?.integer_in(Options::PURSE)?,
        even_planets: options.or_default("even_planets", switch)?,
        short_exile: options.or_default("short_exile", switch)?,
    })
}

fn seat(field: &Field) -> Result<(String, Planet), RecordError> {
    let seat = field.object()?;
    Ok((seat.field("name")?.text()?, seat.field("planet")?.id()?))
}

fn cell(field: &Field) -> Result<Cell, RecordError> {
    field.integer_in(0..=Cell::COUNT - 1).map(Cell::wrapping)
}

fn cells(field: &Field) -> Result<ByPlanet<Cell>, RecordError> {
    let (written, mut cells) = (field.object()?, ByPlanet::default());
    for planet in Planet::ALL {
        cells[planet] = cell(&written.field(planet.id())?)?;
    }
    Ok(cells)
}

fn event(field: &Field) -> Result<Written, RecordError> {
    let event = field.object()?;
    let integer = |key| event.field(key)?.integer();
    // A negative seat is one more seat that nobody has.
    let seat = || integer("seat").map(|seat| Seat::try_from(seat).unwrap_or(Seat::MAX));
    let die = || integer("die").map(|pips| u8::try_from(pips).ok().and_then(Die::new).ok_or(Refusal::BadDie));
    Ok(match event.field("type")?.id()? {
        EventType::Houses => die()?.map(|die| Event::Houses { die }),
        EventType::Resign => Ok(Event::Resign { seat: seat()? }),
        EventType::Turn => {
            let (seat, die) = (seat()?, die()?);
            let turn = Turn {
                planet: event.field("planet")?.id()?,
                free: event.optional("free", Field::id)?,
                work: event.optional("work", Field::id)?,
                buy: event.optional("buy", Field::id)?,
            };
            die.map(|die| Event::Turn { seat, die, turn })
        }
    })
}
