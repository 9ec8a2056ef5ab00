//! A birth chart on the wheel, by true degrees. The ascendant is at nine o'clock, or without one the start of Aries.

mod file;
mod spread;

use rules::{
    astralida::{AspectKind, Character},
    zodiac::{ByPlanet, House, Planet, Sign},
};
use spread::spread;

use super::{
    artwork::pen::{along, at, circle, disc, faint, fill, glyph, part, spokes, text},
    radius::HOUSES,
};

// The outer edge of each ring. They leave the planets more room than the board does, to be read on a phone.
const SIGNS: i32 = 445;
const PLANETS: i32 = 378;
const TOKEN: i32 = 34;

#[derive(Clone, Copy)]
pub struct Body {
    pub longitude: f64,
    pub is_retrograde: bool,
}

#[derive(Clone, Copy)]
pub struct Houses {
    pub ascendant: f64,
    pub midheaven: f64,
    pub cusps: [f64; 12],
}

/// An aspect between two longitudes.
#[derive(Clone, Copy)]
pub struct Line {
    pub ends: [f64; 2],
    pub kind: AspectKind,
    pub character: Character,
}

pub struct Drawing {
    pub planets: ByPlanet<Body>,
    /// Another sky, which stands around them.
    pub around: Option<ByPlanet<Body>>,
    pub houses: Option<Houses>,
    pub lines: Vec<Line>,
}

/// What can be pointed at.
#[derive(Clone, Copy)]
pub enum Part {
    Planet(Planet),
    Sign(Sign),
    House(House),
    Aspect(AspectKind),
}

/// Gives a part its `data-term`.
type Terms<'a> = &'a dyn Fn(Part) -> Option<String>;

impl Drawing {
    /// What goes inside an `<svg>` with the wheel's `VIEW_BOX`.
    pub fn shapes(&self, terms: Terms) -> String {
        let glyphs = include_str!("../../../../../public/glyphs.svg");
        let mut layers = vec![disc(HOUSES, "rim"), disc(SIGNS, "disc"), self.signs(terms)];
        layers.extend(self.houses.map(|houses| self.house_ring(houses, terms)));
        layers.extend([
            circle(HOUSES, 4.0),
            circle(SIGNS, 3.0),
            circle(PLANETS, 1.5),
            circle(self.field(), 1.5),
        ]);
        layers.extend(self.lines.iter().map(|line| self.line(line, terms)));
        layers.push(match &self.around {
            None => self.tokens(&self.planets, Ring::ALONE, terms),
            Some(around) => {
                self.tokens(&self.planets, Ring::INNER, terms) + &self.tokens(around, Ring::OUTER, terms)
            }
        });
        format!("<defs>{glyphs}</defs>\n{}", part("birth-chart", "line", &layers))
    }

    /// The open middle, on whose edge aspect lines end.
    fn field(&self) -> i32 {
        if self.around.is_some() { 190 } else { 215 }
    }

    fn angle(&self, longitude: f64) -> f64 {
        (longitude - self.houses.map_or(0.0, |houses| houses.ascendant)).rem_euclid(360.0)
    }

    fn signs(&self, terms: Terms) -> String {
        let band = |sign: Sign| {
            let (start, element) = (self.angle(30.0 * sign.index() as f64), sign.element().id());
            let mark =
                placed(start + 15.0, (SIGNS + PLANETS) / 2, &glyph(sign.id(), 48, &format!("on-{element}")));
            faint(0.14, &fill(&sector(start, 30.0, self.field(), PLANETS), element))
                + &explained(
                    terms(Part::Sign(sign)),
                    &(fill(&sector(start, 30.0, PLANETS, SIGNS), element) + &mark),
                )
        };
        let scale = [
            spokes(30, PLANETS, SIGNS, 1.5),
            spokes(10, PLANETS - 12, PLANETS, 1.5),
            spokes(2, PLANETS - 6, PLANETS, 0.7),
        ];
        let turn = -self.angle(0.0);
        Sign::ALL.map(band).concat() + &format!(r#"<g transform="rotate({turn:.2})">{}</g>"#, scale.concat())
    }

    fn house_ring(&self, Houses { ascendant, midheaven, cusps }: Houses, terms: Terms) -> String {
        let start = |house: House| self.angle(cusps[house.index()]);
        let width = |house: House| (cusps[(house.index() + 1) % 12] - cusps[house.index()]).rem_euclid(360.0);
        let axes = [("AC", self.angle(ascendant), House::First), ("MC", self.angle(midheaven), House::Tenth)];
        let middles = House::ALL.map(|house| start(house) + width(house) / 2.0);
        let labels = spread(&[&middles[..], &axes.map(|(_, angle, _)| angle)].concat(), 8.0);
        let radius = (HOUSES + SIGNS) / 2;

        let house = |house: House| {
            let numeral = text(house.numeral(), "32px var(--wheel-serif)", "rim-line");
            let band = fill(&sector(start(house), width(house), SIGNS, HOUSES), "rim");
            explained(terms(Part::House(house)), &(band + &along(labels[house.index()], radius, &numeral)))
        };
        let cusp = |house| {
            ray(start(house), SIGNS, HOUSES, 2.0)
                + &faint(0.55, &ray(start(house), self.field(), PLANETS, 1.5))
        };
        let axis = |((name, angle, house), &label): ((&str, f64, House), &f64)| {
            let badge = disc(25, "home") + &text(name, "700 25px system-ui,sans-serif", "token");
            ray(angle, self.field(), PLANETS, 4.0)
                + &explained(terms(Part::House(house)), &placed(label, radius, &badge))
        };
        let axes: String = axes.into_iter().zip(&labels[middles.len()..]).map(axis).collect();
        [House::ALL.map(house).concat(), House::ALL.map(cusp).concat(), axes].concat()
    }

    /// Solid if harmonious and dashed if tense, as at the table.
    fn line(&self, line: &Line, terms: Terms) -> String {
        let [from, to] = line.ends.map(|end| at(self.angle(end), self.field()));
        let path = match line.kind {
            AspectKind::Conjunction => {
                let [left, right] =
                    [-9.0, 9.0].map(|aside| at(self.angle(line.ends[0] + aside), self.field() - 42));
                format!("M{from}C{left} {right} {to}")
            }
            _ => format!("M{from}L{to}"),
        };
        let (colour, dashes) =
            (line.character, if line.character == Character::Tense { "11 9" } else { "none" });
        // The first is wide enough for a finger.
        let strokes = format!(
            r#"<path d="{path}" stroke-width="26" stroke-opacity="0"/><path d="{path}" stroke-width="3.5" stroke-dasharray="{dashes}" style="stroke:var(--wheel-{colour})"/>"#
        );
        explained(terms(Part::Aspect(line.kind)), &strokes)
    }

    /// Each token has a thread to its true degree.
    fn tokens(&self, bodies: &ByPlanet<Body>, ring: Ring, terms: Terms) -> String {
        let angles = bodies.0.map(|body| self.angle(body.longitude));
        let gap = (f64::from(2 * TOKEN + 3) / f64::from(ring.radius)).to_degrees();
        let places = spread(&angles, gap);
        let thread = |(&angle, &place): (&f64, &f64)| {
            let (edge, outwards) = if ring.points_inwards { (self.field(), -1) } else { (PLANETS, 1) };
            let [tip, bend, token] =
                [(angle, edge), (angle, edge - 9 * outwards), (place, ring.radius + TOKEN * outwards)]
                    .map(|(a, r)| at(a, r));
            format!(r#"<path d="M{tip}L{bend}L{token}" stroke-width="2.5" style="stroke:var(--wheel-ink)"/>"#)
        };
        let token = |((planet, body), &place): ((Planet, &Body), &f64)| {
            let mut face = disc(TOKEN, ring.face) + &glyph(planet.id(), 44, ring.ink);
            if body.is_retrograde {
                let badge = disc(14, "disc") + &text("R", "700 21px system-ui,sans-serif", "tense");
                face += &placed(place + 215.0, TOKEN - 2, &badge);
            }
            let degree =
                text(&format!("{}°", body.longitude as u32 % 30), "600 27px system-ui,sans-serif", "ink");
            let degree = ring.degrees_at.map(|radius| placed(place, radius, &degree)).unwrap_or_default();
            explained(terms(Part::Planet(planet)), &(placed(place, ring.radius, &face) + &degree))
        };
        angles.iter().zip(&places).map(thread).chain(bodies.iter().zip(&places).map(token)).collect()
    }
}

/// A circle of tokens.
#[derive(Clone, Copy)]
struct Ring {
    radius: i32,
    face: &'static str,
    ink: &'static str,
    degrees_at: Option<i32>,
    points_inwards: bool,
}

impl Ring {
    const ALONE: Self =
        Self { radius: 316, face: "token", ink: "on-token", degrees_at: Some(252), points_inwards: false };
    const INNER: Self = Self { radius: 246, degrees_at: None, points_inwards: true, ..Self::ALONE };
    const OUTER: Self = Self { radius: 322, face: "home", ink: "token", degrees_at: None, ..Self::ALONE };
}

fn explained(term: Option<String>, shapes: &str) -> String {
    term.map_or_else(|| shapes.to_owned(), |term| format!(r#"<g data-term="{term}">{shapes}</g>"#))
}

fn placed(degrees: f64, radius: i32, content: &str) -> String {
    format!(r#"<g transform="translate({})">{content}</g>"#, at(degrees, radius))
}

fn ray(degrees: f64, inner: i32, outer: i32, width: f64) -> String {
    format!(r#"<path d="M{}L{}" stroke-width="{width}"/>"#, at(degrees, inner), at(degrees, outer))
}

fn sector(start: f64, width: f64, inner: i32, outer: i32) -> String {
    let [a, b, c, d] = [(start, outer), (start + width, outer), (start + width, inner), (start, inner)]
        .map(|(a, r)| at(a, r));
    format!("M{a}A{outer} {outer} 0 0 0 {b}L{c}A{inner} {inner} 0 0 1 {d}Z")
}
