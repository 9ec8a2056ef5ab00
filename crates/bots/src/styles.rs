//! The players of the ladder that have a habit. None of them searches.

use rules::{
    astralida::{Astralirs, Card, Character, Choice, PLANET_PRICE, Position, Turn},
    dice::Die,
};

use crate::{
    chance::{Chance, after},
    evaluation::{Prospects, TUNED},
    simple::best_by,
};

/// The most of its purse that the hoarder gives up for a card.
const HOARDERS_LIMIT: u64 = 115;
/// What the buyer keeps in its purse, unless a card completes a pair.
const BUYERS_SAVINGS: Astralirs = 670;
/// What a rival's card counts against one of the adept's own.
const ADEPTS_ENVY: f32 = 0.3;

/// Keeps its purse as full as it can, and so takes only cheap cards and never buys.
pub(crate) fn hoarder(position: &Position, die: Die, chance: &mut Chance) -> Option<Turn> {
    best_by(position, die, chance, |Choice { turn, purse }| {
        u64::from(purse) + HOARDERS_LIMIT * u64::from(turn.work.is_some())
    })
}

/// Buys a planet whenever it can, and steers for the pairs that lead to one. Other cards get its spare money.
pub(crate) fn buyer(position: &Position, die: Die, chance: &mut Chance) -> Option<Turn> {
    let seat = position.to_move()?;
    let (cards, free) = (position.players()[seat].cards, position.free_planets());
    best_by(position, die, chance, |Choice { turn, purse }| {
        let completes_pair = |other| {
            let pair = [Character::Harmonious, Character::Tense].map(|it| Card::new(turn.planet, other, it));
            free.contains(other) && pair.into_iter().flatten().any(|card| cards.contains(card))
        };
        let interest = match turn.work {
            Some(other) if completes_pair(other) => 3,
            Some(_) if purse >= BUYERS_SAVINGS => 2,
            None => 1,
            Some(_) => 0,
        };
        let odds = Prospects::of(&after(position, die, Some(turn)), seat).planet;
        let means = u64::from(purse) + (odds * PLANET_PRICE as f32) as u64;
        u64::from(turn.buy.is_some()) << 33 | interest << 31 | means
    })
}

/// Takes a card if it can, and moves so as to leave its strongest rival the worst odds of one. It ignores money.
pub(crate) fn spoiler(position: &Position, die: Die, chance: &mut Chance) -> Option<Turn> {
    let (seat, players) = (position.to_move()?, position.players());
    let rivals = (0..players.len()).filter(|&rival| rival != seat && players[rival].is_playing());
    let strongest = rivals.min_by_key(|&rival| position.rank(rival))?;
    best_by(position, die, chance, |Choice { turn, .. }| {
        let odds = Prospects::of(&after(position, die, Some(turn)), strongest).card;
        u64::from(turn.work.is_some()) << 33 | merit(-odds)
    })
}

/// Takes the turn after which the evaluation expects most cards of it, with half an eye on its rivals'.
pub(crate) fn adept(position: &Position, die: Die, chance: &mut Chance) -> Option<Turn> {
    let seat = position.to_move()?;
    best_by(position, die, chance, |Choice { turn, .. }| {
        let outlook = TUNED.outlook(&after(position, die, Some(turn)));
        merit(outlook.score(seat) - ADEPTS_ENVY * outlook.rivals_score(seat))
    })
}

/// A figure from -100 to 100 as a whole number in the same order, below 2³¹.
fn merit(figure: f32) -> u64 {
    ((f64::from(figure) + 100.0) * 1e6) as u64
}
