//! Longitudes from the `astro` crate: VSOP87 for the planets, ELP-2000/82 for the Moon, and Meeus's Pluto.
//!
//! Nutation and aberration are left out. Together they stay near 0.01°, and a cell is 10° wide.

use astro::{lunar, planet, pluto, precess, sun, time};
use jiff::civil::Date;
use rules::zodiac::Planet;

const J2000: f64 = 2_451_545.0;

/// A Julian day, in the even time by which the planets move.
#[derive(Clone, Copy)]
pub struct Moment(f64);

impl Moment {
    pub fn noon(date: Date) -> Self {
        let days = date.duration_since(jiff::civil::date(2000, 1, 1)).as_hours() / 24;
        // Morrison and Stephenson's parabola. `astro::time::delta_t` is out by hours in the 1850s.
        let centuries = f64::from(date.year() - 1820) / 100.0;
        Self(time::julian_ephemeris_day(J2000 + days as f64, 32.0 * centuries * centuries - 20.0))
    }

    /// In degrees, from 0 to 360.
    pub fn longitude(self, body: Planet) -> f64 {
        let of = |planet| planet::geocent_apprnt_ecl_coords(&planet, self.0).0.long;
        let radians = match body {
            Planet::Sun => sun::geocent_ecl_pos(self.0).0.long,
            Planet::Moon => lunar::geocent_ecl_pos(self.0).0.long,
            Planet::Mercury => of(planet::Planet::Mercury),
            Planet::Venus => of(planet::Planet::Venus),
            Planet::Mars => of(planet::Planet::Mars),
            Planet::Jupiter => of(planet::Planet::Jupiter),
            Planet::Saturn => of(planet::Planet::Saturn),
            Planet::Uranus => of(planet::Planet::Uranus),
            Planet::Neptune => of(planet::Planet::Neptune),
            Planet::Pluto => self.pluto(),
        };
        radians.to_degrees().rem_euclid(360.0)
    }

    /// The library gives Pluto as seen from the Sun, against the equinox of 2000.
    fn pluto(self) -> f64 {
        let (longitude, latitude, distance) = pluto::heliocent_pos(self.0);
        let (longitude, latitude) = precess::precess_ecl_coords(longitude, latitude, J2000, self.0);
        let earth = planet::heliocent_coords(&planet::Planet::Earth, self.0);
        planet::geocent_geomet_ecl_coords(earth.0, earth.1, earth.2, longitude, latitude, distance).0
    }
}
