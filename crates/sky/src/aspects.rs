//! Aspects by true degrees, where the board counts cells.

use rules::{
    astralida::{AnyCard, AspectKind, Card, Character},
    zodiac::Planet,
};

use crate::{Positions, arc};

/// The orb of every aspect between two charts, which have a hundred pairs of planets.
pub const ORB_BETWEEN_CHARTS: u8 = 3;

/// By how many degrees an aspect within one chart may miss its angle.
pub const fn orb(kind: AspectKind) -> u8 {
    match kind {
        AspectKind::Conjunction | AspectKind::Opposition => 8,
        AspectKind::Square | AspectKind::Trine => 7,
        AspectKind::Sextile => 5,
    }
}

/// In degrees.
pub const fn angle(kind: AspectKind) -> u8 {
    kind.cells_apart() * 10
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aspect {
    pub first: Planet,
    pub second: Planet,
    pub kind: AspectKind,
    /// By how many degrees it misses its angle.
    pub orb: f64,
}

impl Aspect {
    pub const fn character(self) -> Character {
        self.kind.character(self.first, self.second)
    }

    /// A planet that meets itself in another chart has its own card.
    pub fn card(self) -> AnyCard {
        Card::new(self.first, self.second, self.character()).map_or(self.first.into(), AnyCard::from)
    }
}

/// The aspects of one chart, tightest first.
pub fn within(planets: &Positions) -> Vec<Aspect> {
    let mut aspects = find(planets, planets, orb);
    aspects.retain(|aspect| aspect.first < aspect.second);
    aspects
}

/// From each planet of one chart to each of another, tightest first.
pub fn between(first: &Positions, second: &Positions) -> Vec<Aspect> {
    find(first, second, |_| ORB_BETWEEN_CHARTS)
}

fn find(ours: &Positions, theirs: &Positions, widest: fn(AspectKind) -> u8) -> Vec<Aspect> {
    let mut aspects = Vec::new();
    for (first, own) in ours.iter() {
        for (second, other) in theirs.iter() {
            let apart = arc(own.longitude, other.longitude).abs();
            let aspect = |kind| Aspect { first, second, kind, orb: (apart - f64::from(angle(kind))).abs() };
            let holds = |aspect: &Aspect| aspect.orb <= widest(aspect.kind).into();
            aspects.extend(AspectKind::ALL.into_iter().map(aspect).find(holds));
        }
    }
    aspects.sort_by(|a, b| a.orb.total_cmp(&b.orb));
    aspects
}
