//! Measures without building the site: `measure arena|styles|calibration|swings PLAYERS GAMES SEED [OPTION...]`.
//!
//! `arena` prints what `astralida arena` does. The options are `even-planets`, `short-exile` and `less-luck`.

use std::{env, error::Error, num::NonZero};

use bots::{
    analysis::{calibrate, unexplained_swings},
    arena::Arena,
};
use rules::astralida::{Invalid, Options};

const USAGE: &str =
    "give arena, styles, calibration or swings, then the players, the number of games and a seed";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [what, players, games, seed, switches @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let (mut options, mut less_luck) = (Options::default(), false);
    for switch in switches {
        match switch.as_str() {
            "even-planets" => options.even_planets = true,
            "short-exile" => options.short_exile = true,
            "less-luck" => less_luck = true,
            _ => return Err(format!("unknown option {switch}").into()),
        }
    }
    let players = players.split(',').map(str::parse).collect::<Result<_, _>>()?;
    let arena = Arena { players, games: games.parse()?, seed: seed.parse()?, options };
    match what.as_str() {
        "arena" => println!("{}", arena.run(NonZero::<usize>::MIN, less_luck)?),
        "styles" => styles(&arena)?,
        "calibration" => {
            for band in calibrate(&arena)? {
                println!("forecast {:5.1}%, won {} of {}", 100.0 * band.forecast, band.won, band.won.games);
            }
        }
        "swings" => {
            let swings = unexplained_swings(&arena)?;
            let [median, high, most] =
                [50, 95, 100].map(|rank| 100.0 * swings[(swings.len() - 1) * rank / 100]);
            println!("{} turns: median {median:.1}, 95th percentile {high:.1}, most {most:.1}", swings.len());
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// What the first player ends a game with, on average, and how many cards it leaves the second.
fn styles(arena: &Arena) -> Result<(), Invalid> {
    let (games, seats, mut sums) = (arena.games.get(), arena.players.len(), [0; 4]);
    for game in 0..games {
        let end = arena.game(game)?.1;
        let [own, rival] =
            [0, 1].map(|player| end.players()[(player + seats - game as usize % seats) % seats]);
        let figures = [own.cards.len(), own.purse as usize, own.planets.len() - 1, rival.cards.len()];
        sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure);
    }
    let [cards, purse, bought, left] = sums.map(|sum| sum as f64 / f64::from(games));
    println!(
        "{cards:.1} cards, a purse of {purse:.0}, {bought:.2} planets bought, and {left:.1} cards for its rival"
    );
    Ok(())
}
