//! The chart of one birth. Casting it reads and stores nothing.

use protocol::{
    charts::{Birth, HouseSystem},
    refusal,
};
use rules::zodiac::{ByPlanet, Cell, House, Planet};
use sky::{
    Angles, Cusps, Ingress, Positions,
    aspects::{self, Aspect},
    atlas::Coordinates,
};

use super::{Moment, form::place_name, offset_text, time_text};
use crate::Result;

#[derive(Clone)]
pub struct Chart {
    /// In its clean form. A known time comes with its offset, so that no later tz database can move a kept chart.
    pub birth: Birth,
    pub moment: Moment,
    pub planets: Positions,
    /// None if the time is unknown.
    pub houses: Option<Houses>,
    /// If the time is unknown, the planets that changed sign that day.
    pub ingresses: Vec<Ingress>,
    /// Tightest first. If the time is unknown, the Moon has none: it moves by 13° a day.
    pub aspects: Vec<Aspect>,
}

#[derive(Clone, Copy)]
pub struct Houses {
    pub angles: Angles,
    pub cusps: Cusps,
}

impl Chart {
    pub fn cast(birth: &Birth) -> Result<Self> {
        Self::cast_with(birth, None)
    }

    /// With equal houses where those that were asked for are undefined, for a page that says so.
    pub fn cast_anywhere(birth: &Birth) -> Result<Self> {
        Self::cast_with(birth, Some(HouseSystem::Equal))
    }

    fn cast_with(birth: &Birth, fallback: Option<HouseSystem>) -> Result<Self> {
        let moment = Moment::of(birth)?;
        let place = coordinates(birth)?;
        let angles = moment.time.map(|_| Angles::new(moment.utc, place));
        let is_defined = |system: &HouseSystem| angles.is_none_or(|angles| houses(angles, *system).is_some());
        let system = Some(birth.houses).filter(is_defined).or(fallback);
        let system = system.ok_or_else(|| refusal!(Invalid, "placidus-undefined"))?;

        let planets = sky::positions(moment.utc);
        let whole_day = moment.day().filter(|_| moment.time.is_none());
        let mut aspects = aspects::within(&planets);
        aspects
            .retain(|aspect| moment.time.is_some() || ![aspect.first, aspect.second].contains(&Planet::Moon));
        let birth = Birth {
            date: moment.date.to_string(),
            time: moment.time.map(time_text),
            zone: moment.zone.map(|zone| zone.name().to_owned()),
            offset: (moment.time.is_some() || birth.offset.is_some()).then(|| offset_text(moment.offset)),
            place: birth.place.as_deref().map(place_name).transpose()?.filter(|name| !name.is_empty()),
            houses: system,
            ..*birth
        };
        Ok(Self {
            birth,
            moment,
            planets,
            houses: angles.and_then(|angles| houses(angles, system)),
            ingresses: whole_day.map(|(start, end)| sky::ingresses(start, end)).unwrap_or_default(),
            aspects,
        })
    }

    pub fn house_of(&self, planet: Planet) -> Option<House> {
        Some(self.houses?.cusps.house_of(self.planets[planet].longitude))
    }

    pub fn ingress_of(&self, planet: Planet) -> Option<Ingress> {
        self.ingresses.iter().copied().find(|ingress| ingress.planet == planet)
    }

    /// Where a game that starts from this sky has its planets.
    pub fn cells(&self) -> ByPlanet<Cell> {
        ByPlanet(self.planets.0.map(|position| sky::cell(position.longitude)))
    }

    /// From this chart's planets to those of a moment, such as now.
    pub fn aspects_to_sky(&self, sky: &Positions) -> Vec<Aspect> {
        let mut aspects = aspects::between(&self.planets, sky);
        aspects.retain(|aspect| self.is_sure_of(aspect.first));
        aspects
    }

    /// From this chart's planets to another's.
    pub fn aspects_to(&self, other: &Self) -> Vec<Aspect> {
        let mut aspects = self.aspects_to_sky(&other.planets);
        aspects.retain(|aspect| other.is_sure_of(aspect.second));
        aspects
    }

    fn is_sure_of(&self, planet: Planet) -> bool {
        planet != Planet::Moon || self.moment.time.is_some()
    }
}

fn coordinates(&Birth { latitude, longitude, .. }: &Birth) -> Result<Coordinates> {
    if !(-90.0..=90.0).contains(&latitude) {
        Err(refusal!(Invalid, "bad-latitude"))
    } else if !(-180.0..=180.0).contains(&longitude) {
        Err(refusal!(Invalid, "bad-longitude"))
    } else {
        Ok(Coordinates { latitude, longitude })
    }
}

fn houses(angles: Angles, system: HouseSystem) -> Option<Houses> {
    let cusps = match system {
        HouseSystem::Placidus => angles.placidus()?,
        HouseSystem::Equal => angles.equal(),
        HouseSystem::WholeSign => angles.whole_sign(),
    };
    Some(Houses { angles, cusps })
}
