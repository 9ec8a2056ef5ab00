use rules::zodiac::Cell;

use super::{Polar, radius};

/// Tokens in neighbouring cells touch, and no two come closer than those.
const CLEARANCE: i32 = 2 * radius::TOKEN - 5;

/// Finds room for tokens one by one: in the cell, else in a row towards the centre, else beside that row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Track {
    taken: Vec<(i32, i32)>,
}

impl Track {
    pub fn place(&mut self, cell: Cell) -> Polar {
        let home = Polar::in_cell(cell, radius::TRACK);
        let sideways = (0..=180).step_by(3).flat_map(|degrees| [degrees, -degrees]);
        let inwards = sideways.flat_map(|aside| {
            (1..=3).map(move |row| Polar::new(home.degrees + aside, home.radius - row * 2 * radius::TOKEN))
        });
        let place = [home].into_iter().chain(inwards).find(|place| self.has_room(*place)).unwrap_or(home);
        self.taken.push(place.point());
        place
    }

    fn has_room(&self, place: Polar) -> bool {
        let (x, y) = place.point();
        self.taken.iter().all(|(left, top)| (x - left).pow(2) + (y - top).pow(2) >= CLEARANCE.pow(2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_alone_in_its_cell_stands_in_it() {
        let mut track = Track::default();
        for cell in Cell::all() {
            assert_eq!(track.place(cell), Polar::in_cell(cell, radius::TRACK));
        }
    }

    #[test]
    fn ten_tokens_and_two_ghosts_never_cover_each_other() {
        for (first, spread) in Cell::all().flat_map(|cell| (1..=6).map(move |spread| (cell, spread))) {
            let mut track = Track::default();
            let points: Vec<_> =
                (0..12).map(|token| track.place(first.advanced(token % spread)).point()).collect();
            for (index, a) in points.iter().enumerate() {
                for b in &points[..index] {
                    let distance = f64::from(a.0 - b.0).hypot(f64::from(a.1 - b.1));
                    assert!(distance >= 1.8 * f64::from(radius::TOKEN), "{a:?} covers {b:?}");
                }
            }
        }
    }
}
