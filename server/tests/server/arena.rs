use std::process::Output;

use serde_json::Value;

use crate::site::astralida;

fn arena(arguments: &str) -> Output {
    astralida().arg("arena").args(arguments.split(' ')).output().unwrap()
}

#[test]
fn wins_sum_to_the_games_and_a_seed_repeats_on_any_number_of_threads() {
    let command = "--players novice,yardstick,adept --games 20 --seed 3 --rounds 8 --json";
    let output = arena(&format!("{command} --threads 1"));
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let wins: Vec<f64> = serde_json::from_value(report["wins"].clone()).unwrap();
    assert_eq!((report["games"].as_u64(), wins.len()), (Some(20), 3));
    assert!((wins.iter().sum::<f64>() - 20.0).abs() < 1e-9);
    assert_eq!(arena(&format!("{command} --threads 3")).stdout, output.stdout);
}

#[test]
fn a_match_that_cannot_be_played_says_why() {
    for (arguments, cause) in [
        ("--players master,wizard --games 1 --seed 1", "unknown bot"),
        ("--players master --games 1 --seed 1", "2 to 9 seats"),
        ("--players novice,novice --games 0 --seed 1", "--games"),
        ("--players novice,novice --games 1 --seed 1 --rounds 361", "1 to 360 rounds"),
    ] {
        let output = arena(arguments);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{arguments}"
        );
    }
}
