//! Missed deadlines, leaving the story and coming back, and ending it by agreement.

use super::{Aspect, Effects, Narrator, Player, Refusal, Seat, Step, Story, play::FIRST_HAND};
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
            Step::Cast => self.cast_by_default(seat),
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

        let player = self.player_mut(seat);
        (player.left, player.concludes) = (true, false);
        self.deck.discard_hand(seat);
        self.dormant.extend(self.aspects.extract_if(.., |aspect| aspect.involves(seat)));
        self.dormant.sort_by_key(|aspect| aspect.id);
        effects.left = Some(seat);

        if self.are_too_few() || self.is_solo() || self.is_concluded() {
            return self.begin(Step::Over);
        }
        let needs_newcomers = self.characters().count() < self.narration().fewest_characters().into();
        if cancels || (in_turn && needs_newcomers) {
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

    /// For a newcomer who goes before they have come in.
    pub(super) fn withdraw(&mut self, seat: Seat) {
        self.player_mut(seat).returning = false;
        if self.are_too_few() {
            self.begin(Step::Over);
        }
    }

    /// Newcomers count, since the next turn can open at once to bring them in.
    fn are_too_few(&self) -> bool {
        let (characters, narrator) = self.players.split_at(self.setup.characters());
        let taken = |seats: &[Player]| seats.iter().filter(|player| !player.left || player.returning).count();
        let narration = if taken(narrator) > 0 { Narrator::Seated } else { Narrator::Rotating };
        taken(characters) < narration.fewest_characters().into()
    }

    pub(super) fn conclude(&mut self, seat: Seat, on: bool) -> Result<(), Refusal> {
        if self.player(seat).concludes == on {
            return Err(Refusal::WrongStep);
        }
        self.player_mut(seat).concludes = on;
        if self.is_concluded() {
            self.begin(Step::Over);
        }
        Ok(())
    }

    pub(super) fn take_over(&mut self, seat: Seat) -> Result<(), Refusal> {
        let since = self.index.next_event;
        let player = self.players.get_mut(seat).filter(|player| player.left && !player.returning);
        let player = player.ok_or(Refusal::SeatTaken)?;
        *player = Player { returning: true, since, is_author: false, abstains: false, misses: 0, ..*player };
        Ok(())
    }

    /// Seats the newcomers, as a turn opens.
    pub(super) fn bring_back(&mut self, seed: Option<&Seed>, effects: &mut Effects) {
        effects.returned = Vec::from_iter(self.setup.all_seats().filter(|&seat| self.player(seat).returning));
        for seat in effects.returned.clone() {
            let player = self.player_mut(seat);
            (player.left, player.returning) = (false, false);
            if seat < self.setup.characters() {
                if !self.player(seat).has_character {
                    self.cast_by_default(seat);
                }
                self.draw(seat, FIRST_HAND, seed, effects);
            }
        }
        if !effects.returned.is_empty() {
            let is_back = |aspect: &mut Aspect| {
                aspect.holder.into_iter().chain(aspect.subject).all(|seat| !self.players[seat].left)
            };
            self.aspects.extend(self.dormant.extract_if(.., is_back));
            self.aspects.sort_by_key(|aspect| aspect.id);
        }
    }
}
