//! One hidden layer over sparse features, with an output for each of several distances from the end.

use rules::astralida::{Position, Seat};

use super::features::{self, Feature, blend, next_round};
use crate::chance::Chance;

const WIDTH: usize = 32;
/// The numbers of turns left that have an output of their own. Those between are blended.
const HORIZONS: [f32; 11] = [0., 1., 2., 3., 5., 8., 12., 17., 24., 36., 60.];
/// Weights are stored as 16-bit multiples of this.
const QUANTUM: f32 = 1.0 / 2048.0;

const OUTPUTS: usize = features::COUNT;
/// The last rows: one of the outputs' biases, then the softmax's sharpness for 2, 3 to 4, and more seats.
const BIASES: usize = OUTPUTS + HORIZONS.len();
const SHARPNESS: usize = BIASES + 1;
const ROWS: usize = SHARPNESS + 3;

type Row = [f32; WIDTH];

pub(crate) struct Network {
    rows: Vec<Row>,
}

#[inline]
fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += scale * weight;
    }
}

/// Summed in lanes, which the compiler may vectorise.
#[inline]
fn dot(a: &Row, b: &Row) -> f32 {
    let mut lanes = [0.0; 4];
    for unit in 0..WIDTH {
        lanes[unit % 4] += a[unit] * b[unit];
    }
    lanes.iter().sum()
}

/// The two outputs to blend, each with its share.
pub(super) type Horizon = [(usize, f32); 2];

pub(super) fn horizon(position: &Position, seat: Seat) -> Horizon {
    blend(&HORIZONS, (position.options().rounds + 1 - next_round(position, seat)).into())
}

/// The row and the blend of columns that hold a position's sharpness.
fn sharpness_place(position: &Position) -> (usize, [(usize, f32); 2]) {
    let playing = position.players().iter().filter(|player| player.is_playing()).count();
    let done = position.to_move().unwrap_or(0) as f32 / position.players().len() as f32;
    let rounds_left = f32::from(position.options().rounds + 1 - position.round()) - done;
    (SHARPNESS + usize::from(playing > 2) + usize::from(playing > 4), blend(&HORIZONS, rounds_left))
}

impl Network {
    pub(super) fn untuned(chance: &mut Chance) -> Self {
        let mut noise = |size: f32| size * (chance.below(2001) as f32 / 1000.0 - 1.0);
        // Noise in a feature that is seldom on would take long to unlearn.
        let size = |feature| if feature < features::COMMON { 0.1 } else { 0.01 };
        let mut rows =
            Vec::from_iter((0..OUTPUTS).map(|feature| [(); WIDTH].map(|()| 0.003 + noise(size(feature)))));
        let output = [(); WIDTH].map(|()| noise(0.4));
        rows.resize(BIASES, output);
        rows.resize(ROWS, [1.0; WIDTH]);
        for (column, turns) in HORIZONS.into_iter().enumerate() {
            rows[BIASES][column] = 0.25 * turns;
        }
        Self { rows }
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let weights =
            Vec::from_iter(bytes.as_chunks().0.iter().map(|&it| f32::from(i16::from_le_bytes(it)) * QUANTUM));
        assert_eq!(weights.len(), ROWS * WIDTH, "the weights fit the features: tune them again");
        Self { rows: weights.as_chunks().0.to_vec() }
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        self.rows
            .iter()
            .flatten()
            .flat_map(|weight| ((weight / QUANTUM).round() as i16).to_le_bytes())
            .collect()
    }

    /// The cards that the seat will yet take, with its expected tie-break.
    pub(super) fn forecast(&self, features: &[Feature], horizon: Horizon) -> f32 {
        self.output(&self.hidden(features), horizon)
    }

    fn hidden(&self, features: &[Feature]) -> Row {
        let mut hidden = [0.0; WIDTH];
        for &(feature, weight) in features {
            add_scaled(&mut hidden, &self.rows[usize::from(feature)], weight);
        }
        for sum in &mut hidden {
            *sum = if *sum > 0.0 { *sum } else { 0.0 };
        }
        hidden
    }

    #[inline]
    fn output(&self, hidden: &Row, horizon: Horizon) -> f32 {
        let one = |(at, share): (usize, f32)| {
            share * (self.rows[BIASES][at] + dot(hidden, &self.rows[OUTPUTS + at]))
        };
        horizon.into_iter().map(one).sum()
    }

    /// How much a card's lead adds to the log-odds of winning.
    pub(super) fn sharpness(&self, position: &Position) -> f32 {
        let (row, columns) = sharpness_place(position);
        columns.into_iter().map(|(column, share)| share * self.rows[row][column]).sum()
    }

    /// One step of gradient descent on the squared error of a forecast.
    pub(super) fn learn_forecast(&mut self, features: &[Feature], horizon: Horizon, target: f32, rate: f32) {
        let hidden = self.hidden(features);
        let step = rate * (target - self.output(&hidden, horizon));

        let mut back = [0.0; WIDTH];
        for (at, share) in horizon {
            add_scaled(&mut back, &self.rows[OUTPUTS + at], share);
            add_scaled(&mut self.rows[OUTPUTS + at], &hidden, share * step);
            self.rows[BIASES][at] += share * step;
        }
        for (back, &hidden) in back.iter_mut().zip(&hidden) {
            *back = if hidden > 0.0 { *back } else { 0.0 };
        }
        for &(feature, weight) in features {
            add_scaled(&mut self.rows[usize::from(feature)], &back, weight * step);
        }
    }

    /// Raises a position's sharpness by a share of itself.
    pub(super) fn sharpen(&mut self, position: &Position, by: f32) {
        let (row, columns) = sharpness_place(position);
        for (column, share) in columns {
            self.rows[row][column] *= 1.0 + share * by;
        }
    }
}
