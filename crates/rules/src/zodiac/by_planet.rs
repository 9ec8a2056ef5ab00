use std::{
    fmt,
    marker::PhantomData,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Planet, PlanetSet};

/// A value for each planet, written as an object keyed by the planets' ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByPlanet<T>(pub [T; Planet::ALL.len()]);

impl<T> ByPlanet<T> {
    /// Calls `value` in planet order.
    #[inline]
    pub fn from_fn(value: impl FnMut(Planet) -> T) -> Self {
        Self(Planet::ALL.map(value))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Planet, &T)> {
        Planet::ALL.into_iter().zip(&self.0)
    }
}

impl<T> Index<Planet> for ByPlanet<T> {
    type Output = T;

    #[inline]
    fn index(&self, planet: Planet) -> &T {
        &self.0[planet.index()]
    }
}

impl<T> IndexMut<Planet> for ByPlanet<T> {
    #[inline]
    fn index_mut(&mut self, planet: Planet) -> &mut T {
        &mut self.0[planet.index()]
    }
}

impl<T: Serialize> Serialize for ByPlanet<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for ByPlanet<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EveryPlanet(PhantomData))
    }
}

struct EveryPlanet<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + Default> de::Visitor<'de> for EveryPlanet<T> {
    type Value = ByPlanet<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value for each planet")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let (mut values, mut missing) = (ByPlanet::<T>::default(), PlanetSet::ALL);
        while let Some((planet, value)) = map.next_entry::<Planet, T>()? {
            values[planet] = value;
            missing = missing.without(planet);
        }
        missing.first().map_or(Ok(values), |planet| Err(de::Error::missing_field(planet.id())))
    }
}
