//! The parts of a story's record, and a player's command, read so that a complaint names its field.

use super::{
    ASPECTS_TO_WIN, AspectId, Card, Character, Claim, Command, DAYS_PER_TURN, Day, Draw, Event, Ground,
    Options, Premise, Seat, Strike,
};
use crate::record::{Field, Object, Problem, RecordError};

const COMMANDS: [&str; 16] = [
    "choose",
    "create",
    "pass",
    "tell",
    "stand-aside",
    "answer",
    "reply",
    "restake",
    "rule",
    "narrate",
    "abstain",
    "say",
    "correct",
    "conclude",
    "leave",
    "epilogue",
];
const EVENTS: [&str; 6] = ["day", "play", "miss", "return", "omen", "oracle"];
const CLAIMS: [&str; 7] = ["planet", "moon", "sign", "trait", "face", "invocation", "sacrifice"];

impl Command {
    /// Reads a request's `step` and `command`. Unlike a record, it may have no other key, at any depth.
    pub fn read_with_step(json: &str) -> Result<(u32, Self), RecordError> {
        Field::request(json)?.with_keys(|request| {
            Ok((request.field("step")?.integer_in(0..=u32::MAX)?, command(&request.field("command")?)?))
        })
    }
}

pub(super) fn options(field: &Field) -> Result<Options, RecordError> {
    let options = field.object()?;
    Ok(Options {
        narrator: options.field("narrator")?.id()?,
        aspects_to_win: options.field("aspects_to_win")?.integer_in(ASPECTS_TO_WIN)?,
        first_day: options.field("first_day")?.parsed(Problem::NotDay)?,
        days_per_turn: options.field("days_per_turn")?.integer_in(DAYS_PER_TURN)?,
    })
}

pub(super) fn premise(field: &Field) -> Result<Premise, RecordError> {
    let premise = field.object()?;
    Ok(Premise {
        title: premise.field("title")?.text()?,
        text: premise.field("text")?.text()?,
        cast: premise.field("cast")?.each(character)?,
    })
}

pub(super) fn event(line: &Object) -> Result<Event, RecordError> {
    let kind = line.field("type")?;
    Ok(match kind.keyword().as_str() {
        "day" => Event::Day(Day {
            date: line.field("date")?.parsed(Problem::NotDay)?,
            planet: line.field("planet")?.id()?,
            phase: line.field("phase")?.id()?,
            sign: line.field("sign")?.id()?,
        }),
        "play" => {
            Event::Play { seat: seat(&line.field("seat")?)?, command: command(&line.field("command")?)? }
        }
        "miss" => Event::Miss { seat: seat(&line.field("seat")?)? },
        "return" => Event::Return { seat: seat(&line.field("seat")?)? },
        "omen" => Event::Omen { card: card(&line.field("card")?)? },
        "oracle" => Event::Oracle { text: line.or_default("text", Field::text)? },
        _ => return Err(kind.error(Problem::not_one_of(EVENTS))),
    })
}

pub(super) fn draw(field: &Field) -> Result<Draw, RecordError> {
    let draw = field.object()?;
    Ok(Draw {
        seat: seat(&draw.field("seat")?)?,
        count: count(&draw.field("count")?)?,
        cards: draw.or_default("cards", |cards| cards.each(card))?,
    })
}

pub(super) fn card(field: &Field) -> Result<Card, RecordError> {
    field.parsed(Problem::NotCard)
}

fn command(field: &Field) -> Result<Command, RecordError> {
    field.with_keys(|command| {
        let (text, text_or_none) =
            (|key| command.field(key)?.text(), |key| command.or_default(key, Field::text));
        let kind = command.field("type")?;
        Ok(match kind.keyword().as_str() {
            "choose" => Command::Choose { ready: count(&command.field("ready")?)? },
            "create" => Command::Create { character: character(&command.field("character")?)? },
            "pass" => Command::Pass,
            "tell" => Command::Tell {
                text: text("text")?,
                against: command.optional("against", seat)?,
                aim: text("aim")?,
                stake: command.or_default("stake", stake)?,
                reply: command.or_default("reply", Field::boolean)?,
            },
            "stand-aside" => Command::StandAside,
            "answer" => Command::Answer {
                text: text("text")?,
                side: command.optional("side", Field::id)?,
                aim: text_or_none("aim")?,
                stake: command.or_default("stake", stake)?,
            },
            "reply" => Command::Reply {
                text: text_or_none("text")?,
                aim: text_or_none("aim")?,
                stake: command.optional("stake", stake)?,
            },
            "restake" => Command::Restake { stake: stake(&command.field("stake")?)? },
            "rule" => Command::Rule {
                strikes: command.or_default("strikes", |strikes| strikes.each(strike))?,
                aspect: text_or_none("aspect")?,
                text: text_or_none("text")?,
            },
            "narrate" => Command::Narrate { text: text_or_none("text")? },
            "abstain" => Command::Abstain { on: command.field("on")?.boolean()? },
            "say" => Command::Say { text: text("text")?, title: text_or_none("title")? },
            "correct" => Command::Correct {
                passage: count(&command.field("passage")?)?,
                text: text("text")?,
                title: text_or_none("title")?,
            },
            "conclude" => Command::Conclude { on: command.field("on")?.boolean()? },
            "leave" => Command::Leave,
            "epilogue" => Command::Epilogue { text: text("text")? },
            _ => return Err(kind.error(Problem::not_one_of(COMMANDS))),
        })
    })
}

fn character(field: &Field) -> Result<Character, RecordError> {
    field.with_keys(|character| {
        let traits = character.field("traits")?;
        Ok(Character {
            name: character.field("name")?.text()?,
            traits: traits.each(Field::text)?.try_into().map_err(|_| traits.error(Problem::NotListOf(3)))?,
            sign: character.field("sign")?.id()?,
            objective: character.field("objective")?.text()?,
            description: character.or_default("description", Field::text)?,
            emblem: character.optional("emblem", Field::id)?,
            colour: character.optional("colour", Field::id)?,
        })
    })
}

fn stake(field: &Field) -> Result<Vec<Claim>, RecordError> {
    field.each(claim)
}

fn claim(field: &Field) -> Result<Claim, RecordError> {
    field.with_keys(|claim| {
        let aspect = || claim.field("aspect")?.integer_in(0..=AspectId::MAX);
        let kind = claim.field("type")?;
        let ground = match kind.keyword().as_str() {
            "planet" => Ground::Planet,
            "moon" => Ground::Moon,
            "sign" => Ground::Sign,
            "trait" => Ground::Trait { index: count(&claim.field("index")?)? },
            "face" => Ground::Face { card: card(&claim.field("card")?)? },
            "invocation" => Ground::Invocation { card: card(&claim.field("card")?)?, aspect: aspect()? },
            "sacrifice" => Ground::Sacrifice { aspect: aspect()? },
            _ => return Err(kind.error(Problem::not_one_of(CLAIMS))),
        };
        Ok(Claim { ground, reason: claim.or_default("reason", Field::text)? })
    })
}

fn strike(field: &Field) -> Result<Strike, RecordError> {
    field.with_keys(|strike| {
        Ok(Strike {
            seat: seat(&strike.field("seat")?)?,
            claim: count(&strike.field("claim")?)?,
            reason: strike.or_default("reason", Field::text)?,
        })
    })
}

fn seat(field: &Field) -> Result<Seat, RecordError> {
    field.integer_in(0..=Seat::from(u8::MAX))
}

fn count(field: &Field) -> Result<usize, RecordError> {
    field.integer_in(0..=u32::MAX as usize)
}
