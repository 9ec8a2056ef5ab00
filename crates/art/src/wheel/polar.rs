use rules::zodiac::Cell;

pub const CELL_DEGREES: i32 = 10;
pub const SIGN_DEGREES: i32 = 30;

/// A place on the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Polar {
    pub degrees: i32,
    pub radius: i32,
}

impl Polar {
    pub const fn new(degrees: i32, radius: i32) -> Self {
        Self { degrees, radius }
    }

    /// On the line through the middle of a cell.
    pub const fn in_cell(cell: Cell, radius: i32) -> Self {
        Self::new(degrees_of(cell) + CELL_DEGREES / 2, radius)
    }

    /// The place that lies `percent` of the straight way to another.
    pub fn towards(self, other: Self, percent: i32) -> Self {
        let [(x, y), (to_x, to_y)] = [self, other].map(|end| point(end.degrees.into(), end.radius));
        let share = f64::from(percent) / 100.0;
        let (x, y) = (x + (to_x - x) * share, y + (to_y - y) * share);
        Self::new(y.atan2(-x).to_degrees().rem_euclid(360.0).round() as i32, x.hypot(y).round() as i32)
    }

    /// In whole units, which print alike on the server and in the browser.
    pub fn point(self) -> (i32, i32) {
        let (x, y) = point(self.degrees.into(), self.radius);
        (x.round() as i32, y.round() as i32)
    }
}

pub(crate) fn point(degrees: f64, radius: i32) -> (f64, f64) {
    let (sin, cos) = degrees.to_radians().sin_cos();
    // Sines differ in their last bit between platforms, which must not decide how a half or a zero rounds.
    const NUDGE: f64 = 1e-6;
    (NUDGE - cos * f64::from(radius), NUDGE + sin * f64::from(radius))
}

/// Where a cell starts on the ring of signs, which is also how far the ring turns to make it the ascendant.
pub const fn degrees_of(cell: Cell) -> i32 {
    cell.index() as i32 * CELL_DEGREES
}

/// The cell in the direction of a point, given from the wheel's centre in any unit, with `y` growing downwards.
pub fn cell_at(x: f64, y: f64, ascendant: Cell) -> Cell {
    let degrees = y.atan2(-x).to_degrees().rem_euclid(360.0);
    ascendant.advanced((degrees / f64::from(CELL_DEGREES)) as u8)
}

/// The angle that points like `to` and is nearest to `from`, so that a token passing 0° does not fly backwards.
pub const fn shortest_way(from: i32, to: i32) -> i32 {
    from + (to - from + 180).rem_euclid(360) - 180
}

/// The outline of one sign's or house's part of a ring, as SVG path data. `index` counts from 0.
pub fn sector(index: usize, inner: i32, outer: i32) -> String {
    let corner = |edge: usize, radius| {
        let (x, y) = Polar::new(edge as i32 * SIGN_DEGREES, radius).point();
        format!("{x} {y}")
    };
    let (start, end) = (index, index + 1);
    format!(
        "M{}A{outer} {outer} 0 0 0 {}L{}A{inner} {inner} 0 0 1 {}Z",
        corner(start, outer),
        corner(end, outer),
        corner(end, inner),
        corner(start, inner)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn angles_start_at_nine_oclock_and_grow_counter_clockwise() {
        let points = [0, 90, 180, 270].map(|degrees| Polar::new(degrees, 100).point());
        assert_eq!(points, [(-100, 0), (0, 100), (100, 0), (0, -100)]);
    }

    #[test]
    fn the_way_between_two_places_is_straight() {
        assert_eq!(Polar::new(0, 100).towards(Polar::new(90, 100), 50), Polar::new(45, 71));
        assert_eq!(Polar::new(10, 100).towards(Polar::new(190, 100), 70), Polar::new(190, 40));
    }

    #[test]
    fn a_point_in_a_cell_finds_that_cell_however_the_ring_is_turned() {
        for (cell, ascendant) in Cell::all().flat_map(|cell| Cell::all().map(move |other| (cell, other))) {
            for within in [1, 5, 9] {
                let (x, y) = Polar::new(degrees_of(cell) + within - degrees_of(ascendant), 268).point();
                assert_eq!(cell_at(x.into(), y.into(), ascendant), cell);
            }
        }
    }

    #[test]
    fn motion_takes_the_short_way_across_zero() {
        assert_eq!(shortest_way(355, 15), 375);
        assert_eq!(shortest_way(15, 355), -5);
        assert_eq!(shortest_way(735, 45), 765);
    }
}
