//! The bots' own randomness, which has nothing to do with a table's dice.

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use rules::{
    astralida::{Event, Invalid, Options, Phase, Position, Setup, Turn},
    dice::Die,
    zodiac::{ByPlanet, Cell, Planet},
};

/// A named generator, so that a seed repeats on every platform.
#[derive(Clone)]
pub(crate) struct Chance(Xoshiro256PlusPlus);

impl Chance {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many unrelated generators under one seed.
    pub(crate) fn numbered(seed: u64, number: u64) -> Self {
        Self::new(Self::new(seed).bits() ^ number)
    }

    #[inline]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    #[inline]
    pub(crate) fn die(&mut self) -> Die {
        Die::ALL[self.below(Die::ALL.len())]
    }

    /// The start of a random game.
    pub(crate) fn deal(&mut self, options: Options, seats: usize) -> Result<Position, Invalid> {
        let mut deck = Planet::ALL;
        deck.shuffle(&mut self.0);
        let planets = deck.get(..seats).ok_or(Invalid::Seats)?.to_vec();
        let cells = ByPlanet::from_fn(|_| Cell::wrapping(self.below(Cell::COUNT)));
        Position::new(options, &Setup { planets, cells, ascendant: Cell::default() })
    }
}

/// Plays one die: for the houses, or for the turn that `choose` gives. Does nothing once the game is over.
#[inline]
pub(crate) fn advance(position: &mut Position, die: Die, choose: impl FnOnce(&Position) -> Option<Turn>) {
    let event = match (position.phase(), position.to_move()) {
        (_, None) => return,
        (Phase::Turn, Some(seat)) => {
            Event::Turn { seat, die, turn: choose(position).expect("every die leaves a legal turn") }
        }
        _ => Event::Houses { die },
    };
    position.play(event).expect("bots play only legal turns");
}
