//! A finished game as a wide picture: the wheel as it was left, and the winner's hand.

use resvg::tiny_skia::{FilterQuality, PixmapPaint, Transform};
use rules::{
    astralida::{AnyCard, Character, Position, Sky},
    zodiac::{Planet, Sign},
};

use super::{CARD, PREVIEW, Scene, file, paint};
use crate::wheel::{Polar, SIGN_DEGREES, Track, degrees_of, radius, sector};

/// The most aspect cards that the fan holds.
const FANNED: usize = 6;
const CARD_SCALE: f32 = 0.8;
/// The ground and the ink of each element's signs, from Aries on.
const ELEMENTS: [(&str, &str); 4] =
    [("#8a3029", "#ffe9d6"), ("#1d4a38", "#e6f6dc"), ("#b5964a", "#1a1405"), ("#182f7a", "#dfeaff")];

/// A PNG, for chat apps. It has no words, which the page's title gives in the reader's language.
pub fn finale(end: &Position) -> Vec<u8> {
    let winner = end.players()[end.standings()[0].seat];
    let scene = format!(
        "<path d=\"M0 0h1200v630H0z\" fill=\"#0b1230\"/><use href=\"#stars\" transform=\"scale(4)\" opacity=\".4\"/>\
         <circle cx=\"905\" cy=\"315\" r=\"380\" fill=\"url(#glow)\" opacity=\".45\"/>\
         <g transform=\"translate(320 315)scale(.76)\" fill=\"none\">{}</g>",
        wheel(end.sky(), |planet| winner.planets.contains(planet))
    );
    let mut picture = paint(&file(PREVIEW, "", &scene), 1.0);

    let cards = winner.cards.iter().take(FANNED).map(AnyCard::from);
    let hand = Vec::from_iter(cards.chain(winner.planets.first().map(AnyCard::from)));
    let smooth = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
    for (index, &card) in hand.iter().enumerate() {
        let lean = 5.5 * (index as f32 - (hand.len() - 1) as f32 / 2.0);
        let place = Transform::from_rotate_at(lean, 905.0, 760.0)
            .pre_translate(905.0 - CARD_SCALE * CARD.0 as f32 / 2.0, 140.0);
        let scene = Scene::of(card);
        let face = paint(&file(CARD, &scene.parts(), &scene.fill(scene.layout)), CARD_SCALE);
        picture.draw_pixmap(0, 0, face.as_ref(), &smooth, place, None);
    }
    picture.encode_png().expect("a picture in memory encodes")
}

fn wheel(sky: &Sky, is_winners: impl Fn(Planet) -> bool) -> String {
    let turn = degrees_of(sky.ascendant);
    let point = |place: Polar| Polar::new(place.degrees - turn, place.radius).point();
    let glyph = |id: &str, (x, y): (i32, i32), scale: f32, ink: &str| {
        format!(
            "<use href=\"#{id}\" transform=\"translate({x} {y})scale({scale})translate(-12 -12)\" stroke=\"{ink}\" stroke-width=\"1.8\"/>"
        )
    };
    let mut parts = vec![format!("<circle r=\"{}\" fill=\"#080d26\"/>", radius::STRENGTHS)];
    for sign in Sign::ALL {
        let (ground, ink) = ELEMENTS[sign.index() % ELEMENTS.len()];
        let band = sector(sign.index(), radius::CELLS, radius::STRENGTHS);
        let middle = sign.index() as i32 * SIGN_DEGREES + SIGN_DEGREES / 2;
        parts.push(format!(
            "<path d=\"{band}\" transform=\"rotate({turn})\" fill=\"{ground}\" stroke=\"#c9a45c\" stroke-width=\"3\"/>"
        ));
        parts.push(glyph(
            sign.id(),
            point(Polar::new(middle, (radius::CELLS + radius::STRENGTHS) / 2)),
            2.4,
            ink,
        ));
    }
    parts.push(format!("<circle r=\"{}\" stroke=\"#c9a45c\" stroke-width=\"2\"/>", radius::FIELD));
    for aspect in sky.all_aspects() {
        let [(x, y), (to_x, to_y)] =
            [aspect.from, aspect.to].map(|end| point(Polar::in_cell(sky.cells[end.planet], radius::FIELD)));
        let stroke = match aspect.character() {
            Character::Harmonious => "stroke=\"#86d9b0\"",
            Character::Tense => "stroke=\"#ff9f8f\" stroke-dasharray=\"10 12\"",
        };
        parts.push(format!("<path d=\"M{x} {y}L{to_x} {to_y}\" {stroke} stroke-width=\"3.5\"/>"));
    }
    let mut track = Track::default();
    for planet in Planet::ALL {
        let (x, y) = point(track.place(sky.cells[planet]));
        let (ground, ink) = if is_winners(planet) { ("#f2b84b", "#17130a") } else { ("#1c2856", "#f2ead6") };
        parts.push(format!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"{}\" fill=\"{ground}\" stroke=\"#c9a45c\" stroke-width=\"2\"/>",
            radius::TOKEN
        ));
        parts.push(glyph(planet.id(), (x, y), 1.35, ink));
    }
    parts.concat()
}
