//! Playing a game out before anybody sits down to it.

use bots::deal::{CANDIDATES, Undealt};
use protocol::{astralida::AstralidaOptions, refusal, tables::BotLevel};
use rules::{astralida::Player, dice::Seed};

use super::{Astralida, invalid, real_sky, rule_options};
use crate::{
    Result, Seeds,
    games::{Game, Opening},
};

/// The liveliest of several fresh seeds.
pub(super) fn lively_seed(options: &AstralidaOptions, people: &[bool], seeds: &Seeds) -> Result<Seed> {
    let table =
        Undealt { options: rule_options(options), cells: real_sky(options)?, people: people.to_vec() };
    table.liveliest(seeds.draw(), (1..CANDIDATES).map(|_| seeds.draw())).map_err(invalid)
}

impl Astralida {
    /// What the first of these bots ends with, as the host of a table at which they play the whole game.
    pub(crate) fn between_bots(options: &AstralidaOptions, seed: &Seed, bots: &[BotLevel]) -> Result<Player> {
        let Opening { mut game, order, .. } = Self::start(options, bots.len() as u8, seed)?;
        while let Some(seat) = game.to_move() {
            game.play_bot(seat, bots[usize::from(order[seat])], seed)?;
        }
        let host = order.iter().position(|&slot| slot == 0).ok_or_else(|| refusal!(Internal, "internal"))?;
        Ok(game.position.players()[host])
    }
}
