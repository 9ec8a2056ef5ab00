//! Judges a position without looking ahead.
//!
//! A small network, tuned by self-play, forecasts how many more cards each seat will take. The seats'
//! chances of winning are a softmax of their cards plus those forecasts.

mod features;
mod network;
mod prospects;
pub mod tuning;

use std::{ops::Index, sync::LazyLock};

use features::{Feature, Features, describe};
pub(crate) use network::Network;
use network::{Horizon, horizon};
pub(crate) use prospects::Prospects;
use rules::astralida::{MAX_SEATS, Position, Seat};

/// The network that `examples/tune.rs` wrote.
pub(crate) static TUNED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

/// What being the wealthiest at the end is worth in cards, since it breaks a tie.
const TIE_BREAK: f32 = 0.5;
/// What a card's lead adds to a seat's utility, so that a bot plays on sensibly in a decided game.
const PRIDE: f32 = 0.004;

/// How a position stands for every seat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outlook {
    seats: usize,
    /// The cards that each seat is expected to end with, tie-break included.
    scores: [f32; MAX_SEATS],
    chances: [f32; MAX_SEATS],
}

impl Outlook {
    /// Each seat's chance of winning, a shared win counted in part. They sum to 1.
    pub(crate) fn chances(&self) -> &[f32] {
        &self.chances[..self.seats]
    }

    pub(crate) fn score(&self, seat: Seat) -> f32 {
        self.scores[seat]
    }

    /// The mean score of the other seats.
    pub(crate) fn rivals_score(&self, seat: Seat) -> f32 {
        (self.scores.iter().sum::<f32>() - self.scores[seat]) / (self.seats - 1) as f32
    }

    /// What the search maximises for this seat.
    pub(crate) fn utility(&self, seat: Seat) -> f32 {
        self.chances[seat] + PRIDE * (self.scores[seat] - self.rivals_score(seat))
    }
}

impl Index<Seat> for Outlook {
    type Output = f32;

    fn index(&self, seat: Seat) -> &f32 {
        &self.chances[seat]
    }
}

impl Network {
    pub(crate) fn outlook(&self, position: &Position) -> Outlook {
        self.outlook_noting(position, |_, _, _| {})
    }

    /// The outlook, while `note` is shown what each seat's forecast is made from.
    #[inline]
    fn outlook_noting(
        &self,
        position: &Position,
        mut note: impl FnMut(Seat, &[Feature], Horizon),
    ) -> Outlook {
        let mut forecast = |seat| {
            let (mut features, horizon) = (Features::new(), horizon(position, seat));
            describe(position, seat, &mut features);
            note(seat, &features, horizon);
            self.forecast(&features, horizon)
        };
        let players = position.players();
        let playing = || (0..players.len()).filter(|&seat| players[seat].is_playing());
        let (mut scores, mut chances) = ([0.0; MAX_SEATS], [0.0; MAX_SEATS]);
        for seat in playing() {
            let to_come = if position.is_over() { tie_break(position, seat) } else { forecast(seat) };
            scores[seat] = players[seat].cards.len() as f32 + to_come;
        }
        let (highest, sharpness) = (scores.into_iter().fold(0.0, f32::max), self.sharpness(position));
        for seat in playing() {
            chances[seat] = match position.is_over() {
                true => (position.rank(seat) == 1).into(),
                false => (sharpness * (scores[seat] - highest)).exp(),
            };
        }
        let total: f32 = chances.iter().sum();
        Outlook { seats: players.len(), scores, chances: chances.map(|weight| weight / total) }
    }
}

/// In proportion to the share of rivals that the seat is wealthier than.
fn tie_break(position: &Position, seat: Seat) -> f32 {
    let players = position.players();
    let poorer = players.iter().filter(|rival| rival.wealth() < players[seat].wealth()).count();
    TIE_BREAK * poorer as f32 / (players.len() - 1) as f32
}
