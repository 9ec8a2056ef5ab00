//! Tunes the evaluation by self-play, with TD(λ). `examples/tune.rs` is its command.

use rules::astralida::{Options, Position, Seat};

use super::{Feature, Horizon, Network, Outlook};
use crate::{
    chance::{Chance, advance},
    search::Judge,
    simple::yardstick,
};

/// Games are learnt from in shuffled batches, since the positions of one game are much alike.
const BATCH: u32 = 25;
const LAMBDA: f32 = 0.85;
const FIRST_RATE: f32 = 0.003;
/// Yardstick games cost so little that this many are learnt from for each game of self-play.
const WARM_UP: u32 = 4;
/// A game of self-play is dear, so it is learnt from this many times on average.
const REVISIONS: usize = 3;

/// Learns from yardstick games, and then from `games` against itself. Returns the contents of `weights.bin`.
///
/// `progress` is told the games played so far, and the latest error.
pub fn tune(games: u32, seed: u64, mut progress: impl FnMut(u32, f32)) -> Vec<u8> {
    let mut chance = Chance::new(seed);
    let mut network = Network::untuned(&mut chance);
    let mut past: Vec<Vec<Position>> = Vec::new();
    let warm_up = WARM_UP * games;
    for played in (0..warm_up + games).step_by(BATCH as usize) {
        let against_itself = played >= warm_up;
        let mut batch = Vec::from_iter((0..BATCH).map(|_| play(&network, against_itself, &mut chance)));
        let rate = if against_itself {
            past.append(&mut batch);
            let fresh = past.len() - BATCH as usize..past.len();
            let revised = (BATCH as usize..REVISIONS * BATCH as usize).map(|_| chance.below(past.len()));
            batch.extend(fresh.chain(revised).map(|game| past[game].clone()));
            FIRST_RATE / 4.0 * (1.0 - (played - warm_up) as f32 / games as f32)
        } else {
            FIRST_RATE * (1.0 - 0.85 * played as f32 / warm_up as f32)
        };
        let mut lessons = Vec::new();
        let error: f32 = batch.iter().map(|game| draw_lessons(&mut network, game, rate, &mut lessons)).sum();
        chance.shuffle(&mut lessons);
        for Lesson { features, horizon, target, .. } in &lessons {
            network.learn_forecast(features, *horizon, *target, rate);
        }
        progress(played + BATCH, (error / lessons.len() as f32).sqrt());
    }
    network.to_bytes()
}

/// What a seat's forecast was made from, and what it should have been.
struct Lesson {
    seat: Seat,
    features: Vec<Feature>,
    horizon: Horizon,
    target: f32,
}

/// Every position of a game on a random table, most often of two seats and 24 rounds.
fn play(network: &Network, against_itself: bool, chance: &mut Chance) -> Vec<Position> {
    let mut pick = |choices: &[u32]| choices[chance.below(choices.len())];
    let crowd = pick(&[5, 5, 6, 7, 8, 9]);
    let seats = pick(&[2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, crowd]) as usize;
    let long = pick(&[36, 36, 36, 60]);
    let odd_purse = pick(&[0, 200, 1000, 2000, 5000]);
    let options = Options {
        rounds: pick(&[12, 24, 24, 24, 24, 24, long]) as u16,
        purse: pick(&[500, 500, 500, odd_purse]),
        even_planets: false,
        short_exile: pick(&[0, 0, 0, 0, 1]) == 1,
    };
    let start = chance.setup(seats).and_then(|setup| Position::new(options, &setup));
    let mut position = start.expect("the table is within the rules");
    let mut game = vec![position];
    while !position.is_over() {
        let die = chance.die();
        advance(&mut position, die, |position| match against_itself {
            true => Judge::new(network).favourite(position, die),
            false => yardstick(position, die, chance),
        });
        game.push(position);
    }
    game
}

/// Adds the game's lessons, and fits the sharpness to its result. Returns the lessons' squared error.
fn draw_lessons(network: &mut Network, game: &[Position], rate: f32, lessons: &mut Vec<Lesson>) -> f32 {
    let Some((last, earlier)) = game.split_last() else { return 0.0 };
    let end: Outlook = network.outlook(last);
    let seats = 0..last.players().len();
    let mut scores = Vec::from_iter(seats.clone().map(|seat| end.score(seat)));
    let mut error = 0.0;
    for position in earlier.iter().rev() {
        let first = lessons.len();
        let outlook = network.outlook_noting(position, |seat, features, horizon| {
            let target = scores[seat] - position.players()[seat].cards.len() as f32;
            lessons.push(Lesson { seat, features: features.to_vec(), horizon, target });
        });
        for &Lesson { seat, .. } in &lessons[first..] {
            error += (scores[seat] - outlook.score(seat)).powi(2);
            scores[seat] = LAMBDA * scores[seat] + (1.0 - LAMBDA) * outlook.score(seat);
        }
        // The gradient of the result's log-likelihood by the logarithm of the sharpness.
        let surprise: f32 = seats.clone().map(|seat| (end[seat] - outlook[seat]) * outlook.score(seat)).sum();
        network.sharpen(position, rate * surprise * network.sharpness(position));
    }
    error
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The squared error of the opening forecasts, on games that no tuning has seen.
    fn error(network: &Network) -> f32 {
        let chance = &mut Chance::new(99);
        let games = (0..300).map(|_| play(network, false, chance));
        let score = |position: &Position| network.outlook(position).score(0);
        games.map(|game| (score(&game[game.len() - 1]) - score(&game[0])).powi(2)).sum()
    }

    #[test]
    fn a_short_tuning_improves_the_forecasts_and_repeats_for_a_seed() {
        let weights = tune(50, 1, |_, _| {});
        assert!(error(&Network::from_bytes(&weights)) < error(&Network::untuned(&mut Chance::new(1))));
        assert_eq!(tune(50, 1, |_, _| {}), weights);
    }
}
