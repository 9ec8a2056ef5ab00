//! The vectors in `vectors/`, which a separate model of the rules wrote.

use rules::{
    astralida::{Event, Position, Record, Sky},
    dice::Die,
    record::{self, AnyRecord, RecordError},
    zodiac::{Planet, Sign},
};
use serde_json::{Value, from_value, json};

fn lines(file: &str, count: usize) -> Vec<Value> {
    let lines: Vec<Value> = file.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.len(), count);
    lines
}

pub fn games() -> Vec<Value> {
    lines(include_str!("vectors/games.jsonl"), 62)
}

pub fn read(record: &Value) -> Result<Record, RecordError> {
    record::read(record.to_string().as_bytes()).map(|record| record.astralida().unwrap())
}

fn perft(position: &Position, depth: usize) -> usize {
    let seat = position.to_move().unwrap();
    let below = |die, turn| {
        let mut next = *position;
        next.play(Event::Turn { seat, die, turn }).unwrap();
        if depth == 1 { 1 } else { perft(&next, depth - 1) }
    };
    Die::ALL.into_iter().flat_map(|die| position.legal_turns(die).map(move |turn| below(die, turn))).sum()
}

#[test]
fn every_planet_has_the_listed_dignity_in_every_sign() {
    let table: Value = serde_json::from_str(include_str!("vectors/strengths.json")).unwrap();
    for planet in Planet::ALL {
        for sign in Sign::ALL {
            let dignity = planet.dignity(sign);
            assert_eq!(
                json!([dignity.strength(), dignity]),
                table[planet.id()][sign.id()],
                "{planet} in {sign}"
            );
        }
    }
}

#[test]
fn aspects_are_itemised_as_listed() {
    for line in lines(include_str!("vectors/aspects.jsonl"), 300) {
        let sky: Sky = from_value(line.clone()).unwrap();
        let aspects = sky.aspects(from_value(line["planet"].clone()).unwrap()).map(|aspect| {
            json!({
                "with": aspect.to.planet, "kind": aspect.kind, "character": aspect.character(),
                "base": aspect.base(), "doublings": aspect.doublings().count(),
                "exile": aspect.in_exile(), "value": aspect.value(),
            })
        });
        assert_eq!(Value::from_iter(aspects), line["aspects"]);
    }
}

#[test]
fn games_replay_to_their_summaries() {
    for line in games() {
        assert_eq!(json!(read(&line["record"]).unwrap().position().unwrap().summary()), line["summary"]);
    }
}

#[test]
fn games_are_written_as_they_were_read() {
    for line in games() {
        let game = read(&line["record"]).unwrap();
        assert_eq!(json!(game), line["record"]);
        assert_eq!(record::read(&serde_json::to_vec(&game).unwrap()), Ok(AnyRecord::Astralida(game)));
    }
}

#[test]
fn an_illegal_event_gets_the_first_code_that_applies() {
    for line in lines(include_str!("vectors/refusals.jsonl"), 51) {
        let error = read(&line["record"]).unwrap_err();
        let last = line["record"]["events"].as_array().unwrap().len() - 1;
        assert_eq!((error.event, error.code), (Some(last), line["code"].as_str().unwrap()));
    }
}

#[test]
fn perft_counts_match() {
    for line in lines(include_str!("vectors/perft.jsonl"), 12) {
        let position = read(&line["record"]).unwrap().position().unwrap();
        assert_eq!(json!([perft(&position, 1), perft(&position, 2)]), line["counts"]);
    }
}
