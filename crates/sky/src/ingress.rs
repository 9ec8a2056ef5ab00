//! The planets that change sign in the course of a day.

use jiff::{SignedDuration, Timestamp};
use rules::zodiac::{Planet, Sign};

use crate::{Position, arc, cell, positions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ingress {
    pub planet: Planet,
    pub from: Sign,
    pub to: Sign,
    pub at: Timestamp,
}

/// In planet order, between two moments that are about a day apart.
pub fn ingresses(start: Timestamp, end: Timestamp) -> Vec<Ingress> {
    let (before, after) = (positions(start), positions(end));
    let seconds = end.duration_since(start).as_secs() as f64;
    let ingress = |planet| {
        let (before, after): (Position, Position) = (before[planet], after[planet]);
        (before.sign() != after.sign()).then(|| {
            let share = crossing(before, after, seconds / 86_400.0);
            let at = start + SignedDuration::from_secs((share * seconds) as i64);
            Ingress { planet, from: before.sign(), to: after.sign(), at }
        })
    };
    Planet::ALL.into_iter().filter_map(ingress).collect()
}

/// After what share of the time the sign is left. Over a day, the cubic that fits both ends is as good as the ephemeris.
fn crossing(before: Position, after: Position, days: f64) -> f64 {
    let way = arc(before.longitude, after.longitude);
    let (lead, lag) = (before.speed * days - way, after.speed * days - way);
    let longitude = |t: f64| before.longitude + t * way + t * (1.0 - t) * ((1.0 - t) * lead - t * lag);
    let (inside, _) = (0..20).fold((0.0, 1.0), |(inside, outside), _| {
        let middle = f64::midpoint(inside, outside);
        let is_inside = cell(longitude(middle).rem_euclid(360.0)).sign() == before.sign();
        if is_inside { (middle, outside) } else { (inside, middle) }
    });
    inside
}
