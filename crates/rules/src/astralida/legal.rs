//! Lists the legal turns without playing them.

use arrayvec::ArrayVec;

use super::{Astralirs, FIRST_WORKING_ROUND, PLANET_PRICE, Phase, Position, Score, Token, Turn};
use crate::{
    dice::Die,
    zodiac::{ByPlanet, Planet, PlanetSet},
};

/// Three planets of one's own, by six free ones to move, by ten ways to work and seven to buy.
const MOST_TURNS: usize = 3 * 6 * 10 * 7;

/// A legal turn, and the purse that it leaves its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub turn: Turn,
    pub purse: Astralirs,
}

/// What the other planets offer to the one that moves.
#[derive(Clone, Copy, Default)]
struct Offers {
    /// Each aspect's value, negative if it is tense.
    gains: ByPlanet<i32>,
    /// Those whose aspect can be worked through, given the money.
    workable: PlanetSet,
    /// Those whose aspect's card would complete a pair.
    completing: PlanetSet,
}

impl Position {
    /// Every turn open to the seat to move with this die: none unless a turn is awaited.
    ///
    /// They come in planet order of the planet moved, then of the free one, the one worked and the one bought.
    pub fn legal_turns(&self, die: Die) -> impl Iterator<Item = Turn> + use<> {
        let mut turns = ArrayVec::<Turn, MOST_TURNS>::new();
        self.each_choice(die, |choice| turns.push(choice.turn));
        turns.into_iter()
    }

    /// The turn given to a player who misses a deadline: the one that leaves the purse fullest.
    pub fn default_turn(&self, die: Die) -> Option<Turn> {
        let mut fullest: Option<Choice> = None;
        // Spending never fills a purse, and each move is listed first with nothing spent.
        self.each_choice(die, |choice| {
            if fullest.is_none_or(|fullest| choice.purse > fullest.purse) {
                fullest = Some(choice);
            }
        });
        fullest.map(|choice| choice.turn)
    }

    /// Visits the [legal turns](Self::legal_turns), each with the purse that it leaves.
    #[inline]
    pub fn each_choice(&self, die: Die, mut visit: impl FnMut(Choice)) {
        if self.phase == Phase::Turn {
            for planet in self.players[self.mover()].planets {
                self.each_choice_moving(planet, die, &mut visit);
            }
        }
    }

    /// Moving a free planet changes only its own aspect with the mover, so the rest is scored once.
    #[inline]
    fn each_choice_moving(&self, planet: Planet, die: Die, visit: &mut impl FnMut(Choice)) {
        let (sky, player) = (&self.sky, &self.players[self.mover()]);
        let mover = self.advanced(planet, die, self.lands_flipped(planet, die));

        let (mut resting, mut moved) = (Offers::default(), Offers::default());
        let mut balance = player.purse as i32;
        for other in sky.aspecting(mover.cell()).without(planet) {
            let score = mover.score(sky.token(other));
            balance += if player.planets.contains(other) { score.gain.max(0) } else { score.gain };
            self.add_offer(&mut resting, other, score);
        }
        // Both go the same distance, so these are the planets in aspect before the move.
        for free in sky.aspecting(sky.cells[planet]) & self.free {
            self.add_offer(&mut moved, free, mover.score(self.advanced(free, die, false)));
        }
        let paired = player.cards.pairs_with(planet);
        let may_buy =
            !((paired | resting.completing | moved.completing) & self.free).is_empty() && !mover.in_exile();

        // Once for each free planet, or once with none if none is free.
        let mut frees = self.free.iter();
        for _ in 0..self.free.len().max(1) {
            let free = frees.next();
            let (shifted, change) = free.map_or((PlanetSet::EMPTY, 0), |free| {
                (PlanetSet::EMPTY.with(free), moved.gains[free] - resting.gains[free])
            });
            let purse = (balance + change).max(0).unsigned_abs();
            let turn = Turn::moving(planet, free);
            visit(Choice { turn, purse });
            if may_buy && purse >= PLANET_PRICE {
                self.each_purchase(die, Choice { turn, purse }, paired, visit);
            }
            for work in (resting.workable & !shifted) | (moved.workable & shifted) {
                let offers = if shifted.contains(work) { &moved } else { &resting };
                let Some(purse) = purse.checked_sub(2 * offers.gains[work].unsigned_abs()) else { continue };
                let choice = Choice { turn: Turn { work: Some(work), ..turn }, purse };
                visit(choice);
                if may_buy && purse >= PLANET_PRICE {
                    self.each_purchase(
                        die,
                        choice,
                        paired.with_if(work, offers.completing.contains(work)),
                        visit,
                    );
                }
            }
        }
    }

    /// Visits the purchases that can follow `choice`, where `paired` share both their cards with the mover.
    #[inline]
    fn each_purchase(&self, die: Die, choice: Choice, paired: PlanetSet, visit: &mut impl FnMut(Choice)) {
        let purse = choice.purse - PLANET_PRICE;
        for buy in paired & self.free {
            let token = if choice.turn.free == Some(buy) {
                self.advanced(buy, die, false)
            } else {
                self.sky.token(buy)
            };
            if !token.in_exile() {
                visit(Choice { turn: Turn { buy: Some(buy), ..choice.turn }, purse });
            }
        }
    }

    #[inline]
    fn advanced(&self, planet: Planet, die: Die, flipped: bool) -> Token {
        self.sky.token_at(planet, self.sky.cells[planet].advanced(die.pips()), flipped)
    }

    #[inline]
    fn add_offer(&self, offers: &mut Offers, other: Planet, score: Score) {
        let open = (self.round >= FIRST_WORKING_ROUND) & !score.in_exile & !self.taken.contains(score.card);
        let completes = open & self.players[self.mover()].cards.contains(score.card.twin());
        offers.gains[other] = score.gain;
        offers.workable = offers.workable.with_if(other, open);
        offers.completing = offers.completing.with_if(other, completes);
    }
}
