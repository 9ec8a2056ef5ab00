//! `astralida arena`: plays bots against each other.

use std::{
    io::{self, Write},
    num::NonZero,
    process::ExitCode,
    thread,
};

use anyhow::Result;
use bots::arena::{Arena, Entrant};
use rules::astralida::Options;

#[derive(clap::Args)]
pub struct Arguments {
    /// Two to nine of novice, hoarder, buyer, spoiler, yardstick, adept and master; master:NODES searches with another budget
    #[arg(long, required = true, value_delimiter = ',')]
    players: Vec<Entrant>,
    /// How many games to play
    #[arg(long)]
    games: NonZero<u32>,
    /// The same seed plays the same games
    #[arg(long)]
    seed: u64,
    /// Rounds in each game
    #[arg(long, default_value_t = Options::default().rounds)]
    rounds: u16,
    /// The starting purse
    #[arg(long, default_value_t = Options::default().purse)]
    purse: u32,
    /// Give each planet its own starting purse
    #[arg(long)]
    even_planets: bool,
    /// Turn a token back when it passes through its domicile
    #[arg(long)]
    short_exile: bool,
    /// Also estimate each rate with the luck of the dice taken out: slower, but more precise
    #[arg(long)]
    less_luck: bool,
    /// How many games to play at once, which does not change the result [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<u8>>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments {
        players,
        games,
        seed,
        rounds,
        purse,
        even_planets,
        short_exile,
        less_luck,
        threads,
        json,
    } = arguments;
    let threads = threads.map_or_else(thread::available_parallelism, |threads| Ok(threads.into()))?;
    let options = Options { rounds, purse, even_planets, short_exile };
    let report = Arena { players, games, seed, options }.run(threads, less_luck)?;
    let text = if json { serde_json::to_string(&report)? } else { report.to_string() };
    writeln!(io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}
