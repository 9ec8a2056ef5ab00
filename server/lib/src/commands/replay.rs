//! `astralida replay`: checks a record and prints where it stands.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use rules::{
    astralida,
    dice::Proof,
    record::{self, AnyRecord},
    sympathia,
};
use serde_json::json;

#[derive(clap::Args)]
pub struct Arguments {
    /// The record, or - for standard input
    file: PathBuf,
    /// Print the position, or the error, as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { file, json }: &Arguments) -> Result<ExitCode> {
    let record = match read(file).with_context(|| format!("cannot read {}", file.display())) {
        Ok(bytes) => record::read(&bytes),
        Err(error) if *json => Err(record::RecordError::bad_record(format_args!("{error:#}"))),
        Err(error) => return Err(error),
    };
    let mut out = io::stdout().lock();
    match (record, json) {
        (Ok(AnyRecord::Astralida(game)), true) => {
            writeln!(out, "{}", serde_json::to_string(&game.position()?.summary())?)?;
        }
        (Ok(AnyRecord::Astralida(game)), false) => describe_astralida(&mut out, &game)?,
        (Ok(AnyRecord::Sympathia(game)), true) => {
            writeln!(out, "{}", serde_json::to_string(&game.story().summary())?)?;
        }
        (Ok(AnyRecord::Sympathia(game)), false) => describe_sympathia(&mut out, &game)?,
        (Err(error), true) => {
            writeln!(out, "{}", json!({ "error": error }))?;
            return Ok(ExitCode::FAILURE);
        }
        (Err(error), false) => return Err(error.into()),
    }
    Ok(ExitCode::SUCCESS)
}

/// Reads one byte past the limit at most, which is enough for the reader to refuse the file.
fn read(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn describe_astralida(out: &mut impl Write, game: &astralida::Record) -> Result<()> {
    let position = game.position()?;
    let name = |seat: usize| quoted(&game.names[seat]);
    let state = match position.to_move() {
        Some(seat) => format!("{} to move", name(seat)),
        None => format!("won by {}", Vec::from_iter(position.winners().into_iter().map(name)).join(" and ")),
    };
    writeln!(out, "Astralida, round {} of {}: {state}", position.round(), game.options.rounds)?;
    for standing in position.standings() {
        let player = &position.players()[standing.seat];
        let planets = Vec::from_iter(player.planets.iter().map(|planet| planet.id())).join(", ");
        let planets = if standing.resigned { "resigned" } else { &planets };
        let (rank, name, cards, purse) = (standing.rank, name(standing.seat), standing.cards, player.purse);
        writeln!(out, "{rank}. {name} ({planets}): cards {cards}, purse {purse}")?;
    }
    Ok(writeln!(out, "{}", dice_check(game.dice))?)
}

fn describe_sympathia(out: &mut impl Write, game: &sympathia::Record) -> Result<()> {
    let (summary, names) = (game.story().summary(), Vec::from_iter(game.names().map(quoted)));
    let list = |seats: &[sympathia::Seat]| {
        Vec::from_iter(seats.iter().map(|&seat| names[seat].as_str())).join(" and ")
    };
    let state = match (summary.over, &summary.winners[..]) {
        (false, _) => format!("awaiting {}", list(&summary.awaiting)),
        (true, []) => "ended with no winner".to_owned(),
        (true, winners) => format!("won by {}", list(winners)),
    };
    writeln!(out, "Sympathia, turn {}: {state}", summary.turn)?;
    Ok(writeln!(out, "Aspects in play: {}", summary.aspects.len())?)
}

/// Escaped, so that a name cannot send control codes to the terminal.
fn quoted(name: &str) -> String {
    format!("{name:?}")
}

fn dice_check(proof: Option<Proof>) -> &'static str {
    match proof.map(|proof| proof.seed) {
        Some(Some(_)) => "The dice agree with the seed, and the seed with its commitment.",
        Some(None) => "The dice are not checked: the seed is still secret.",
        None => "The dice are not checked: the record has no seed.",
    }
}
