use rules::{
    astralida::{Event, Outcome, Position, Refusal, Turn},
    dice::Die,
};
use serde::{Deserialize, Serialize};

use crate::Theme;

/// A position that awaits a turn, the die for it, and what the turn should do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub theme: Theme,
    pub die: Die,
    pub position: Position,
}

/// An answer beside the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub solved: bool,
    pub played: Outcome,
    pub best: Outcome,
}

impl Puzzle {
    /// What each legal turn would do.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.position.legal_turns(self.die).filter_map(|turn| self.position.preview(self.die, turn).ok())
    }

    /// Every legal turn that does what is asked as well as any can.
    pub fn solutions(&self) -> Vec<Outcome> {
        let most = self.outcomes().filter_map(|outcome| self.merit(&outcome)).max();
        self.outcomes().filter(|outcome| most.is_some() && self.merit(outcome) == most).collect()
    }

    /// # Panics
    /// If the position awaits no turn.
    pub fn best(&self) -> Outcome {
        self.best_of(self.outcomes()).expect("every die leaves a legal turn")
    }

    /// The puzzle lies in the move. So a turn that spends nothing is given whatever spending suits the theme best.
    pub fn judge(&self, turn: Turn) -> Result<Verdict, Refusal> {
        let given = self.position.preview(self.die, turn)?;
        self.play(&given)?;
        let is_same_move = |other: &Outcome| Turn::moving(other.turn.planet, other.turn.free) == turn;
        let played = self.best_of(self.outcomes().filter(is_same_move)).unwrap_or(given);
        let best = self.best();
        Ok(Verdict { solved: self.merit(&played) == self.merit(&best), played, best })
    }

    /// The position that a legal turn leaves.
    ///
    /// # Panics
    /// If the outcome is not of a whole turn in this puzzle.
    pub fn after(&self, outcome: &Outcome) -> Position {
        self.play(outcome).expect("the turn is legal")
    }

    fn play(&self, &Outcome { seat, die, turn, .. }: &Outcome) -> Result<Position, Refusal> {
        let mut position = self.position;
        position.play(Event::Turn { seat, die, turn }).map(|()| position)
    }

    fn merit(&self, outcome: &Outcome) -> Option<i64> {
        self.theme.merit(outcome, &self.after(outcome))
    }

    /// Of equal turns, the one that keeps most. On a game's last turn, a card is worth more than any purse.
    fn best_of(&self, outcomes: impl Iterator<Item = Outcome>) -> Option<Outcome> {
        outcomes.max_by_key(|outcome| {
            let last_card = self.theme == Theme::Win && outcome.worked.is_some();
            (self.merit(outcome), last_card, outcome.purse_after, outcome.worked.is_none())
        })
    }
}
