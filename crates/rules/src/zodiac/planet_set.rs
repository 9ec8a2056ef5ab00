use std::{
    fmt,
    ops::{BitAnd, BitOr, Not},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Planet;

/// A set of planets, which iterates and is written in planet order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PlanetSet(u16);

impl PlanetSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << Planet::ALL.len()) - 1);

    /// The planets that pass a test.
    #[inline]
    pub fn from_fn(test: impl Fn(Planet) -> bool) -> Self {
        Self(Planet::ALL.iter().rev().fold(0, |bits, &planet| 2 * bits + u16::from(test(planet))))
    }

    #[inline]
    pub const fn contains(self, planet: Planet) -> bool {
        self.0 >> planet.index() & 1 == 1
    }

    #[inline]
    pub const fn with(self, planet: Planet) -> Self {
        Self(self.0 | 1 << planet.index())
    }

    /// Adds the planet if `wanted`, without a branch.
    #[inline]
    pub const fn with_if(self, planet: Planet, wanted: bool) -> Self {
        Self(self.0 | (wanted as u16) << planet.index())
    }

    #[inline]
    pub const fn without(self, planet: Planet) -> Self {
        Self(self.0 & !(1 << planet.index()))
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn first(self) -> Option<Planet> {
        if self.is_empty() { None } else { Some(Planet::ALL[self.0.trailing_zeros() as usize]) }
    }

    #[inline]
    pub fn iter(self) -> Iter {
        Iter(self)
    }
}

/// The planets of a set, in planet order.
#[derive(Clone, Debug)]
pub struct Iter(PlanetSet);

impl Iterator for Iter {
    type Item = Planet;

    #[inline]
    fn next(&mut self) -> Option<Planet> {
        let planet = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(planet)
    }
}

impl IntoIterator for PlanetSet {
    type Item = Planet;
    type IntoIter = Iter;

    #[inline]
    fn into_iter(self) -> Iter {
        self.iter()
    }
}

impl FromIterator<Planet> for PlanetSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Planet>>(planets: I) -> Self {
        planets.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for PlanetSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for PlanetSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for PlanetSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0 & Self::ALL.0)
    }
}

impl fmt::Debug for PlanetSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl Serialize for PlanetSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for PlanetSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Planet>::deserialize(deserializer).map(Self::from_iter)
    }
}
