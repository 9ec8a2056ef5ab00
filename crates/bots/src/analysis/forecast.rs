//! What each face of the next die would leave. A position's chances and a die's luck both come from it.

use rules::{astralida::Position, dice::Die};

use crate::{
    chance::{Chance, after},
    evaluation::TUNED,
    search::Judge,
};

/// Each seat's chance after each face, played as the evaluation likes best.
pub(super) struct Forecast([Vec<f32>; 6]);

impl Forecast {
    /// The budget of one position in a game of the usual length.
    pub const NODES: u32 = 7200;

    /// The evaluation's errors differ from one position to the next, which would read as swings. So each
    /// face is played on through many futures, over which they even out.
    pub fn new(position: &Position, nodes: u32) -> Self {
        let mut sums = Die::ALL.map(|_| vec![0.0; position.players().len()]);
        let (starts, until) = (after_each_face(position), nodes.max(1).into());
        Judge::new(&TUNED).each_future(&starts, until, &mut Chance::new(0), |face, outlook| {
            sums[face].iter_mut().zip(outlook.chances()).for_each(|(sum, chance)| *sum += chance);
        });
        Self(sums.map(|sums| {
            let futures: f32 = sums.iter().sum();
            sums.iter().map(|sum| sum / futures).collect()
        }))
    }

    /// By the evaluation alone: rougher, but quick enough for every die of a match.
    pub fn at_a_glance(position: &Position) -> Self {
        Self(after_each_face(position).map(|next| TUNED.outlook(&next).chances().to_vec()))
    }

    /// Each seat's mean over the six faces.
    pub fn chances(&self) -> Vec<f32> {
        (0..self.0[0].len()).map(|seat| self.0.iter().map(|face| face[seat]).sum::<f32>() / 6.0).collect()
    }

    /// What this face gives each seat above the mean.
    pub fn luck(&self, thrown: Die) -> Vec<f32> {
        let face = &self.0[usize::from(thrown.pips() - 1)];
        face.iter().zip(self.chances()).map(|(chance, mean)| chance - mean).collect()
    }
}

fn after_each_face(position: &Position) -> [Position; 6] {
    let favourite = |die| Judge::new(&TUNED).favourite(position, die);
    Die::ALL.map(|die| after(position, die, favourite(die)))
}
