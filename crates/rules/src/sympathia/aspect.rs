use serde::{Deserialize, Serialize};

use super::Seat;

/// The number of the turn that gave an aspect, since a turn gives at most one.
pub type AspectId = u32;

/// A hold over somebody. Its wording is in the [`Chronicle`](super::Chronicle).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aspect {
    pub id: AspectId,
    /// None is the story itself, which gains a setback on whoever fails against nobody.
    pub holder: Option<Seat>,
    /// None is the world.
    pub subject: Option<Seat>,
}

impl Aspect {
    pub fn binds(&self, holder: Seat, subject: Seat) -> bool {
        self.holder == Some(holder) && self.subject == Some(subject)
    }

    pub fn involves(&self, seat: Seat) -> bool {
        self.holder == Some(seat) || self.subject == Some(seat)
    }
}

/// The characters who hold enough of these aspects on every other one.
pub fn winners(characters: &[Seat], aspects: &[Aspect], aspects_to_win: u8) -> Vec<Seat> {
    let held = |holder, subject| aspects.iter().filter(|aspect| aspect.binds(holder, subject)).count();
    let holds_everyone = |&holder: &Seat| {
        characters.iter().all(|&subject| subject == holder || held(holder, subject) >= aspects_to_win.into())
    };
    characters.iter().copied().filter(holds_everyone).collect()
}
