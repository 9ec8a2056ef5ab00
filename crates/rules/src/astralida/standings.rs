use serde::{Deserialize, Serialize};

use super::{Astralirs, Card, Player, Position, Seat};
use crate::zodiac::{ByPlanet, Cell, PlanetSet};

/// A line of the score table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub seat: Seat,
    /// From 1. Seats that tie share a rank.
    pub rank: usize,
    pub cards: usize,
    pub wealth: Astralirs,
    pub resigned: bool,
}

/// A position as `astralida replay` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub round: u16,
    pub over: bool,
    pub winners: Vec<Seat>,
    pub ascendant: Cell,
    pub cells: ByPlanet<Cell>,
    pub flipped: PlanetSet,
    pub seats: Vec<SeatSummary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSummary {
    pub purse: Astralirs,
    pub planets: PlanetSet,
    /// In the alphabetical order of their ids.
    pub cards: Vec<Card>,
}

impl Player {
    /// The greater ranks higher: cards then wealth, and below all that, the later resignation.
    #[inline]
    fn merit(&self) -> (u8, usize, Astralirs) {
        self.resigned.map_or((u8::MAX, self.cards.len(), self.wealth()), |order| (order, 0, 0))
    }
}

impl Position {
    /// Where a seat stands now, from 1.
    ///
    /// # Panics
    /// If there is no such seat.
    pub fn rank(&self, seat: Seat) -> usize {
        let merit = self.players()[seat].merit();
        1 + self.players().iter().filter(|other| other.merit() > merit).count()
    }

    /// The seats as they stand now, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let seats = self.players().len();
        let ranked = (1..=seats).flat_map(|rank| (0..seats).filter(move |&seat| self.rank(seat) == rank));
        let standing = |seat: Seat| {
            let player = &self.players[seat];
            let (cards, wealth) = (player.cards.len(), player.wealth());
            Standing { seat, rank: self.rank(seat), cards, wealth, resigned: !player.is_playing() }
        };
        ranked.map(standing).collect()
    }

    /// Nobody until the game is over.
    pub fn winners(&self) -> Vec<Seat> {
        (0..self.players().len()).filter(|&seat| self.is_over() && self.rank(seat) == 1).collect()
    }

    pub fn summary(&self) -> Summary {
        let seat = |player: &Player| {
            let mut cards: Vec<Card> = player.cards.iter().collect();
            cards.sort_unstable_by_key(|card| {
                (card.planets().0.id(), card.planets().1.id(), card.character())
            });
            SeatSummary { purse: player.purse, planets: player.planets, cards }
        };
        Summary {
            round: self.round,
            over: self.is_over(),
            winners: self.winners(),
            ascendant: self.sky.ascendant,
            cells: self.sky.cells,
            flipped: self.sky.flipped,
            seats: self.players().iter().map(seat).collect(),
        }
    }
}
