use serde::{Deserialize, Serialize};

use super::{Aspect, AspectKind, Placement};
use crate::zodiac::{ByPlanet, Cell, House, Planet, PlanetSet};

/// The board: where the tokens stand, which are flipped, and how the ring is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sky {
    pub cells: ByPlanet<Cell>,
    /// The cell at the start of house I.
    pub ascendant: Cell,
    pub flipped: PlanetSet,
}

impl Sky {
    /// The planets on these cells, with the ring unturned and no token flipped.
    pub fn new(cells: ByPlanet<Cell>) -> Self {
        Self { cells, ..Self::default() }
    }

    pub fn house(&self, planet: Planet) -> House {
        self.cells[planet].house(self.ascendant)
    }

    pub fn placement(&self, planet: Planet) -> Placement {
        Placement {
            planet,
            sign: self.cells[planet].sign(),
            house: self.house(planet),
            flipped: self.flipped.contains(planet),
        }
    }

    pub fn aspect(&self, from: Planet, to: Planet) -> Option<Aspect> {
        let kind = AspectKind::between(self.cells[from], self.cells[to]).filter(|_| from != to)?;
        Some(Aspect { kind, from: self.placement(from), to: self.placement(to) })
    }

    /// One planet's aspects, in planet order.
    pub fn aspects(&self, planet: Planet) -> impl Iterator<Item = Aspect> + use<> {
        let sky = *self;
        Planet::ALL.into_iter().filter_map(move |other| sky.aspect(planet, other))
    }

    /// Every aspect once, seen from the earlier of its planets.
    pub fn all_aspects(&self) -> impl Iterator<Item = Aspect> + use<> {
        let sky = *self;
        let both_ways = Planet::ALL.into_iter().flat_map(move |planet| sky.aspects(planet));
        both_ways.filter(|aspect| aspect.from.planet < aspect.to.planet)
    }
}
