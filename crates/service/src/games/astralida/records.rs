//! Games that begin from a record.

use protocol::{
    astralida::{AstralidaOptions, DealKind},
    tables::{GameKind, GameOptions},
};
use rules::{
    astralida::{Options, Position, Record, Setup},
    dice::Die,
};

use super::{Astralida, invalid};
use crate::{
    Result,
    games::{Imported, Progress, to_json},
};

impl Astralida {
    pub(crate) fn awaited_turn(&self) -> Option<(Position, Die)> {
        Some((self.position, self.die?))
    }

    /// Games under one day's real sky often share a set-up. But a running game's seed is secret, so a record
    /// whose every die follows from a seed that it shows is of another game.
    pub(super) fn may_be(&self, record: &Record) -> bool {
        let shows_own_dice =
            record.inherited.is_none() && record.dice.is_some_and(|dice| dice.seed.is_some());
        self.setup == record.setup && !(self.date.is_some() && shows_own_dice)
    }

    pub(crate) fn imported(record: &Record) -> Result<Imported> {
        let game = Self { inherited: record.inherited, proof: record.dice, ..Self::after(record)? };
        let progress = Progress::opening(game, &record.events);
        Ok(Imported { game: GameKind::Astralida, options: table_options(record), progress })
    }

    pub(super) fn after(record: &Record) -> Result<Self> {
        let position = record.position().map_err(invalid)?;
        Ok(Self { date: record.date.clone(), ..Self::at(position, record.setup.clone()) })
    }
}

/// As the stored state spells it, which is how a migration fills it in.
pub(super) fn fingerprint(setup: &Setup) -> String {
    to_json(setup)
}

pub(super) fn table_options(record: &Record) -> GameOptions {
    let Options { rounds, purse, even_planets, short_exile } = record.options;
    let (sky, deal) = (record.date.clone(), DealKind::Drawn);
    GameOptions::of(&AstralidaOptions { rounds, purse, even_planets, short_exile, sky, cells: None, deal })
}
