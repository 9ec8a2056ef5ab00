//! `public/wheel.svg`: all of the wheel that never changes, drawn from the rules' own tables.
//!
//! Pages only point at its parts, so it costs nothing to render and nothing in the wasm.

pub(super) mod pen;

use pen::{
    along, circle, disc, dot, faint, fill, glyph, part, polygon, shifted, spokes, stroke, text, upright,
};
use rules::{
    astralida::AspectKind,
    zodiac::{Dignity, House, Sign},
};

use super::{
    CELL_DEGREES, SIGN_DEGREES,
    radius::{CELLS, FIELD, HOUSES, SIGNS, STRENGTHS},
    sector,
};

/// The whole file. `cargo run -p art --example draw > public/wheel.svg` renews it.
pub fn artwork() -> String {
    let glyphs = include_str!("../../../../../public/glyphs.svg").trim_end().trim_end_matches("</svg>");
    let notice = "<!-- Drawn by the art crate: do not edit. -->\n";
    [notice, glyphs, &houses(), &signs(), &small_signs(), &cells(), &gauge(), "</svg>\n"].concat()
}

fn middle(index: usize) -> f64 {
    (index as f64 + 0.5) * f64::from(SIGN_DEGREES)
}

/// How far the `index`-th of `count` things in a row lies from the row's middle.
fn centred(index: usize, count: usize) -> f64 {
    index as f64 - (count - 1) as f64 / 2.0
}

fn houses() -> String {
    const SCALE: i32 = HOUSES - 10;
    let mut ring = vec![disc(HOUSES, "rim"), circle(HOUSES, 4.0), circle(SCALE, 1.0)];
    ring.extend([
        spokes(2, SCALE, HOUSES - 5, 0.7),
        spokes(10, SCALE, HOUSES, 2.0),
        spokes(30, SIGNS, HOUSES, 1.5),
    ]);
    ring.extend(House::ALL.map(|house| {
        let row = |dignity, y, colour| -> String {
            let planets = house.sign().planets(dignity);
            let place = |index| 22.0 * centred(index, planets.len());
            planets
                .iter()
                .enumerate()
                .map(|(i, planet)| shifted(place(i), y, &glyph(planet.id(), 21, colour)))
                .collect()
        };
        let planets = row(Dignity::Domicile, -12.0, "home") + &row(Dignity::Exile, 12.0, "exile");
        let (middle, radius) = (middle(house.index()), (SIGNS + SCALE) / 2);
        let rightwards = if middle < 180.0 { 1.0 } else { -1.0 };
        along(
            middle - 4.5 * rightwards,
            radius,
            &text(house.numeral(), "34px var(--wheel-serif)", "rim-line"),
        ) + &along(middle + 5.5 * rightwards, radius, &planets)
    }));
    part("houses", "rim-line", &ring)
}

fn sign_band(sign: Sign, inner: i32, outer: i32) -> String {
    let (element, size) = (sign.element().id(), (outer - inner) * 3 / 4);
    fill(&sector(sign.index(), inner, outer), element)
        + &upright(
            middle(sign.index()),
            (inner + outer) / 2,
            &glyph(sign.id(), size, &format!("on-{element}")),
        )
}

fn sign_tint(sign: Sign, inner: i32, outer: i32, opacity: f64) -> String {
    faint(opacity, &fill(&sector(sign.index(), inner, outer), sign.element().id()))
}

/// A column for each strength that some planet has in the sign: the number in a circle, and those planets.
fn strengths(sign: Sign) -> String {
    let is_printed = |&dignity: &Dignity| dignity != Dignity::Peregrine && !sign.planets(dignity).is_empty();
    let printed: Vec<Dignity> = Dignity::ALL.into_iter().rev().filter(is_printed).collect();
    let column = |(index, &dignity): (usize, &Dignity)| {
        let degrees = middle(sign.index()) + 4.2 * centred(index, printed.len());
        let (ground, ink) = if dignity == Dignity::Domicile { ("line", "disc") } else { ("disc", "ink") };
        let number = text(&dignity.strength().to_string(), "600 15px system-ui,sans-serif", ink);
        let planets = sign.planets(dignity).iter().zip(0..);
        let planets = planets
            .map(|(planet, row)| upright(degrees, STRENGTHS - 38 - 20 * row, &glyph(planet.id(), 19, "ink")));
        upright(degrees, STRENGTHS - 15, &(disc(10, ground) + &number)) + &planets.collect::<String>()
    };
    printed.iter().enumerate().map(column).collect()
}

fn signs() -> String {
    let mut ring = vec![disc(SIGNS, "disc")];
    for sign in Sign::ALL {
        ring.extend([
            sign_band(sign, STRENGTHS, SIGNS),
            sign_tint(sign, CELLS, STRENGTHS, 0.27),
            strengths(sign),
        ]);
    }
    ring.extend([circle(SIGNS, 3.0), circle(STRENGTHS, 0.8), spokes(30, CELLS, SIGNS, 1.5)]);
    part("signs", "line", &ring)
}

/// For a wheel too small for houses and strengths.
fn small_signs() -> String {
    let mut ring = Vec::from(Sign::ALL.map(|sign| sign_band(sign, STRENGTHS, HOUSES)));
    ring.extend([circle(HOUSES - 2, 6.0), spokes(30, STRENGTHS, HOUSES, 3.0)]);
    part("small-signs", "line", &ring)
}

fn cells() -> String {
    let mut ring = vec![disc(CELLS, "disc")];
    ring.extend(Sign::ALL.map(|sign| sign_tint(sign, FIELD, CELLS, 0.15)));
    ring.extend([circle(CELLS, 2.0), circle(FIELD, 1.5), spokes(30, FIELD, CELLS, 1.5)]);
    ring.push(faint(0.5, &spokes(10, FIELD, CELLS, 1.0)));
    let star = polygon((0..16).map(|ray| (22.5 * f64::from(ray), [46, 9, 26, 9][ray as usize % 4])));
    let rose = [circle(56, 0.8), circle(61, 0.8), spokes(10, 56, 61, 1.0), stroke(&star, "none")];
    ring.push(faint(0.35, &rose.concat()));
    ring.push(stars());
    part("cells", "line", &ring)
}

/// Spread by the golden angle, and shaken so that no spiral shows.
fn stars() -> String {
    let star = |index: i32| {
        let (degrees, radius) =
            (137.5 * f64::from(index) + f64::from(index * index % 41), 70 + index * 71 % 160);
        dot(degrees, radius, [1.4, 2.2, 1.4, 3.4][index as usize % 4])
    };
    faint(0.45, &(0..64).map(star).collect::<String>())
}

/// With its apex at 0°.
fn gauge() -> String {
    let figure =
        |corners: i32| polygon((0..corners).map(|corner| (f64::from(corner * 360 / corners), FIELD)));
    let lines = [stroke(&figure(6), "none"), stroke(&figure(3), "none"), stroke(&figure(4), "4 7")];
    let mut gauge = vec![faint(0.06, &fill(&figure(6), "line")), faint(0.5, &lines.concat())];
    gauge.push(fill(
        &polygon([(0.0, FIELD), (3.0, FIELD - 26), (0.0, FIELD - 20), (-3.0, FIELD - 26)]),
        "line",
    ));
    for degrees in (CELL_DEGREES..360).step_by(CELL_DEGREES as usize) {
        let is_here =
            |kind: &AspectKind| i32::from(kind.cells_apart()) * CELL_DEGREES == degrees.min(360 - degrees);
        let label = |kind: AspectKind| disc(13, "disc") + &glyph(kind.id(), 17, "line");
        gauge.extend(
            AspectKind::ALL
                .into_iter()
                .find(is_here)
                .map(|kind| upright(degrees.into(), FIELD - 28, &label(kind))),
        );
    }
    part("gauge", "line", &gauge)
}

#[cfg(test)]
mod tests {
    use rules::zodiac::Planet;

    use super::*;

    #[test]
    fn the_published_file_is_the_one_drawn_here() {
        let published = include_str!("../../../../../public/wheel.svg");
        assert!(published == artwork(), "run `cargo run -p art --example draw > public/wheel.svg`");
    }

    #[test]
    fn a_sign_prints_every_planet_but_the_peregrine() {
        for (sign, planet) in Sign::ALL.into_iter().flat_map(|sign| Planet::ALL.map(|planet| (sign, planet)))
        {
            let times = strengths(sign).matches(&format!("#{planet}\"")).count();
            assert_eq!(times, usize::from(planet.dignity(sign) != Dignity::Peregrine), "{planet} in {sign}");
        }
    }

    #[test]
    fn every_planet_sign_and_aspect_has_a_glyph() {
        let (planets, signs) = (Planet::ALL.map(Planet::id), Sign::ALL.map(Sign::id));
        let artwork = artwork();
        for id in planets.into_iter().chain(signs).chain(AspectKind::ALL.map(AspectKind::id)) {
            assert!(artwork.contains(&format!("<path id=\"{id}\"")), "{id}");
        }
    }
}
