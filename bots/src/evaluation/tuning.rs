//! Tunes the evaluation by self-play, with TD(λ). `examples/tune.rs` is its command.

use rules::astralida::{Options, Position, Seat};

use super::{Network, Outlook};
use crate::{
    chance::{Chance, advance},
    search::Judge,
    simple::yardstick,
};

/// Games are learnt from in shuffled batches, since the positions of one game are much alike.
const BATCH: u32 = 100;
const LAMBDA: f32 = 0.7;
const FIRST_RATE: f32 = 0.003;

/// Learns from yardstick games, which are cheap, and then from as many games against itself.
/// Returns the contents of `weights.bin`. `progress` is told the games played so far, and the latest error.
pub fn tune(games: u32, seed: u64, mut progress: impl FnMut(u32, f32)) -> Vec<u8> {
    let mut chance = Chance::new(seed);
    let mut network = Network::untuned(&mut chance);
    for played in (0..2 * games).step_by(BATCH as usize) {
        let rate = FIRST_RATE * (1.0 - played as f32 / (2 * games) as f32).powi(2);
        let (mut lessons, mut error) = (Vec::new(), 0.0);
        for _ in 0..BATCH {
            let game = play(&network, played >= games, &mut chance);
            error += draw_lessons(&mut network, &game, rate, &mut lessons);
        }
        chance.shuffle(&mut lessons);
        for Lesson { position, seat, target } in &lessons {
            network.learn_forecast(position, *seat, *target, rate);
        }
        progress(played + BATCH, (error / lessons.len() as f32).sqrt());
    }
    network.to_bytes()
}

/// What a seat's forecast should have been.
struct Lesson {
    position: Position,
    seat: Seat,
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
            true => Judge::new(network).favourite(position, die).map(|(turn, _)| turn),
            false => yardstick(position, die, chance),
        });
        game.push(position);
    }
    game
}

/// Adds the game's lessons, and fits the sharpness to its result. Returns the lessons' squared error.
fn draw_lessons(network: &mut Network, game: &[Position], rate: f32, lessons: &mut Vec<Lesson>) -> f32 {
    let outlooks: Vec<Outlook> = game.iter().map(|position| network.outlook(position)).collect();
    let Some((end, before_end)) = outlooks.split_last() else { return 0.0 };
    let seats = 0..end.chances().len();
    let mut targets = Vec::from_iter(seats.clone().map(|seat| end.score(seat)));
    let mut error = 0.0;
    for (&position, outlook) in game.iter().zip(before_end).rev() {
        for (seat, target) in targets.iter_mut().enumerate() {
            let cards = position.players()[seat].cards.len() as f32;
            lessons.push(Lesson { position, seat, target: *target - cards });
            error += (*target - outlook.score(seat)).powi(2);
            *target = LAMBDA * *target + (1.0 - LAMBDA) * outlook.score(seat);
        }
        // The gradient of the result's log-likelihood by the logarithm of the sharpness.
        let surprise: f32 = seats.clone().map(|seat| (end[seat] - outlook[seat]) * outlook.score(seat)).sum();
        network.sharpen(&position, rate * surprise * network.sharpness(&position));
    }
    error
}
