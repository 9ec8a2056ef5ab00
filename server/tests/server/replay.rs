use std::{io::Write, process::Stdio};

use serde_json::{Value, json};

use crate::site::astralida;

/// The exit code, standard output and standard error.
fn replay(arguments: &[&str], input: &[u8]) -> (Option<i32>, String, String) {
    let mut command = astralida();
    command.arg("replay").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    process.stdin.take().unwrap().write_all(input).unwrap();
    let output = process.wait_with_output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn replay_json(file: &str, input: &[u8]) -> (Option<i32>, Value) {
    let (code, out, _) = replay(&[file, "--json"], input);
    (code, serde_json::from_str(&out).unwrap())
}

fn record() -> Value {
    json!({
        "format": "astralida", "version": 1, "options": {"rounds": 24, "purse": 500},
        "seats": [{"name": "Ada", "planet": "mars"}, {"name": "Boris\u{1b}[2J", "planet": "moon"}],
        "setup": {"ascendant": 0, "cells": {"sun": 4, "moon": 17, "mercury": 30, "venus": 9, "mars": 33,
                  "jupiter": 24, "saturn": 2, "uranus": 11, "neptune": 20, "pluto": 28}},
        "events": [
            {"type": "houses", "die": 5},
            {"type": "turn", "seat": 0, "die": 3, "planet": "mars", "free": "sun"},
            {"type": "resign", "seat": 1},
        ],
    })
}

#[test]
fn a_file_and_standard_input_replay_to_the_same_summary() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, record().to_string()).unwrap();
    let (code, summary) = replay_json(file.path().to_str().unwrap(), b"");
    assert_eq!((code, &summary["winners"]), (Some(0), &json!([0])));
    assert_eq!(summary["seats"][0], json!({"purse": 696, "planets": ["mars"], "cards": []}));
    assert_eq!(replay_json("-", record().to_string().as_bytes()), (code, summary));
}

#[test]
fn in_words_it_names_the_winner_and_escapes_control_codes() {
    let (code, out, _) = replay(&["-"], record().to_string().as_bytes());
    assert_eq!(code, Some(0));
    assert!(out.contains("won by \"Ada\"") && out.contains("Boris") && !out.contains('\u{1b}'), "{out}");
}

#[test]
fn an_illegal_event_is_named_and_exits_1() {
    let mut record = record();
    record["events"][1]["work"] = json!("jupiter");
    let (code, answer) = replay_json("-", record.to_string().as_bytes());
    assert_eq!(
        (code, &answer["error"]["event"], &answer["error"]["code"]),
        (Some(1), &json!(1), &json!("too-early"))
    );

    let (code, out, error) = replay(&["-"], record.to_string().as_bytes());
    assert!(code == Some(1) && out.is_empty() && error.contains("event 1"), "{error}");
}

#[test]
fn a_file_that_is_missing_or_no_record_has_no_event() {
    for (file, input, cause) in
        [("-", "{}", "format: missing"), ("no-such-file.json", "", "no-such-file.json")]
    {
        let (code, answer) = replay_json(file, input.as_bytes());
        let error = &answer["error"];
        assert_eq!((code, &error["code"], error.get("event")), (Some(1), &json!("bad-record"), None));
        assert!(error["message"].as_str().unwrap().contains(cause));
    }
}

#[test]
fn an_export_is_called_a_list_of_records() {
    let (code, _, error) = replay(&["-"], json!([record(), record()]).to_string().as_bytes());
    assert!(code == Some(1) && error.contains("the file is a list of records"), "{error}");
}
