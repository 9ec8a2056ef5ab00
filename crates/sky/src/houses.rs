//! The ascendant, the midheaven and the three systems of houses.

use std::f64::consts::{FRAC_PI_2, PI};

use astro::{ecliptic, nutation, time};
use jiff::Timestamp;
use rules::zodiac::House;

use crate::{arc, atlas::Coordinates, ephemeris::julian_day};

/// How the zodiac stands over one place at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Angles {
    pub ascendant: f64,
    pub midheaven: f64,
    // These three are in radians.
    sidereal_time: f64,
    obliquity: f64,
    latitude: f64,
}

/// The longitude at which each house begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cusps(pub [f64; 12]);

impl Angles {
    pub fn new(at: Timestamp, place: Coordinates) -> Self {
        let day = julian_day(at);
        let (in_longitude, in_obliquity) = nutation::nutation(day);
        // Not `mn_oblq_IAU`, which hardly changes with the years, through a wrong unit.
        let obliquity = ecliptic::mn_oblq_laskar(day) + in_obliquity;
        let sidereal_time =
            time::apprnt_sidr(time::mn_sidr(day), in_longitude, obliquity) + place.longitude.to_radians();
        let latitude = place.latitude.to_radians();

        let midheaven = on_ecliptic(sidereal_time, obliquity);
        let across = sidereal_time.sin() * obliquity.cos() + latitude.tan() * obliquity.sin();
        let horizon = sidereal_time.cos().atan2(-across).to_degrees();
        // Within a polar circle, that may be the point that is setting.
        let ascendant = if arc(midheaven, horizon) < 0.0 { horizon + 180.0 } else { horizon };
        Self { ascendant: ascendant.rem_euclid(360.0), midheaven, sidereal_time, obliquity, latitude }
    }

    /// Thirty degrees each, from the ascendant.
    pub fn equal(self) -> Cusps {
        Cusps::even(self.ascendant)
    }

    /// A sign each, from the one that is rising.
    pub fn whole_sign(self) -> Cusps {
        Cusps::even((self.ascendant / 30.0).floor() * 30.0)
    }

    /// Thirds of each degree's way from horizon to meridian. None within a polar circle, where some never rise.
    pub fn placidus(self) -> Option<Cusps> {
        let tilt = self.latitude.tan() * self.obliquity.tan();
        if tilt.abs() >= 1.0 {
            return None;
        }
        // The degree that lies east of the meridian by these shares of its half day and its half night.
        let cusp = |of_day: f64, of_night: f64| {
            // Each step leaves at most two thirds of the error.
            let ascension = (0..50).fold(self.sidereal_time, |ascension: f64, _| {
                let half_day = FRAC_PI_2 + (tilt * ascension.sin()).asin();
                self.sidereal_time + of_day * half_day + of_night * (PI - half_day)
            });
            on_ecliptic(ascension, self.obliquity)
        };
        let (third, two_thirds) = (1.0 / 3.0, 2.0 / 3.0);
        let from_tenth = [
            self.midheaven,
            cusp(third, 0.0),
            cusp(two_thirds, 0.0),
            self.ascendant,
            cusp(1.0, third),
            cusp(1.0, two_thirds),
        ];
        Some(Cusps(House::ALL.map(|house| {
            let place = (house.index() + 3) % 12;
            (from_tenth[place % 6] + if place < 6 { 0.0 } else { 180.0 }) % 360.0
        })))
    }
}

impl Cusps {
    fn even(first: f64) -> Self {
        Self(House::ALL.map(|house| (first + 30.0 * house.index() as f64) % 360.0))
    }

    pub fn house_of(&self, longitude: f64) -> House {
        let behind = |house: &House| (longitude - self.0[house.index()]).rem_euclid(360.0);
        House::ALL.into_iter().min_by(|a, b| behind(a).total_cmp(&behind(b))).unwrap_or(House::First)
    }
}

/// The longitude of the degree of the zodiac that has this right ascension.
fn on_ecliptic(ascension: f64, obliquity: f64) -> f64 {
    ascension.sin().atan2(ascension.cos() * obliquity.cos()).to_degrees().rem_euclid(360.0)
}
