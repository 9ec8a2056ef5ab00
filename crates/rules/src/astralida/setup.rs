use serde::{Deserialize, Serialize};

use super::{Invalid, MAX_SEATS, MIN_SEATS, Phase, Position, Seat};
use crate::{
    dice::{Die, Seed},
    zodiac::{ByPlanet, Cell, Planet},
};

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The planet that each seat drew.
    pub planets: Vec<Planet>,
    pub cells: ByPlanet<Cell>,
    pub ascendant: Cell,
}

/// A set-up with the throws that led to it.
///
/// Until the dice have chosen the first seat, players are known by their *chair*: their place round
/// the table, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub setup: Setup,
    /// Everyone's throw, then those of the players who tied for the highest, until one is left.
    pub dice_off: Vec<Vec<Throw>>,
    /// The chair that won the dice-off and takes seat 0.
    pub first_chair: usize,
}

/// One player's throw for the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub chair: usize,
    pub die: Die,
}

impl Deal {
    /// Draws the planets, the cells and the first seat.
    pub fn new(seed: &Seed, players: usize) -> Result<Self, Invalid> {
        if !(MIN_SEATS..=MAX_SEATS).contains(&players) {
            return Err(Invalid::Seats);
        }
        let mut deck = Planet::ALL;
        seed.draws("planets", 0, 0).shuffle(&mut deck);
        let mut draws = seed.draws("cells", 0, 0);
        let cells = ByPlanet::from_fn(|_| Cell::wrapping(draws.below(Cell::COUNT as u32) as usize));

        let (dice_off, first_chair) = throw_for_first_seat(seed, players);
        let mut planets = deck[..players].to_vec();
        planets.rotate_left(first_chair);
        Ok(Self { setup: Setup { planets, cells, ascendant: Cell::default() }, dice_off, first_chair })
    }

    /// The same deal under a given sky, such as a birthday's.
    pub fn with_cells(mut self, cells: ByPlanet<Cell>) -> Self {
        self.setup.cells = cells;
        self
    }

    pub fn seat_of(&self, chair: usize) -> Seat {
        let players = self.setup.planets.len();
        (chair + players - self.first_chair) % players
    }

    pub fn chair_of(&self, seat: Seat) -> usize {
        (seat + self.first_chair) % self.setup.planets.len()
    }
}

fn throw_for_first_seat(seed: &Seed, players: usize) -> (Vec<Vec<Throw>>, usize) {
    let mut dice_off: Vec<Vec<Throw>> = Vec::new();
    let mut chairs: Vec<usize> = (0..players).collect();
    while chairs.len() > 1 {
        let attempt = dice_off.len() as u32;
        let throw = |&chair: &usize| Throw { chair, die: seed.draws("first", attempt, chair).die() };
        let throws: Vec<Throw> = chairs.iter().map(throw).collect();
        let highest = throws.iter().map(|throw| throw.die).max();
        chairs = throws.iter().filter(|throw| Some(throw.die) == highest).map(|throw| throw.chair).collect();
        dice_off.push(throws);
    }
    (dice_off, chairs[0])
}

impl Position {
    /// The die that `seed` holds for what comes next: the houses, or the turn of the seat to move.
    pub fn next_die(&self, seed: &Seed) -> Die {
        match self.phase {
            Phase::Turn => seed.draws("turn", self.round.into(), self.mover()).die(),
            Phase::Houses | Phase::Over => seed.draws("houses", self.round.into(), 0).die(),
        }
    }
}
