//! A line chart that fills any box. Only the lines stretch: words and marks are HTML, and keep their size.

use rules::astralida::Seat;

use crate::{language::locale, prelude::*};

/// Each seat's line has a stroke of its own, as well as a colour.
const DASHES: [&str; 9] = ["none", "7 4", "1 4", "12 4 1 4", "3 3", "14 7", "1 8", "7 3 1 3 1 3", "3 9"];
/// The drawing's own width and height.
const SIDE: i64 = 1000;

pub struct Line {
    pub seat: Option<Seat>,
    pub values: Vec<i32>,
}

impl Line {
    /// A short piece of a seat's line, for a key.
    pub fn sample(seat: Seat) -> AnyView {
        view! {
            <svg class="chart-sample" viewBox="0 0 28 8" aria-hidden="true">
                <path class="chart-line" d="M1 4h26" stroke-dasharray=DASHES[seat]/>
            </svg>
        }
    }
}

/// The values at a chart's foot and at its top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    low: i32,
    high: i32,
}

impl Scale {
    /// Widened until its ends and its middle are round numbers.
    pub fn new(least: i32, most: i32) -> Self {
        let steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
        let step = steps.take_while(|&step| step == 1 || 4 * step <= most - least).last().unwrap_or(1);
        let low = least.div_euclid(step) * step;
        let steps = ((most - low) as u32).div_ceil(step as u32).max(1) as i32;
        // Half of an odd number of steps is still round, unless a step is 1 or 5.
        Self { low, high: low + step * (steps + (steps * step) % 2) }
    }

    pub fn from_zero(lines: &[Line]) -> Self {
        Self::new(0, lines.iter().flat_map(|line| &line.values).copied().max().unwrap_or(0))
    }
}

pub struct Chart {
    scale: Scale,
    lines: Vec<Line>,
    label: fn(i32) -> String,
}

impl Chart {
    pub fn new(scale: Scale, lines: Vec<Line>) -> Self {
        Self { scale, lines, label: |value| i18n::number(locale(), value) }
    }

    /// Says how a value is written.
    pub fn labelled(self, label: fn(i32) -> String) -> Self {
        Self { label, ..self }
    }

    pub fn last_values(&self) -> impl Iterator<Item = String> {
        self.lines.iter().filter_map(|line| line.values.last().copied().map(self.label))
    }

    /// The style that sets a `.chart-mark` on the value with this index.
    pub fn place(&self, index: usize, value: i32) -> String {
        let (x, y) = self.point(index, value);
        format!("left:{}%;top:{}%", x as f32 / 10.0, y as f32 / 10.0)
    }

    /// Goes inside an element of the class `chart`.
    pub fn draw(&self, description: String) -> AnyView {
        let path = |line: &Line| {
            let point = |(index, &value)| {
                let (x, y) = self.point(index, value);
                format!(" {x} {y}")
            };
            let points: String = line.values.iter().enumerate().map(point).collect();
            let (seat, dashes) = (line.seat, DASHES[line.seat.unwrap_or(0)]);
            view! { <path class="chart-line" data-seat=seat d=format!("M{points}") stroke-dasharray=dashes/> }
        };
        let Scale { low, high } = self.scale;
        let levels =
            [high, low.midpoint(high), low].map(|value| view! { <span>{(self.label)(value)}</span> });
        let paths = self.lines.iter().map(path).collect_view();
        view! {
            <svg viewBox=format!("0 0 {SIDE} {SIDE}") preserveAspectRatio="none" role="img" aria-label=description>
                <path class="chart-grid" d=format!("M0 0H{SIDE}M0 {}H{SIDE}M0 {SIDE}H{SIDE}", SIDE / 2)/>
                {paths}
            </svg>
            <div class="chart-levels" aria-hidden="true">{levels}</div>
        }
    }

    fn point(&self, index: usize, value: i32) -> (i64, i64) {
        let last = self.lines.first().map_or(0, |line| line.values.len()).saturating_sub(1).max(1);
        let Scale { low, high } = self.scale;
        (SIDE * index as i64 / last as i64, SIDE * i64::from(high - value) / i64::from(high - low))
    }
}

#[cfg(test)]
mod tests {
    use super::Scale;

    #[test]
    fn a_scale_holds_its_values_between_round_numbers() {
        for ((least, most), (low, high)) in [
            ((0, 100), (0, 100)),
            ((0, 0), (0, 2)),
            ((0, 7), (0, 8)),
            ((0, 1152), (0, 1200)),
            ((1463, 1581), (1460, 1600)),
        ] {
            assert_eq!(Scale::new(least, most), Scale { low, high });
        }
    }
}
