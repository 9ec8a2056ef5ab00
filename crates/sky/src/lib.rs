//! The real sky at noon UT of a date, as the games read it. Dates are proleptic Gregorian.
//!
//! ```
//! use rules::{sympathia::Phase, zodiac::Sign};
//!
//! let eclipse = sky::story_day(jiff::civil::date(1999, 8, 11)).unwrap();
//! assert_eq!((eclipse.phase, eclipse.sign), (Phase::New, Sign::Leo));
//! ```

mod ephemeris;

use std::ops::RangeInclusive;

use jiff::civil::Date;
use rules::{
    sympathia::{self, Day, Phase},
    zodiac::{ByPlanet, Cell, Planet},
};

/// The years in which all ten planets are within 0.1° of their true places.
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
    let noon = noon_within(date, sympathia::YEARS)?;
    Ok(Luminaries { sun: noon.longitude(Planet::Sun), moon: noon.longitude(Planet::Moon) })
}

/// The planet, phase and sign to which an action of that day may correspond.
pub fn story_day(date: Date) -> Result<Day, OutOfRange> {
    let sky = luminaries(date)?;
    let eighth = (sky.elongation() / 45.0).round() as usize;
    Ok(Day::new(date, Phase::ALL[eighth % Phase::ALL.len()], cell(sky.sun).sign()))
}

/// Geocentric tropical longitudes in degrees, from 0 to 360.
pub fn longitudes(date: Date) -> Result<ByPlanet<f64>, OutOfRange> {
    let noon = noon_within(date, PLANET_YEARS)?;
    Ok(ByPlanet::from_fn(|planet| noon.longitude(planet)))
}

/// The cell of Astralida's wheel in which each planet stands.
pub fn cells(date: Date) -> Result<ByPlanet<Cell>, OutOfRange> {
    Ok(ByPlanet(longitudes(date)?.0.map(cell)))
}

fn cell(longitude: f64) -> Cell {
    Cell::wrapping((longitude / 10.0) as usize)
}

fn noon_within(date: Date, years: RangeInclusive<i16>) -> Result<ephemeris::Moment, OutOfRange> {
    let out_of_range = OutOfRange { first: *years.start(), last: *years.end() };
    years.contains(&date.year()).then(|| ephemeris::Moment::noon(date)).ok_or(out_of_range)
}
