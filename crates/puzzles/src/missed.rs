use rules::astralida::{Event, Invalid, Record, Seat, Turn};

use crate::{Puzzle, Theme};

/// A turn of a real game that took no card, though it could have. Any turn that takes one solves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissedCard {
    /// How many of the game's events came before the turn.
    pub at: usize,
    pub seat: Seat,
    pub puzzle: Puzzle,
}

impl MissedCard {
    /// Every seat's, in the order of play. Where each move opens a card there is nothing to find.
    pub fn all_in(record: &Record) -> Result<Vec<Self>, Invalid> {
        let turns = record.events.iter().zip(record.positions()?).enumerate();
        let missed = turns.filter_map(|(at, (&event, position))| {
            let Event::Turn { seat, die, turn: Turn { work: None, .. } } = event else { return None };
            let turns = Vec::from_iter(position.legal_turns(die));
            let opens_card = |turn: &Turn| {
                turns.iter().any(|other| {
                    other.work.is_some() && (other.planet, other.free) == (turn.planet, turn.free)
                })
            };
            let is_puzzle = turns.iter().any(opens_card) && !turns.iter().all(opens_card);
            is_puzzle.then_some(Self { at, seat, puzzle: Puzzle { theme: Theme::Card, die, position } })
        });
        Ok(missed.collect())
    }
}
