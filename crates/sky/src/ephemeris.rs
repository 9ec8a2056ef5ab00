//! Longitudes by VSOP87 for the planets, and from the `astro` crate by ELP-2000/82 for the Moon and by Meeus for Pluto.
//!
//! `astro` has VSOP87 too, but builds its tables by code, which is twice their size and slow to optimise.

use astro::{lunar, nutation, pluto, precess};
use jiff::Timestamp;
use rules::zodiac::{ByPlanet, Planet, Sign};
use vsop87::{SphericalCoordinates, vsop87d};

use crate::{arc, cell};

const J2000: f64 = 2_451_545.0;
const SECONDS_A_DAY: f64 = 86_400.0;
/// How long light takes over one astronomical unit.
const LIGHT_DAYS: f64 = 0.005_775_518;
/// A body is computed this many days before and after the moment, which gives its speed as well.
const MARGIN: f64 = 0.01;

/// Where a planet is seen, and how it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub longitude: f64,
    /// In degrees a day.
    pub speed: f64,
}

pub type Positions = ByPlanet<Position>;

impl Position {
    pub fn sign(self) -> Sign {
        cell(self.longitude).sign()
    }

    pub fn is_retrograde(self) -> bool {
        self.speed < 0.0
    }
}

/// All ten planets. Pluto can be trusted only in [`PLANET_YEARS`](crate::PLANET_YEARS).
pub fn positions(at: Timestamp) -> Positions {
    let observer = Observer::at(at);
    ByPlanet::from_fn(|planet| observer.sees(planet))
}

/// By the Earth's turning, which sets the houses.
pub(crate) fn julian_day(at: Timestamp) -> f64 {
    2_440_587.5 + at.as_second() as f64 / SECONDS_A_DAY
}

/// How many seconds the planets' even time is ahead of the Earth's. `astro::time::delta_t` has wrong signs.
fn delta_t(julian_day: f64) -> f64 {
    /// As measured, every ten years from 1900.
    const MEASURED: [f64; 13] =
        [-2.8, 10.4, 21.2, 24.0, 24.3, 29.1, 33.2, 40.2, 50.5, 56.9, 63.8, 66.1, 69.4];
    let decades = (julian_day - J2000) / 3652.5 + 10.0;
    if decades < 0.0 {
        // Morrison and Stephenson's parabola, about 1820.
        return 0.32 * (decades + 8.0).powi(2) - 20.0;
    }
    // Nobody knows the future's. Each minute by which the last slope is wrong moves the Moon by 0.01°.
    let decade = (decades as usize).min(MEASURED.len() - 2);
    MEASURED[decade] + (MEASURED[decade + 1] - MEASURED[decade]) * (decades - decade as f64)
}

/// From the Sun, in astronomical units, against the ecliptic and the mean equinox of the day.
type Vector = [f64; 3];

/// The Earth around one moment, which all ten planets share.
pub(crate) struct Observer {
    days: [f64; 2],
    earth: [Vector; 2],
    nutation: f64,
}

impl Observer {
    pub fn at(at: Timestamp) -> Self {
        let day = julian_day(at) + delta_t(julian_day(at)) / SECONDS_A_DAY;
        let days = [day - MARGIN, day + MARGIN];
        let earth = days.map(orbit(vsop87d::earth));
        Self { days, earth, nutation: nutation::nutation(day).0.to_degrees() }
    }

    pub fn sees(&self, body: Planet) -> Position {
        let ([before, after], light_days) = match body {
            Planet::Sun => self.watches(|_| [0.0; 3]),
            Planet::Moon => (self.days.map(|day| lunar::geocent_ecl_pos(day).0.long.to_degrees()), 0.0),
            Planet::Mercury => self.watches(orbit(vsop87d::mercury)),
            Planet::Venus => self.watches(orbit(vsop87d::venus)),
            Planet::Mars => self.watches(orbit(vsop87d::mars)),
            Planet::Jupiter => self.watches(orbit(vsop87d::jupiter)),
            Planet::Saturn => self.watches(orbit(vsop87d::saturn)),
            Planet::Uranus => self.watches(orbit(vsop87d::uranus)),
            Planet::Neptune => self.watches(orbit(vsop87d::neptune)),
            Planet::Pluto => self.watches(pluto),
        };
        let speed = arc(before, after) / (2.0 * MARGIN);
        // Stepping back along the seen path by the light's journey allows for aberration too.
        let longitude = before + speed * (MARGIN - light_days) + self.nutation;
        Position { longitude: longitude.rem_euclid(360.0), speed }
    }

    /// A body's longitudes on both days, and how long its light takes.
    fn watches(&self, orbit: impl Fn(f64) -> Vector) -> ([f64; 2], f64) {
        let seen: [Vector; 2] = [0, 1].map(|index| {
            let body = orbit(self.days[index]);
            [0, 1, 2].map(|axis| body[axis] - self.earth[index][axis])
        });
        let [x, y, z] = seen[0];
        (seen.map(|[x, y, _]| y.atan2(x).to_degrees()), x.hypot(y).hypot(z) * LIGHT_DAYS)
    }
}

fn orbit(planet: fn(f64) -> SphericalCoordinates) -> impl Fn(f64) -> Vector {
    move |day| {
        let place = planet(day);
        vector((place.longitude(), place.latitude(), place.distance()))
    }
}

/// The library gives Pluto against the equinox of 2000.
fn pluto(day: f64) -> Vector {
    let (longitude, latitude, distance) = pluto::heliocent_pos(day);
    let (longitude, latitude) = precess::precess_ecl_coords(longitude, latitude, J2000, day);
    vector((longitude, latitude, distance))
}

fn vector((longitude, latitude, distance): (f64, f64, f64)) -> Vector {
    let flat = distance * latitude.cos();
    [flat * longitude.cos(), flat * longitude.sin(), distance * latitude.sin()]
}
