use rules::{
    record::{self, AnyRecord, RecordError},
    sympathia::{Claim, Command, Side, Story},
};
use serde_json::{Value, json};

use crate::table::{A, B, C, TRAITS, Table, answer, tell};

fn replay(json: &[u8]) -> Result<Story, RecordError> {
    match record::read(json)? {
        AnyRecord::Sympathia(record) => Ok(record.story().clone()),
        other => panic!("{other:?}"),
    }
}

fn written(table: &Table) -> Value {
    serde_json::to_value(table.record()).unwrap()
}

fn won() -> Table {
    let mut table = Table::seated();
    table.give_aspect(A, B);
    table.play(A, tell(Some(C), &[TRAITS[0], table.face(A, 0)], false));
    table.play(C, answer(Side::Against, &[]));
    table.rule(&[]);
    table
}

#[test]
fn a_finished_record_shows_the_seed_and_every_hand() {
    let table = won();
    let record = written(&table);
    assert_eq!(record["dice"]["seed"], json!(table.seed));
    assert_eq!(record["hands"][1], json!(table.story.hand(B)));
    assert_eq!(replay(record.to_string().as_bytes()), Ok(table.story));
}

#[test]
fn a_stake_enters_an_unfinished_record_only_as_rule_shows_it() {
    let mut table = Table::seated();
    let (first, last) = (table.face(A, 0), table.face(A, 1));
    table.play(A, tell(None, &[first], false));
    table.play(A, Command::Restake { stake: vec![Claim { ground: last, reason: "sealed words".into() }] });
    let sealed = written(&table).to_string();
    assert!(!sealed.contains("sealed words") && !sealed.contains("\"card\""), "{sealed}");

    table.others_stand_aside();
    let shown = &written(&table)["events"][4]["command"]["stake"];
    assert_eq!(*shown, json!([{"type": "face", "card": last.card(), "reason": "sealed words"}]));
}

#[test]
fn a_record_that_was_tampered_with_names_its_fault() {
    let fault = |pointer: &str, value: Value| {
        let mut record = written(&won());
        *record.pointer_mut(pointer).unwrap() = value;
        let error = replay(record.to_string().as_bytes()).unwrap_err();
        (error.code, error.event, error.field)
    };
    assert_eq!(fault("/version", json!(3)), ("bad-record", None, Some("version".into())));
    assert_eq!(fault("/dice/seed", json!("00".repeat(32))), ("bad-seed", None, None));
    assert_eq!(fault("/hands/1", json!([])), ("bad-seed", None, None));
    assert_eq!(fault("/events/3/draws/0/cards", json!(["fool", "sun", "moon"])), ("bad-seed", Some(3), None));
    assert_eq!(fault("/events/3/draws/0/count", json!(4)), ("bad-draw", Some(3), None));
    assert_eq!(fault("/events/3/planet", json!("pluto")), ("wrong-day", Some(3), None));
    assert_eq!(fault("/events/4/seat", json!(1)), ("not-awaited", Some(4), None));
}

#[test]
fn a_record_reads_the_same_in_another_letter_case() {
    let table = won();
    let shouted = written(&table).to_string().replace("\"type\":\"play\"", "\"Type\":\"PLAY\"");
    assert_eq!(replay(shouted.replace("\"full\"", "\"Full\"").as_bytes()), Ok(table.story));
}

#[test]
fn a_bad_field_is_named_in_plain_words() {
    for (pointer, value, message) in [
        ("/options/aspects_to_win", json!("2"), "options.aspects_to_win: expected a whole number"),
        ("/options/aspects_to_win", json!(9), "options.aspects_to_win: expected 1 to 3"),
        ("/options/first_day", json!("soon"), "options.first_day: expected a day like 2031-03-21"),
        ("/options/first_day", json!("9000-01-01"), "options.first_day: "),
        (
            "/events/4/type",
            json!("dance"),
            "events[4].type: expected day, play, miss, return, omen or oracle",
        ),
        ("/events/4/seat", json!(300), "events[4].seat: expected 0 to 255"),
        ("/events/4/command", json!(1), "events[4].command: expected an object"),
        ("/events/4/command/against", json!(-1), "events[4].command.against: expected 0 to 255"),
        (
            "/events/4/command/stake/0/type",
            json!("luck"),
            "events[4].command.stake[0].type: expected planet, moon,",
        ),
        ("/premise/cast/1/traits", json!(["Bold"]), "premise.cast[1].traits: expected a list of 3"),
    ] {
        let mut record = written(&won());
        *record.pointer_mut(pointer).unwrap() = value;
        let error = replay(record.to_string().as_bytes()).unwrap_err();
        assert!(error.code == "bad-record" && error.message.starts_with(message), "{error}");
    }
}

#[test]
fn a_record_ignores_the_keys_that_a_request_is_refused_for() {
    let table = won();
    for (pointer, path) in [("", "command.colour"), ("/stake/0", "command.stake[0].colour")] {
        let mut record = written(&table);
        let command = &mut record["events"][4]["command"];
        assert!(Command::read_with_step(&json!({"step": 1, "command": command}).to_string()).is_ok());

        command.pointer_mut(pointer).unwrap()["colour"] = json!("red");
        let refused = Command::read_with_step(&json!({"step": 1, "command": command}).to_string());
        assert_eq!(refused.unwrap_err().message, format!("{path}: no such key"));
        assert_eq!(replay(record.to_string().as_bytes()).as_ref(), Ok(&table.story));
    }
}

#[test]
fn pasted_line_breaks_are_new_lines_in_a_telling_and_spaces_elsewhere() {
    let telling = |text: &str, line: &str| Command::Tell {
        text: text.into(),
        against: None,
        aim: line.into(),
        stake: vec![Claim { ground: TRAITS[0], reason: line.into() }],
        reply: false,
    };
    for line_break in ["\r\n", "\u{b}", "\u{c}", "\u{85}", "\u{2028}", "\u{2029}"] {
        let pasted = format!("One{line_break}two\tthree{line_break}");
        let mut command = telling(&pasted, &pasted);
        command.tidy();
        assert_eq!(command, telling("One\ntwo\tthree", "One two three"));
        // A record is not tidied, and is not refused for them either.
        Table::seated().play(A, telling(&pasted, &pasted));
    }
}

#[test]
fn spaces_round_an_id_are_ignored() {
    let table = won();
    let spaced = ["sympathia", "play", "tell", "against", "seated", "full"]
        .into_iter()
        .fold(written(&table).to_string(), |text, id| {
            text.replace(&format!(":\"{id}\""), &format!(":\" {id} \""))
        });
    assert_eq!(replay(spaced.as_bytes()), Ok(table.story));
}
