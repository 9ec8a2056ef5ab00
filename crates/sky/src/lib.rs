//! The real sky: at noon UT of a date, as the games read it, and at a birth, as a chart shows it.
//!
//! Dates are proleptic Gregorian. Longitudes are apparent, geocentric and tropical, in degrees from 0 to 360.
//!
//! ```
//! use rules::{sympathia::Phase, zodiac::Sign};
//!
//! let eclipse = sky::story_day(jiff::civil::date(1999, 8, 11)).unwrap();
//! assert_eq!((eclipse.phase, eclipse.sign), (Phase::New, Sign::Leo));
//! ```

pub mod aspects;
pub mod atlas;
mod ephemeris;
mod houses;
mod ingress;
pub mod quiz;
pub mod typed;

use std::ops::RangeInclusive;

pub use ephemeris::{Position, Positions, positions};
pub use houses::{Angles, Cusps};
pub use ingress::{Ingress, ingresses};
use jiff::{Timestamp, civil::Date, tz::Offset};
use rules::{
    sympathia::{self, Day, Phase},
    zodiac::{ByPlanet, Cell, Planet},
};

/// The years in which all ten planets are within 0.05° of their true places.
pub const PLANET_YEARS: RangeInclusive<i16> = 1900..=2100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the sky is known from {first} to {last}")]
pub struct OutOfRange {
    pub first: i16,
    pub last: i16,
}

/// Tropical longitudes, in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luminaries {
    pub sun: f64,
    pub moon: f64,
}

impl Luminaries {
    /// How far the Moon is ahead of the Sun, from 0° to 360°.
    pub fn elongation(self) -> f64 {
        (self.moon - self.sun).rem_euclid(360.0)
    }
}

/// The Sun and the Moon on any day of Sympathia's calendar.
pub fn luminaries(date: Date) -> Result<Luminaries, OutOfRange> {
    let noon = ephemeris::Observer::at(noon_within(date, sympathia::YEARS)?);
    Ok(Luminaries { sun: noon.sees(Planet::Sun).longitude, moon: noon.sees(Planet::Moon).longitude })
}

/// The planet, phase and sign to which an action of that day may correspond.
pub fn story_day(date: Date) -> Result<Day, OutOfRange> {
    let sky = luminaries(date)?;
    let eighth = (sky.elongation() / 45.0).round() as usize;
    Ok(Day::new(date, Phase::ALL[eighth % Phase::ALL.len()], cell(sky.sun).sign()))
}

/// Geocentric tropical longitudes in degrees, from 0 to 360.
pub fn longitudes(date: Date) -> Result<ByPlanet<f64>, OutOfRange> {
    Ok(ByPlanet(positions(noon_within(date, PLANET_YEARS)?).0.map(|position| position.longitude)))
}

/// The cell of Astralida's wheel in which each planet stands.
pub fn cells(date: Date) -> Result<ByPlanet<Cell>, OutOfRange> {
    Ok(ByPlanet(longitudes(date)?.0.map(cell)))
}

/// The cell of Astralida's wheel that holds a longitude.
pub fn cell(longitude: f64) -> Cell {
    Cell::wrapping((longitude / 10.0) as usize)
}

/// The shorter way from one longitude to another: from −180° to 180°, and positive in the order of the signs.
pub fn arc(from: f64, to: f64) -> f64 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}

fn noon_within(date: Date, years: RangeInclusive<i16>) -> Result<Timestamp, OutOfRange> {
    let noon = Offset::UTC.to_timestamp(date.at(12, 0, 0, 0)).ok().filter(|_| years.contains(&date.year()));
    noon.ok_or(OutOfRange { first: *years.start(), last: *years.end() })
}
