//! One hidden layer over sparse features, with an output for each of several distances from the end.

use rules::astralida::{Position, Seat};

use super::features::{self, blend, describe, next_round};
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
    let lane = |lane| (lane..WIDTH).step_by(4).map(|unit| a[unit] * b[unit]).sum::<f32>();
    [0, 1, 2, 3].map(lane).iter().sum()
}

fn horizon(position: &Position, seat: Seat) -> [(usize, f32); 2] {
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
        let mut rows = Vec::from_iter((0..OUTPUTS).map(|_| [(); WIDTH].map(|()| 0.005 + noise(0.04))));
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
    pub(super) fn forecast(&self, position: &Position, seat: Seat) -> f32 {
        let mut hidden = [0.0; WIDTH];
        describe(position, seat, |feature, weight| add_scaled(&mut hidden, &self.rows[feature], weight));
        self.output(&hidden.map(|sum| sum.max(0.0)), horizon(position, seat))
    }

    #[inline]
    fn output(&self, hidden: &Row, horizon: [(usize, f32); 2]) -> f32 {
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
    pub(super) fn learn_forecast(&mut self, position: &Position, seat: Seat, target: f32, rate: f32) {
        let (mut features, mut hidden) = (Vec::with_capacity(128), [0.0; WIDTH]);
        describe(position, seat, |feature, weight| {
            add_scaled(&mut hidden, &self.rows[feature], weight);
            features.push((feature, weight));
        });
        let (hidden, horizon) = (hidden.map(|sum| sum.max(0.0)), horizon(position, seat));
        let step = rate * (target - self.output(&hidden, horizon));

        let mut back = [0.0; WIDTH];
        for (at, share) in horizon {
            add_scaled(&mut back, &self.rows[OUTPUTS + at], share);
            add_scaled(&mut self.rows[OUTPUTS + at], &hidden, share * step);
            self.rows[BIASES][at] += share * step;
        }
        let back: Row = std::array::from_fn(|unit| if hidden[unit] > 0.0 { back[unit] } else { 0.0 });
        for (feature, weight) in features {
            add_scaled(&mut self.rows[feature], &back, weight * step);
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
