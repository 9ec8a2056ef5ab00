//! Checks the winning chances against how games really end, and against what is said to move them.

use rules::astralida::{Event, Invalid};

use super::{analyse, chances};
use crate::{
    arena::{Arena, Rate},
    chance::Chance,
};

const BANDS: usize = 10;

/// The forecasts that fell in one tenth of the scale.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    /// Their mean.
    pub forecast: f64,
    pub won: Rate,
}

/// Plays a match, and takes one random moment and seat of each game, so that the samples are independent.
pub fn calibrate(arena: &Arena) -> Result<[Band; BANDS], Invalid> {
    let mut chance = Chance::new(arena.seed);
    let mut sums = [(0.0, 0.0, 0); BANDS];
    for game in 0..arena.games.get() {
        let (record, end) = arena.game(game)?;
        let (moment, seat) = (chance.below(record.events.len()), chance.below(arena.players.len()));
        let forecast = f64::from(chances(&record.positions()?[moment])[seat]);
        let (forecasts, wins, games) = &mut sums[((forecast * BANDS as f64) as usize).min(BANDS - 1)];
        *forecasts += forecast;
        *wins += f64::from(chances(&end)[seat]);
        *games += 1;
    }
    Ok(sums.map(|(forecasts, wins, games)| Band {
        forecast: forecasts / games.max(1) as f64,
        won: Rate::new(wins, games),
    }))
}

/// How far each turn of a match moved its player's chance beyond what luck and choice explain, least first.
pub fn unexplained_swings(arena: &Arena) -> Result<Vec<f32>, Invalid> {
    let mut swings = Vec::new();
    for game in 0..arena.games.get() {
        let (record, _) = arena.game(game)?;
        let steps = analyse(&record, |_, _| {})?.steps;
        // The first event is a house die, so every turn has a step before it.
        for (event, [before, step]) in record.events.iter().skip(1).zip(steps.array_windows()) {
            if let &Event::Turn { seat, .. } = event {
                swings.push((step.chances[seat] - before.chances[seat] - step.explained(seat)).abs());
            }
        }
    }
    swings.sort_by(f32::total_cmp);
    Ok(swings)
}
