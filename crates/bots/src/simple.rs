//! The plainest players, which neither look ahead nor have a habit.

use std::hint::select_unpredictable;

use rules::{
    astralida::{Choice, Position, Turn},
    dice::Die,
};

use crate::chance::Chance;

/// Takes the turn that leaves it most cards, then most planets, then the fullest purse.
#[inline]
pub(crate) fn yardstick(position: &Position, die: Die, chance: &mut Chance) -> Option<Turn> {
    best_by(position, die, chance, |Choice { turn, purse }| {
        u64::from(turn.work.is_some()) << 33 | u64::from(turn.buy.is_some()) << 32 | u64::from(purse)
    })
}

/// Moves at random, then takes any card that the move happens to offer. It never buys.
pub(crate) fn novice(position: &Position, die: Die, chance: &mut Chance) -> Option<Turn> {
    let entropy =
        best_by(position, die, chance, |Choice { turn, .. }| u64::from(turn.work.or(turn.buy).is_none()))?;
    best_by(position, die, chance, |Choice { turn, .. }| {
        let follows_whim = Turn { work: None, ..turn } == entropy;
        u64::from(follows_whim) << 1 | u64::from(turn.work.is_some())
    })
}

/// Stands for a newcomer: takes any card on offer, and otherwise moves at random.
pub(crate) fn beginner(position: &Position, die: Die, chance: &mut Chance) -> Option<Turn> {
    best_by(position, die, chance, |Choice { turn, .. }| {
        u64::from(turn.work.is_some()) << 1 | u64::from(turn.buy.is_none())
    })
}

/// The turn of the highest merit, which must fit in 34 bits. Ties are broken at random.
#[inline]
pub(crate) fn best_by(
    position: &Position,
    die: Die,
    chance: &mut Chance,
    merit: impl Fn(Choice) -> u64,
) -> Option<Turn> {
    // A local copy of the generator stays in registers.
    let (mut best, mut highest, mut lots) = (None, 0, chance.clone());
    position.each_choice(die, |choice| {
        let key = merit(choice) << 30 | lots.bits() >> 34;
        (best, highest) = select_unpredictable(key >= highest, (Some(choice.turn), key), (best, highest));
    });
    *chance = lots;
    best
}
