use rules::{
    astralida::{Deal, Event, Options, Position, Record},
    dice::{Proof, Seed},
    record::{self, Dated, MAX_BYTES, MAX_DEPTH, MAX_VALUES, Played, RecordError},
};
use serde_json::{Value, json};

use crate::{dice::seed, vectors::read};

/// Two rounds with the seed shown.
fn finished(names: [&str; 2]) -> Record {
    played(&names, 2)
}

fn played(names: &[&str], rounds: u16) -> Record {
    let (options, setup) =
        (Options { rounds, ..Options::default() }, Deal::new(&seed(), names.len()).unwrap().setup);
    let mut position = Position::new(options, &setup).unwrap();
    let mut game = Record::new(options, names.iter().map(|&name| name.into()).collect(), setup);
    while let Some(seat) = position.to_move() {
        let die = position.next_die(&seed());
        let event =
            position.default_turn(die).map_or(Event::Houses { die }, |turn| Event::Turn { seat, die, turn });
        position.play(event).unwrap();
        game.events.push(event);
    }
    Record { dice: Some(Proof::of(&seed(), true)), ..game }
}

fn sample() -> Record {
    finished(["Ada", "Boris"])
}

/// Reads the sample with values put at JSON pointers.
fn edited(edits: &[(&str, Value)]) -> Result<Record, RecordError> {
    let mut json = json!(sample());
    for (pointer, value) in edits {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        json.pointer_mut(parent).unwrap()[key] = value.clone();
    }
    read(&json)
}

fn fault(edits: &[(&str, Value)]) -> (Option<usize>, &'static str) {
    let error = edited(edits).unwrap_err();
    (error.event, error.code)
}

fn from_bytes(bytes: impl AsRef<[u8]>) -> Result<Record, RecordError> {
    record::read(bytes.as_ref()).map(|record| record.astralida().unwrap())
}

#[test]
fn a_bad_record_names_its_field_and_no_event() {
    for (pointer, value, field) in [
        ("/format", json!("chess"), "format"),
        ("/version", json!(3), "version"),
        ("/version", json!("1"), "version"),
        ("/options", json!(null), "options"),
        ("/options/rounds", json!(0), "options.rounds"),
        ("/options/rounds", json!(361), "options.rounds"),
        ("/options/purse", json!(-1), "options.purse"),
        ("/options/purse", json!(1_000_001), "options.purse"),
        ("/options/short_exile", json!(true), "options.short_exile"),
        ("/seats", json!([{"name": "Ada", "planet": "mars"}]), "seats"),
        ("/seats/1/planet", json!(sample().setup.planets[0]), "seats"),
        ("/seats/1/planet", json!("vulcan"), "seats[1].planet"),
        ("/seats/0/name", json!(7), "seats[0].name"),
        ("/setup/ascendant", json!(36), "setup.ascendant"),
        ("/setup/cells/pluto", json!(null), "setup.cells.pluto"),
        ("/events", json!({}), "events"),
        ("/events/2/type", json!("pass"), "events[2].type"),
        ("/events/0/die", json!(2.5), "events[0].die"),
        ("/events/0/die", json!(true), "events[0].die"),
        ("/events/1/seat", json!(null), "events[1].seat"),
        ("/events/1/work", json!("earth"), "events[1].work"),
        ("/dice/scheme", json!("md5"), "dice.scheme"),
        ("/dice/seed", json!("00"), "dice.seed"),
        ("/inherited", json!(7), "inherited"),
        ("/played", json!({"started": "yesterday"}), "played.started"),
        ("/played", json!({"started": "2030-01-02T00:00:00Z", "finished": "2030-01-01T00:00:00Z"}), "played"),
    ] {
        let error = edited(&[(pointer, value)]).unwrap_err();
        assert_eq!((error.code, error.event, error.field.as_deref()), ("bad-record", None, Some(field)));
        assert!(error.message.starts_with(field));
    }
}

#[test]
fn a_bad_field_outranks_an_earlier_illegal_event() {
    assert_eq!(fault(&[("/events/0/die", json!(9)), ("/events/5/planet", json!(1))]), (None, "bad-record"));
}

#[test]
fn any_integer_is_a_die_or_a_seat_for_the_rules_to_judge() {
    for number in [json!(-1), json!(257), json!(u64::MAX), json!(1e30)] {
        assert_eq!(fault(&[("/events/1/die", number.clone())]), (Some(1), "bad-die"));
        assert_eq!(fault(&[("/events/1/seat", number.clone())]), (Some(1), "not-your-turn"));
        let resigning = [("/events/1/type", json!("resign")), ("/events/1/seat", number)];
        assert_eq!(fault(&resigning), (Some(1), "not-playing"));
    }
}

#[test]
fn unknown_keys_and_nulls_are_ignored() {
    let edits = [("/clock", json!([{}])), ("/events/1/work", json!(null)), ("/events/0/planet", json!(3))];
    assert_eq!(edited(&edits), Ok(sample()));
}

#[test]
fn a_key_with_two_values_is_refused() {
    let text = json!(sample()).to_string().replace(r#""rounds":2"#, r#""rounds":2,"rounds":3"#);
    assert_eq!(from_bytes(text).unwrap_err().message, "options.rounds: given twice");
}

#[test]
fn only_a_rule_option_makes_a_record_version_2() {
    assert_eq!(json!(sample())["version"], 1);
    for option in ["/options/even_planets", "/options/short_exile"] {
        let written = json!(edited(&[("/version", json!(2)), (option, json!(true))]).unwrap());
        assert_eq!((&written["version"], written.pointer(option)), (&json!(2), Some(&json!(true))));
    }
}

#[test]
fn a_shown_seed_must_give_the_commitment_the_set_up_and_every_die() {
    assert_eq!(fault(&[("/dice/seed", json!(Seed::new([9; 32])))]), (None, "bad-seed"));
    assert_eq!(fault(&[("/setup/cells/sun", json!(0))]), (None, "bad-seed"));
    assert_eq!(fault(&[("/events/0/die", json!(6))]), (Some(0), "bad-seed"));
    assert_eq!(fault(&[("/events/2/die", json!(6))]), (Some(2), "bad-seed"));
    assert!(edited(&[("/events/2/die", json!(6)), ("/dice/seed", json!(null))]).is_ok());
}

#[test]
fn the_seed_does_not_answer_for_a_real_sky_or_for_inherited_events() {
    let moved_sun = || ("/setup/cells/sun", json!(0));
    assert!(edited(&[moved_sun(), ("/setup/date", json!("1969-07-20"))]).is_ok());
    let forked =
        |inherited: usize| [moved_sun(), ("/events/2/die", json!(6)), ("/inherited", json!(inherited))];
    assert!(edited(&forked(3)).is_ok());
    assert_eq!(fault(&forked(2)), (Some(2), "bad-seed"));
}

#[test]
fn a_record_reads_the_same_in_utf_8_and_marked_utf_16_with_any_line_ending() {
    let game = finished(["Зоя 🌙", "Éloïse \"[\\"]);
    let pretty = serde_json::to_string_pretty(&game).unwrap();
    let texts = [
        format!("\u{FEFF}{pretty}"),
        format!("\r\n{}\r\n\u{1A}", pretty.replace('\n', "\r\n")),
        pretty.replace('\n', "\r"),
        pretty.replace("  ", "\u{A0}\t"),
        pretty.replace("\"rounds\": 2", "\"rounds\": 2.0"),
    ];
    for text in texts {
        let marked = format!("\u{FEFF}{text}");
        let forms: [Vec<u8>; 3] = [
            text.bytes().collect(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for bytes in forms {
            assert_eq!(from_bytes(bytes).as_ref(), Ok(&game));
        }
    }
}

#[test]
fn no_other_encoding_is_guessed_at() {
    let with_name = |name| json!(finished([name, "Boris"])).to_string();
    let mut files = vec![
        encoding_rs::WINDOWS_1252.encode(&with_name("Créé")).0.into_owned(),
        encoding_rs::WINDOWS_1251.encode(&with_name("Я")).0.into_owned(),
    ];
    for text in [with_name("Ada"), with_name("Зоя")] {
        files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        for text in [format!("\u{FEFF}{text}"), text] {
            files.push(text.chars().flat_map(|character| u32::from(character).to_le_bytes()).collect());
            files.push(text.chars().flat_map(|character| u32::from(character).to_be_bytes()).collect());
        }
    }
    for file in files {
        let error = from_bytes(file).unwrap_err();
        assert!(error.code == "bad-record" && error.message.ends_with("save the file as UTF-8"), "{error}");
    }
}

#[test]
fn dates_are_optional_and_read_back_as_they_were_written() {
    let dates = |text: String| record::read_all(text.as_bytes()).unwrap()[0].played;
    let [started, finished] =
        ["2030-01-01T12:00:00.123Z", "2030-02-03T04:05:06Z"].map(|at| at.parse().unwrap());
    assert_eq!(dates(json!(sample()).to_string()), None);
    for played in [Played { started, finished: None }, Played { started, finished: Some(finished) }] {
        assert_eq!(dates(json!(Dated { record: sample(), played: Some(played) }).to_string()), Some(played));
    }
}

#[test]
fn keys_and_ids_read_in_any_letter_case() {
    assert_eq!(from_bytes(json!(sample()).to_string().to_uppercase()), Ok(finished(["ADA", "BORIS"])));
}

#[test]
fn a_file_that_is_no_json_or_past_a_limit_says_why() {
    for (file, cause) in [
        (Vec::new(), "not JSON"),
        (b"{\"format\": \"astra".to_vec(), "line 1 column 17"),
        (b"[]".to_vec(), "expected an object"),
        (b"\xFF\xFE{".to_vec(), "damaged"),
        (["\"Зоя".as_bytes(), b"\xFF\""].concat(), "damaged"),
        (vec![b' '; MAX_BYTES + 1], "over 8 MiB"),
        (vec![b'['; MAX_DEPTH + 1], "nests over 64"),
        (format!("[{}0]", "0,".repeat(MAX_VALUES)).into_bytes(), "over 1000000 values"),
    ] {
        let error = from_bytes(file).unwrap_err();
        assert!(error.code == "bad-record" && error.message.contains(cause), "{error}");
    }
}

#[test]
fn several_records_read_from_a_list_or_from_lines_and_an_error_names_its_record() {
    let one = json!(sample());
    let read_all = |text: String| {
        record::read_all(text.as_bytes()).map(|all| all.len()).map_err(|(place, error)| (place, error.code))
    };
    assert_eq!(
        [format!("{one}"), format!("[{one}, {one}]"), format!("{one}\n{one}\n")].map(read_all),
        [Ok(1), Ok(2), Ok(2)]
    );
    assert_eq!(read_all(format!("[{one}, {{}}]")), Err((Some(1), "bad-record")));
    for no_record in ["", "[]", "{}"] {
        assert_eq!(read_all(no_record.into()), Err((None, "bad-record")));
    }
}

#[test]
fn a_thousand_games_of_four_seats_and_24_rounds_fit_the_limits() {
    let record = json!(played(&["Ada", "Boris", "Chloé", "Дарья"], 24)).to_string();
    let export = format!("[\n{}\n]\n", vec![record; 1000].join(",\n"));
    assert_eq!(record::read_all(export.as_bytes()).map(|all| all.len()), Ok(1000));
}
