//! Thinking ahead: a seat's next turn as the board stands, and turns that need nobody to choose them.

use serde::{Deserialize, Serialize};

use super::{Astralirs, Card, CardSet, Phase, Position, Seat, Turn};
use crate::dice::Die;

/// What a player wants of their next turn, whatever its die.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    /// The most wanted first.
    pub cards: Vec<Card>,
    /// The highest price for working one through.
    pub most: Astralirs,
}

impl Position {
    /// This board, at the seat's next turn. None if the game will give it no more.
    pub fn at_next_turn_of(&self, seat: Seat) -> Option<Self> {
        let round = self.round + u16::from(seat < self.to_move()?);
        let has_turn = self.players().get(seat)?.is_playing() && round <= self.options.rounds;
        has_turn.then_some(Self { round, phase: Phase::Turn, to_move: seat as u8, ..*self })
    }

    /// The cards of the seat's planets that nobody holds.
    pub fn cards_open_to(&self, seat: Seat) -> CardSet {
        let own = self.players[seat].planets;
        let is_own = |card: &Card| own.contains(card.planets().0) || own.contains(card.planets().1);
        Card::all().filter(is_own).filter(|&card| !self.taken.contains(card)).collect()
    }

    /// Of the turns that take the most wanted card within reach, the one that leaves the purse fullest.
    pub fn ordered_turn(&self, die: Die, order: &Order) -> Option<Turn> {
        let meeting = self.legal_turns(die).filter_map(|turn| {
            let outcome = self.preview(die, turn).ok()?;
            let worked = outcome.worked.filter(|aspect| aspect.price() <= order.most)?;
            let place = order.cards.iter().position(|&card| card == worked.card())?;
            Some((place, std::cmp::Reverse(outcome.purse_after), turn))
        });
        meeting.min().map(|(.., turn)| turn)
    }

    /// The only legal turn, if there is no other.
    pub fn forced_turn(&self, die: Die) -> Option<Turn> {
        let mut turns = self.legal_turns(die);
        turns.next().filter(|_| turns.next().is_none())
    }
}
