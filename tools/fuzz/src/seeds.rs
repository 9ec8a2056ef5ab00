//! A few legal records for the fuzzer to start from.

use std::{fs, io};

use crate::table::{A, B, C, TRAITS, Table, answer, tell};
use rules::{
    astralida::{Deal, Event, Options, Position, Record},
    dice::{Proof, Seed},
    sympathia::Side,
};
use serde_json::{Value, json};

pub fn write() -> io::Result<()> {
    let corpus = concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/record");
    fs::create_dir_all(corpus)?;
    for (number, record) in astralida().into_iter().chain(sympathia()).enumerate() {
        fs::write(format!("{corpus}/seed-{number}.json"), record.to_string())?;
    }
    Ok(())
}

/// With the seed shown, and with it secret.
fn astralida() -> [Value; 2] {
    let (seed, options) =
        (Seed::new([1; 32]), Options { rounds: 6, short_exile: true, ..Options::default() });
    let setup = Deal::new(&seed, 2).unwrap().setup;
    let mut position = Position::new(options, &setup).unwrap();
    let mut game = Record::new(options, vec!["Ada".into(), "Борис".into()], setup);
    while let Some(seat) = position.to_move() {
        let die = position.next_die(&seed);
        let turn = position.legal_turns(die).max_by_key(|turn| turn.work);
        let event = turn.map_or(Event::Houses { die }, |turn| Event::Turn { seat, die, turn });
        position.play(event).unwrap();
        game.events.push(event);
    }
    [true, false].map(|shown| json!(Record { dice: Some(Proof::of(&seed, shown)), ..game.clone() }))
}

/// Before a ruling, and after it has ended the story.
fn sympathia() -> [Value; 2] {
    let mut table = Table::seated();
    table.give_aspect(A, B);
    table.play(A, tell(Some(C), &[TRAITS[0], table.face(A, 0)], false));
    table.play(C, answer(Side::Against, &[]));
    let unfinished = json!(table.record());
    table.rule(&[]);
    [unfinished, json!(table.record())]
}
