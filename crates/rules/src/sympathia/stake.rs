//! What a player claims for their side.

use serde::{Deserialize, Serialize};

use super::{AspectId, Card, Limit, Refusal, Seat, Story};
use crate::id_enum;

id_enum! {
    /// Seen from the actor.
    pub enum Side as "side" {
        For = "for",
        Against = "against",
    }
}

/// One point, and why it applies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    #[serde(flatten)]
    pub ground: Ground,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Ground {
    Planet,
    Moon,
    Sign,
    /// One of the character's three, counted from 0.
    Trait {
        index: usize,
    },
    Face {
        card: Card,
    },
    Invocation {
        card: Card,
        aspect: AspectId,
    },
    Sacrifice {
        aspect: AspectId,
    },
}

impl From<Ground> for Claim {
    fn from(ground: Ground) -> Self {
        Self { ground, reason: String::new() }
    }
}

impl Ground {
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Face { card } | Self::Invocation { card, .. } => Some(card),
            _ => None,
        }
    }

    pub const fn aspect(self) -> Option<AspectId> {
        match self {
            Self::Invocation { aspect, .. } | Self::Sacrifice { aspect } => Some(aspect),
            _ => None,
        }
    }

    /// The sky and traits, which cost nothing to claim.
    pub const fn is_free(self) -> bool {
        self.card().is_none() && self.aspect().is_none()
    }

    pub const fn is_sacrifice(self) -> bool {
        matches!(self, Self::Sacrifice { .. })
    }

    fn overlaps(self, other: Self) -> bool {
        self == other
            || (self.card().is_some() && self.card() == other.card())
            || (self.aspect().is_some() && self.aspect() == other.aspect())
    }
}

impl Story {
    /// A *principal* is the actor or the opposed player.
    pub(super) fn check_stake(&self, seat: Seat, principal: bool, stake: &[Claim]) -> Result<(), Refusal> {
        let mut cards = Vec::new();
        for (place, claim) in stake.iter().enumerate() {
            Limit::SENTENCE.optional(&claim.reason)?;
            self.check_ground(seat, principal, claim.ground)?;
            if stake[..place].iter().any(|earlier| earlier.ground.overlaps(claim.ground)) {
                return Err(Refusal::ClaimedTwice);
            }
            cards.extend(claim.ground.card());
        }
        if self.deck.may_hold(seat, &cards) { Ok(()) } else { Err(Refusal::CardNotHeld) }
    }

    fn check_ground(&self, seat: Seat, principal: bool, ground: Ground) -> Result<(), Refusal> {
        if !principal && ground.card().is_none() {
            return Err(Refusal::ClaimNotAllowed);
        }
        if matches!(ground, Ground::Trait { index: 3.. }) {
            return Err(Refusal::NoSuchTrait);
        }
        let Some(id) = ground.aspect() else { return Ok(()) };
        let own = self.aspect(id).ok_or(Refusal::NoSuchAspect)?.holder == Some(seat);
        if own || (principal && !ground.is_sacrifice()) { Ok(()) } else { Err(Refusal::AspectNotHeld) }
    }
}
