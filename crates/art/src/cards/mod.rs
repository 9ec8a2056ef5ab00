//! The pictures on Astralida's hundred cards, put together from the SVG in `pictures/`.
//!
//! Each planet has a sky, a land and a body. A harmonious card sets the first planet's sky over the second's
//! land, a tense card the second's over the first's, and a planet's card has both of its own. So no two of the
//! hundred show the same scene.

mod finale;
mod scene;

pub use finale::finale;
use resvg::{tiny_skia::Pixmap, usvg};
use rules::astralida::AnyCard;
use scene::Scene;

/// A face's width and height, in its own units.
const CARD: (u32, u32) = (300, 420);
/// The width and height of a [`preview`], in pixels.
const PREVIEW: (u32, u32) = (1200, 630);

/// A card's face, as an SVG file.
pub fn face(card: AnyCard) -> String {
    const INDEX_WHEN_SMALL: &str = "<style>@media(max-width:110px){.index{display:inline}}</style>\n";
    let scene = Scene::of(card);
    file(CARD, &(scene.parts() + INDEX_WHEN_SMALL), &scene.fill(scene.layout))
}

/// The back of every card, as an SVG file.
pub fn back() -> String {
    file(CARD, "", include_str!("../../pictures/back.svg"))
}

/// A card as a wide PNG, for chat apps, which show no SVG.
pub fn preview(card: AnyCard) -> Vec<u8> {
    let scene = Scene::of(card);
    let layout = include_str!("../../pictures/preview.svg").replace("{face}", scene.layout);
    let picture = paint(&file(PREVIEW, &scene.parts(), &scene.fill(&layout)), 1.0);
    picture.encode_png().expect("a picture in memory encodes")
}

fn file((width, height): (u32, u32), parts: &str, picture: &str) -> String {
    let (glyphs, common) =
        (include_str!("../../../../public/glyphs.svg"), include_str!("../../pictures/common.svg"));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\">\n<defs>\n{glyphs}{common}{parts}</defs>\n{picture}</svg>\n"
    )
}

fn paint(svg: &str, scale: f32) -> Pixmap {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).expect("the art is valid SVG");
    let size = tree.size().to_int_size().scale_by(scale);
    let mut picture =
        size.and_then(|size| Pixmap::new(size.width(), size.height())).expect("the art has a size");
    resvg::render(&tree, usvg::Transform::from_scale(scale, scale), &mut picture.as_mut());
    picture
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_that_a_picture_uses_is_in_its_file() {
        for svg in AnyCard::all().map(face).chain([back()]) {
            for reference in ["href=\"#", "url(#"].into_iter().flat_map(|mark| svg.split(mark).skip(1)) {
                let id = reference.split(['"', ')']).next().unwrap();
                assert_eq!(svg.matches(&format!(" id=\"{id}\"")).count(), 1, "{id}");
            }
        }
    }

    #[test]
    fn any_two_cards_differ_in_a_tenth_of_their_area_even_as_thumbnails() {
        let thumbnails: Vec<_> = AnyCard::all().map(|card| (card, paint(&face(card), 0.1))).collect();
        for (index, (card, picture)) in thumbnails.iter().enumerate() {
            for (other, other_picture) in &thumbnails[..index] {
                let pixels = picture.data().chunks(4).zip(other_picture.data().chunks(4));
                let unlike =
                    pixels.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 16)).count();
                assert!(unlike * 10 >= picture.pixels().len(), "{card} and {other}: {unlike} pixels");
            }
        }
    }
}
