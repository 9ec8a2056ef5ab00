//! Missed deadlines, and leaving the story.

use super::{Effects, Seat, Step, Story};
use crate::dice::Seed;

const MISSES_TO_LEAVE: u8 = 3;

impl Story {
    /// Whether missing this step brings the awaited seat closer to leaving.
    pub fn counts_misses(&self, seat: Seat) -> bool {
        self.step == Step::Tell || self.seated_narrator() == Some(seat)
    }

    /// How many more deadlines in a row, of those that count, cost this seat.
    pub fn misses_left(&self, seat: Seat) -> u8 {
        MISSES_TO_LEAVE - self.player(seat).misses
    }

    /// Plays the default of the step, for a seat that is awaited.
    pub(super) fn miss(&mut self, seat: Seat, seed: Option<&Seed>, effects: &mut Effects) {
        let costs_the_seat = self.counts_misses(seat);
        match self.step {
            Step::Cast => self.cast(seat, (0..).find(|&ready| !self.is_taken(ready))),
            Step::Tell => self.begin(Step::Narrate),
            Step::Answer => self.stand_aside(seat),
            Step::Reply => self.begin(Step::Rule),
            Step::Narrate => self.begin(Step::Dawn),
            Step::Rule | Step::Dawn | Step::Over => {
                if let Some(tally) = self.tally() {
                    self.resolve(tally.unruled(), seed, effects);
                }
            }
        }
        if costs_the_seat && self.step != Step::Over {
            self.player_mut(seat).misses += 1;
            if self.player(seat).misses == MISSES_TO_LEAVE {
                self.leave(seat, effects);
            }
        }
    }

    pub(super) fn leave(&mut self, seat: Seat, effects: &mut Effects) {
        let narrator = self.narrator();
        let in_turn = !matches!(self.step, Step::Cast | Step::Dawn);
        let cancels = in_turn && [self.actor(), self.opposed()].contains(&Some(seat));

        self.player_mut(seat).left = true;
        self.deck.discard_hand(seat);
        self.aspects.retain(|aspect| !aspect.involves(seat));
        effects.left = Some(seat);

        if self.characters().count() < self.narration().fewest_characters().into() {
            return self.begin(Step::Over);
        }
        if cancels {
            return self.begin(Step::Dawn);
        }
        let successor = self.narrator();
        if let Some(action) = &mut self.action {
            action.stakes.retain(|stake| stake.seat != seat && Some(stake.seat) != successor);
        }
        // A ruling that was being written may no longer fit the score, or be that player's to give.
        if self.step == Step::Rule || (self.step == Step::Narrate && successor != narrator) {
            self.begin(self.step);
        }
    }
}
