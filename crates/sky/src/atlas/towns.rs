//! The towns of over 15,000 people, unpacked when one is first asked for. `data/README.md` describes the file.

use std::{collections::HashMap, io::read_to_string, sync::LazyLock};

use brotli::Decompressor;

use super::Coordinates;
use crate::typed::fold;

/// The order of a name's columns.
const LANGUAGES: [&str; 3] = ["en", "ru", "fr"];

/// From the largest to the smallest.
pub(super) static TOWNS: LazyLock<Vec<Town>> = LazyLock::new(|| unpack().expect("a test reads the towns"));

#[derive(Debug)]
pub struct Town {
    /// Its number at GeoNames.
    pub id: u32,
    pub population: u32,
    pub coordinates: Coordinates,
    /// The name of its time zone.
    pub zone: &'static str,
    names: Names,
    region: Option<&'static Area>,
    country: &'static Area,
    /// Its folded names, each between bars: those that are shown, and then all others.
    pub(super) keys: [Box<str>; 2],
}

/// A region or a country.
#[derive(Debug)]
struct Area {
    names: Names,
    /// Its folded names and codes.
    words: String,
}

/// By language. Only the first is sure to be there.
#[derive(Debug)]
struct Names([Box<str>; LANGUAGES.len()]);

impl Names {
    fn of(names: [&str; LANGUAGES.len()]) -> Self {
        Self(names.map(Box::from))
    }

    fn get(&self, language: &str) -> &str {
        let own = LANGUAGES.iter().zip(&self.0).find(|(code, name)| **code == language && !name.is_empty());
        own.map_or(&self.0[0], |(_, name)| name)
    }
}

impl Town {
    /// "Paris, Texas, United States", in the language with this code.
    pub fn label(&self, language: &str) -> String {
        let region = self.region.map(|region| region.names.get(language));
        let mut parts = vec![self.names.get(language)];
        parts.extend(region.into_iter().chain([self.country.names.get(language)]));
        parts.dedup();
        parts.join(", ")
    }

    pub(super) fn has_label(&self, folded: &str) -> bool {
        LANGUAGES.iter().any(|language| fold(&self.label(language)) == folded)
    }

    /// Whether a word of its region or its country begins so.
    pub(super) fn lies_in(&self, beginning: &str) -> bool {
        let mut words = self.region.into_iter().chain([self.country]).flat_map(|area| area.words.split(' '));
        words.any(|word| word.starts_with(beginning))
    }
}

/// The town that is closest to a place.
pub fn nearest(place: Coordinates) -> &'static Town {
    let (sin, cos) = place.latitude.to_radians().sin_cos();
    let closeness = |town: &Town| {
        let (town_sin, town_cos) = town.coordinates.latitude.to_radians().sin_cos();
        sin * town_sin + cos * town_cos * (town.coordinates.longitude - place.longitude).to_radians().cos()
    };
    let towns = TOWNS.iter().map(|town| (closeness(town), town));
    towns.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(&TOWNS[0], |(_, town)| town)
}

fn unpack() -> Option<Vec<Town>> {
    let packed: &[u8] = include_bytes!("../../data/towns.tsv.br");
    let text = read_to_string(Decompressor::new(packed, 1 << 16)).ok()?;
    let (area_lines, town_lines) = text.split_once("\n\n")?;

    // Towns share their areas and zones, which last as long as they do.
    let mut zones = HashMap::<&str, &'static str>::new();
    let mut areas = HashMap::<&str, &'static Area>::new();
    for line in area_lines.lines() {
        let [code, english, russian, french, short] = columns(line)?;
        let words = fold(&[english, russian, french, short].join(" "));
        areas.insert(code, Box::leak(Box::new(Area { names: Names::of([english, russian, french]), words })));
    }
    let town = |line| {
        let [id, population, latitude, longitude, zone, country, region, english, russian, french, others] =
            columns(line)?;
        Some(Town {
            id: id.parse().ok()?,
            population: population.parse().ok()?,
            coordinates: Coordinates { latitude: latitude.parse().ok()?, longitude: longitude.parse().ok()? },
            zone: zones.entry(zone).or_insert_with(|| zone.to_owned().leak()),
            names: Names::of([english, russian, french]),
            region: areas.get(region).copied(),
            country: areas.get(country)?,
            keys: [keys([english, russian, french]), keys(others.split('|'))],
        })
    };
    town_lines.lines().map(town).collect()
}

fn columns<const N: usize>(line: &str) -> Option<[&str; N]> {
    Vec::from_iter(line.split('\t')).try_into().ok()
}

fn keys<'a>(names: impl IntoIterator<Item = &'a str>) -> Box<str> {
    let names = names.into_iter().filter(|name| !name.is_empty());
    names.fold("|".to_owned(), |keys, name| keys + &key(&fold(name)) + "|").into()
}

/// A folded name without its spaces, so that "Нью-Йорк", "St. Louis" and "Saint-Étienne" are found however they are cut.
pub(super) fn key(folded: &str) -> String {
    let spelt_out = |word| match word {
        "st" => "saint",
        "ste" => "sainte",
        other => other,
    };
    folded.split(' ').map(spelt_out).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::atlas::Zone;

    #[test]
    fn every_town_has_a_known_zone() {
        assert!(TOWNS.len() > 30_000);
        for town in TOWNS.iter() {
            assert!(Zone::named(town.zone).is_some(), "{town:?}");
        }
    }
}
