//! A chart as JSON. Every angle is in degrees.

use protocol::charts::Birth;
use rules::zodiac::{ByPlanet, Cell};
use serde::Serialize;
use service::charts::{Chart, offset_text};
use sky::{Ingress, aspects::Aspect};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct CastChart {
    /// As it was read.
    birth: Birth,
    /// Local noon stands in for an unknown time.
    utc: String,
    /// The offset from UTC that was used.
    offset: String,
    ascendant: Option<f64>,
    midheaven: Option<f64>,
    /// Where each of the twelve houses begins.
    cusps: Option<Vec<f64>>,
    #[schema(value_type = BTreeMap<String, ChartPlanet>)]
    planets: ByPlanet<ChartPlanet>,
    /// Tightest first.
    aspects: Vec<ChartAspect>,
    /// If the time is unknown, the planets that changed sign that day.
    ingresses: Vec<ChartIngress>,
    /// For `POST /tables`, to start a game from this sky.
    #[schema(value_type = BTreeMap<String, u8>)]
    cells: ByPlanet<Cell>,
}

#[derive(Serialize, ToSchema)]
struct ChartPlanet {
    longitude: f64,
    retrograde: bool,
    /// A day's motion.
    speed: f64,
    sign: &'static str,
    dignity: &'static str,
    house: Option<u8>,
}

#[derive(Serialize, ToSchema)]
pub struct ChartAspect {
    first: &'static str,
    second: &'static str,
    aspect: &'static str,
    /// By how much it misses its angle.
    orb: f64,
    card: String,
}

#[derive(Serialize, ToSchema)]
struct ChartIngress {
    planet: &'static str,
    from: &'static str,
    to: &'static str,
    utc: String,
}

impl From<Chart> for CastChart {
    fn from(chart: Chart) -> Self {
        let planets = ByPlanet::from_fn(|planet| {
            let position = chart.planets[planet];
            ChartPlanet {
                longitude: cut(position.longitude),
                retrograde: position.is_retrograde(),
                speed: cut(position.speed),
                sign: position.sign().id(),
                dignity: planet.dignity(position.sign()).id(),
                house: chart.house_of(planet).map(|house| house.number()),
            }
        });
        Self {
            utc: chart.moment.utc.to_string(),
            offset: offset_text(chart.moment.offset),
            ascendant: chart.houses.map(|houses| cut(houses.angles.ascendant)),
            midheaven: chart.houses.map(|houses| cut(houses.angles.midheaven)),
            cusps: chart.houses.map(|houses| houses.cusps.0.map(cut).into()),
            planets,
            cells: chart.cells(),
            aspects: chart.aspects.into_iter().map(Into::into).collect(),
            ingresses: chart.ingresses.into_iter().map(Into::into).collect(),
            birth: chart.birth,
        }
    }
}

impl From<Aspect> for ChartAspect {
    fn from(aspect: Aspect) -> Self {
        let Aspect { first, second, kind, orb } = aspect;
        Self {
            first: first.id(),
            second: second.id(),
            aspect: kind.id(),
            orb: cut(orb),
            card: aspect.card().to_string(),
        }
    }
}

impl From<Ingress> for ChartIngress {
    fn from(Ingress { planet, from, to, at }: Ingress) -> Self {
        Self { planet: planet.id(), from: from.id(), to: to.id(), utc: at.to_string() }
    }
}

/// To four places. Rounding could carry a longitude into the next sign.
fn cut(degrees: f64) -> f64 {
    (degrees * 1e4).trunc() / 1e4
}
