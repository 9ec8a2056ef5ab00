//! The parts of a story's record, read so that a complaint names its field in plain words.

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{ASPECTS_TO_WIN, DAYS_PER_TURN, Day, Event, Options, Premise, Seat};
use crate::record::{Field, Object, RecordError};

/// The keys under which serde meets an id. Any other string is somebody's words, and stays as it is.
const IDS: [&str; 5] = ["type", "sign", "side", "card", "cards"];

pub(super) fn options(field: &Field) -> Result<Options, RecordError> {
    let options = field.object()?;
    Ok(Options {
        narrator: options.field("narrator")?.id()?,
        aspects_to_win: options.field("aspects_to_win")?.integer_in(ASPECTS_TO_WIN)?,
        first_day: date(&options.field("first_day")?)?,
        days_per_turn: options.field("days_per_turn")?.integer_in(DAYS_PER_TURN)?,
    })
}

pub(super) fn premise(field: &Field) -> Result<Premise, RecordError> {
    let premise = field.object()?;
    Ok(Premise {
        title: premise.field("title")?.text()?,
        text: premise.field("text")?.text()?,
        cast: premise.field("cast")?.each(decode)?,
    })
}

pub(super) fn event(line: &Object) -> Result<Event, RecordError> {
    let (kind, seat) = (line.field("type")?, || line.field("seat")?.integer_in(0..=Seat::MAX));
    Ok(match kind.text()?.trim().to_ascii_lowercase().as_str() {
        "day" => Event::Day(Day {
            date: date(&line.field("date")?)?,
            planet: line.field("planet")?.id()?,
            phase: line.field("phase")?.id()?,
            sign: line.field("sign")?.id()?,
        }),
        "play" => Event::Play { seat: seat()?, command: decode(&line.field("command")?)? },
        "miss" => Event::Miss { seat: seat()? },
        _ => return Err(kind.error("expected day, play or miss")),
    })
}

fn date(field: &Field) -> Result<Date, RecordError> {
    field.text()?.trim().parse().map_err(|_| field.error("expected a day like 2031-03-21"))
}

/// Reads a part whose form is serde's to know, such as a command.
pub(super) fn decode<T: DeserializeOwned>(field: &Field) -> Result<T, RecordError> {
    let value = as_written("", field.parse("JSON")?);
    serde_json::from_value(value).map_err(|cause| field.error(in_plain_words(&cause.to_string())))
}

/// Undoes what an editor may have done: keys and ids in another case or with spaces, `null` for absent, `3.0` for 3.
fn as_written(key: &str, value: Value) -> Value {
    let entry = |(key, value): (String, Value)| {
        let key = key.to_ascii_lowercase();
        let value = (!value.is_null()).then(|| as_written(&key, value))?;
        Some((key, value))
    };
    match value {
        Value::Object(entries) => Value::Object(entries.into_iter().filter_map(entry).collect()),
        Value::Array(items) => items.into_iter().map(|item| as_written(key, item)).collect(),
        Value::String(id) if IDS.contains(&key) => id.trim().to_ascii_lowercase().into(),
        Value::Number(number) => match number.as_f64() {
            Some(whole) if whole.fract() == 0.0 => (whole as i64).into(),
            _ => number.into(),
        },
        other => other,
    }
}

/// Serde says what it expected in Rust's terms, which mean nothing to whoever edits a record.
fn in_plain_words(complaint: &str) -> String {
    let Some((found, expected)) = complaint.rsplit_once(", expected ") else { return complaint.to_owned() };
    let expected = match expected.split(' ').next() {
        Some("u8" | "u16" | "u32" | "u64" | "usize") => "a small whole number",
        Some("struct" | "internally") => "an object",
        Some("variant") => "the name of a type",
        _ => expected,
    };
    format!("{found}, expected {expected}")
        .replace("unknown variant", "unknown type")
        .replace("a sequence", "a list")
}
