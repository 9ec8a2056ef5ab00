use std::{cmp::Reverse, iter::once};

use super::{Phase, Position, Turn};
use crate::{dice::Die, zodiac::PlanetSet};

impl Position {
    /// Every turn open to the seat to move with this die: none unless a turn is awaited.
    pub fn legal_turns(&self, die: Die) -> impl Iterator<Item = Turn> + use<> {
        let position = *self;
        let or_none = |planets: PlanetSet| once(None).chain(planets.iter().map(Some));
        self.moves().flat_map(move |moving| {
            let mut settled = position;
            settled.move_and_settle(die, moving.planet, moving.free);
            or_none(PlanetSet::ALL)
                .flat_map(move |work| or_none(position.free).map(move |buy| Turn { work, buy, ..moving }))
                .filter(move |&turn| { settled }.spend(turn).is_ok())
        })
    }

    /// The turn given to a player who misses a deadline: the one that leaves the purse fullest.
    pub fn default_turn(&self, die: Die) -> Option<Turn> {
        self.moves().min_by_key(|&turn| Reverse(self.preview(die, turn).map_or(0, |it| it.purse_after)))
    }

    fn moves(&self) -> impl Iterator<Item = Turn> + use<> {
        let own =
            if self.phase == Phase::Turn { self.players[self.mover()].planets } else { PlanetSet::EMPTY };
        let free = self.free;
        own.iter().flat_map(move |planet| {
            let choices = free.iter().map(Some).chain(free.is_empty().then_some(None));
            choices.map(move |free| Turn::moving(planet, free))
        })
    }
}
