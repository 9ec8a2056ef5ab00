//! Measures the gentle deal beside the drawn one, on fresh seeds: `gentle GAMES`.

use std::{
    env,
    error::Error,
    iter,
    time::{Duration, Instant},
};

use bots::deal::{CANDIDATES, Playout, Undealt};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use rules::{astralida::Options, dice::Seed};

fn main() -> Result<(), Box<dyn Error>> {
    let games: usize = env::args().nth(1).ok_or("give the number of games")?.parse()?;
    let table = Undealt {
        options: Options { rounds: 12, ..Options::default() },
        cells: None,
        people: vec![true, false],
    };
    let (mut source, mut entropy) =
        (Xoshiro256PlusPlus::seed_from_u64(1), Xoshiro256PlusPlus::seed_from_u64(2));
    let mut draw = || {
        let mut bytes = [0; 32];
        source.fill_bytes(&mut bytes);
        Seed::new(bytes)
    };
    for (name, candidates) in [("drawn", 1), ("gentle", CANDIDATES)] {
        let (mut playouts, mut choosing) = (Vec::new(), Duration::ZERO);
        for _ in 0..games {
            let began = Instant::now();
            let seed = table.liveliest(draw(), iter::repeat_with(&mut draw).take(candidates - 1))?;
            choosing += began.elapsed();
            playouts.push(table.play_out(&seed, entropy.next_u64())?[0]);
        }
        println!("{name}: {:.1?} to choose a seed", choosing.div_f64(games as f64));
        for seat in 0..2 {
            report(seat, &Vec::from_iter(playouts.iter().copied().filter(|playout| playout.seat == seat)));
        }
    }
    Ok(())
}

fn report(seat: usize, playouts: &[Playout]) {
    let sum = |part: fn(&Playout) -> u32| f64::from(playouts.iter().map(part).sum::<u32>());
    let games = playouts.len() as f64;
    println!(
        "  seat {seat}, {games} games: a card on offer in {:.1}% of turns, one card or none in {:.1}% of games, {:.1}% won",
        100.0 * sum(|it| it.offers) / sum(|it| it.turns),
        100.0 * sum(|it| (it.cards <= 1).into()) / games,
        100.0 * sum(|it| it.won.into()) / games,
    );
}
