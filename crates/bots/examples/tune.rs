//! Tunes the evaluation and writes `src/evaluation/weights.bin`: `tune GAMES SEED`.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let [games, seed] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("give the number of self-play games and a seed".into());
    };
    let weights = bots::tuning::tune(games.parse()?, seed.parse()?, |played, error| {
        if played % 10_000 == 0 {
            eprintln!("{played} games, error {error:.3} cards");
        }
    });
    Ok(fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/evaluation/weights.bin"), weights)?)
}
