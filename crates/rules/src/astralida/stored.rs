//! A position as it is stored and sent, and the check that it passes on the way back.

use serde::{Deserialize, Serialize};

use super::{Astralirs, CardSet, Invalid, MAX_SEATS, MIN_SEATS, Options, Phase, Player, Position, Sky};
use crate::zodiac::PlanetSet;

/// More than any game can pay, and little enough that all purses together cannot overflow.
const MAX_PURSE: Astralirs = 300_000_000;

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    options: Options,
    sky: Sky,
    round: u16,
    phase: Phase,
    to_move: u8,
    players: Vec<Player>,
}

impl From<Position> for Stored {
    fn from(position: Position) -> Self {
        let Position { options, sky, round, phase, to_move, .. } = position;
        Self { options, sky, round, phase, to_move, players: position.players().to_vec() }
    }
}

impl TryFrom<Stored> for Position {
    type Error = Invalid;

    fn try_from(stored: Stored) -> Result<Self, Invalid> {
        let Stored { options, sky, round, phase, to_move, players: seated } = stored;
        if !(MIN_SEATS..=MAX_SEATS).contains(&seated.len()) {
            return Err(Invalid::Seats);
        }
        let mut players = [Player::default(); MAX_SEATS];
        players[..seated.len()].copy_from_slice(&seated);
        let owned: PlanetSet = seated.iter().flat_map(|player| player.planets).collect();
        let taken: CardSet = seated.iter().flat_map(|player| player.cards.iter()).collect();
        let (options, seats) = (options.check()?, seated.len() as u8);
        let position = Self { options, sky, round, phase, to_move, seats, players, free: !owned, taken };
        if position.is_sound() { Ok(position) } else { Err(Invalid::Position) }
    }
}

impl Position {
    fn is_sound(&self) -> bool {
        let players = self.players();
        let total = |count: fn(&Player) -> usize| players.iter().map(count).sum::<usize>();
        let playing = total(|player| player.is_playing().into());
        let mover = players.get(self.mover());

        (1..=self.options.rounds).contains(&self.round)
            && total(|player| player.planets.len()) == (!self.free).len()
            && total(|player| player.cards.len()) == self.taken.len()
            && (self.sky.flipped & self.free).is_empty()
            && players.iter().all(|player| player.purse <= MAX_PURSE)
            && players.iter().all(|player| player.is_playing() != player.planets.is_empty())
            && playing >= if self.is_over() { 1 } else { MIN_SEATS }
            && mover.is_some_and(|mover| self.is_over() || mover.is_playing())
    }
}
