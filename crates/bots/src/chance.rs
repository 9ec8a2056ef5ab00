//! The bots' own randomness, which has nothing to do with a table's dice.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use rules::{
    astralida::{Event, Invalid, Phase, Position, Setup, Turn},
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
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    #[inline]
    pub(crate) fn die(&mut self) -> Die {
        Die::ALL[self.below(Die::ALL.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    pub(crate) fn setup(&mut self, seats: usize) -> Result<Setup, Invalid> {
        let mut deck = Planet::ALL;
        self.shuffle(&mut deck);
        let planets = deck.get(..seats).ok_or(Invalid::Seats)?.to_vec();
        let cells = ByPlanet::from_fn(|_| Cell::wrapping(self.below(Cell::COUNT)));
        Ok(Setup { planets, cells, ascendant: Cell::default() })
    }
}

/// Plays one die: for the houses, or for the turn that `choose` gives. Does nothing once the game is over.
#[inline]
pub(crate) fn advance(
    position: &mut Position,
    die: Die,
    choose: impl FnOnce(&Position) -> Option<Turn>,
) -> Option<Event> {
    let seat = position.to_move()?;
    let event = match position.phase() {
        Phase::Turn => {
            Event::Turn { seat, die, turn: choose(position).expect("every die leaves a legal turn") }
        }
        _ => Event::Houses { die },
    };
    position.play(event).expect("bots play only legal turns");
    Some(event)
}

/// The position after the house die, or after a legal turn of the seat to move.
#[inline]
pub(crate) fn after(position: &Position, die: Die, turn: Option<Turn>) -> Position {
    let mut next = *position;
    advance(&mut next, die, |_| turn);
    next
}
