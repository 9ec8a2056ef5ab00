//! The score of an action, claim by claim.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Claim, Limit, Narrator, Refusal, Seat, Side, Strike};
use crate::id_enum;

/// The most that a rotating Narrator, who has an interest, may strike out.
pub const STRIKES_A_SIDE: usize = 2;
/// The most that sky and traits count for together when nobody rules on them.
pub const UNRULED_FREE_POINTS: usize = 3;

id_enum! {
    pub enum Outcome as "outcome" {
        Triumph = "triumph",
        Progress = "progress",
        Failure = "failure",
    }
}

impl Outcome {
    pub fn of(score: usize, difficulty: usize) -> Self {
        match score.cmp(&difficulty) {
            Ordering::Greater => Self::Triumph,
            Ordering::Equal => Self::Progress,
            Ordering::Less => Self::Failure,
        }
    }
}

id_enum! {
    /// What became of a claim.
    pub enum Verdict as "verdict" {
        Stands = "stands",
        Struck = "struck",
        /// Its aspect serves another player. The card goes back to its hand.
        Outranked = "outranked",
        /// Its aspect left the story with a player. The card goes back to its hand.
        Lapsed = "lapsed",
        /// Beyond what sky and traits count for when the Narrator misses the deadline.
        Capped = "capped",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub seat: Seat,
    pub side: Side,
    /// The claim's place in its stake, from 0.
    pub place: usize,
    pub claim: Claim,
    pub verdict: Verdict,
    /// Why the Narrator struck it out.
    pub objection: String,
}

impl Item {
    pub fn may_be_struck(&self) -> bool {
        self.verdict == Verdict::Stands && !self.claim.ground.is_sacrifice()
    }

    /// Whether its card is discarded, or its sacrifice made.
    pub(super) fn is_paid(&self) -> bool {
        !matches!(self.verdict, Verdict::Outranked | Verdict::Lapsed)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// What the difficulty starts from: 5 against nobody, 3 for an opposed player who stood aside.
    pub base: usize,
    pub items: Vec<Item>,
}

impl Tally {
    pub fn side(&self, side: Side) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(move |item| item.side == side)
    }

    pub fn score(&self) -> usize {
        self.count(Side::For, Verdict::Stands)
    }

    pub fn difficulty(&self) -> usize {
        self.base + self.count(Side::Against, Verdict::Stands)
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::of(self.score(), self.difficulty())
    }

    /// The tally as this ruling leaves it.
    pub fn ruled(mut self, strikes: &[Strike], narrator: Narrator) -> Result<Self, Refusal> {
        for Strike { seat, claim, reason } in strikes {
            match narrator {
                Narrator::Seated | Narrator::Oracle => Limit::SENTENCE.optional(reason)?,
                Narrator::Rotating => Limit::SENTENCE.required(reason, Refusal::ReasonRequired)?,
            }
            let item = self.items.iter_mut().find(|item| item.seat == *seat && item.place == *claim);
            let item = item.filter(|item| item.may_be_struck()).ok_or(Refusal::CannotStrike)?;
            item.verdict = Verdict::Struck;
            item.objection.clone_from(reason);
        }
        let too_many = Side::ALL.into_iter().any(|side| self.count(side, Verdict::Struck) > STRIKES_A_SIDE);
        if narrator == Narrator::Rotating && too_many { Err(Refusal::TooManyStrikes) } else { Ok(self) }
    }

    /// The tally when the Narrator misses the deadline, or there is none.
    pub(super) fn unruled(mut self) -> Self {
        for side in Side::ALL {
            let free = self.items.iter_mut().filter(|item| item.side == side && item.claim.ground.is_free());
            free.skip(UNRULED_FREE_POINTS).for_each(|item| item.verdict = Verdict::Capped);
        }
        self
    }

    fn count(&self, side: Side, verdict: Verdict) -> usize {
        self.side(side).filter(|item| item.verdict == verdict).count()
    }
}
