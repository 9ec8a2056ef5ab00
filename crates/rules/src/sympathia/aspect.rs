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

/// Aspects pile up in a long story, whose position is stored after every event. So it keeps only their ids,
/// under each holder and subject.
pub(super) mod by_bond {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Aspect, AspectId, Seat};

    #[derive(Serialize, Deserialize)]
    struct Bond {
        holder: Option<Seat>,
        subject: Option<Seat>,
        ids: Vec<AspectId>,
    }

    pub fn serialize<S: Serializer>(aspects: &[Aspect], serializer: S) -> Result<S::Ok, S::Error> {
        bonds(aspects).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Aspect>, D::Error> {
        Vec::deserialize(deserializer).map(aspects)
    }

    fn bonds(aspects: &[Aspect]) -> Vec<Bond> {
        let mut bonds: Vec<Bond> = Vec::new();
        for &Aspect { id, holder, subject } in aspects {
            match bonds.iter_mut().find(|bond| (bond.holder, bond.subject) == (holder, subject)) {
                Some(bond) => bond.ids.push(id),
                None => bonds.push(Bond { holder, subject, ids: vec![id] }),
            }
        }
        bonds
    }

    fn aspects(bonds: Vec<Bond>) -> Vec<Aspect> {
        let each =
            |Bond { holder, subject, ids }| ids.into_iter().map(move |id| Aspect { id, holder, subject });
        let mut aspects = Vec::from_iter(bonds.into_iter().flat_map(each));
        aspects.sort_by_key(|aspect| aspect.id);
        aspects
    }
}
