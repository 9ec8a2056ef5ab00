//! Lists the legal turns without playing them.

use arrayvec::ArrayVec;

use super::{Astralirs, FIRST_WORKING_ROUND, PLANET_PRICE, Phase, Position, Score, Turn};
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

/// What each other planet offers to the one that moves.
#[derive(Clone, Copy, Default)]
struct Offers {
    /// The aspect's value, negative if it is tense.
    gains: ByPlanet<i16>,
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
        let after_move =
            |planet, flipped| sky.token_at(planet, sky.cells[planet].advanced(die.pips()), flipped);
        let mover = after_move(planet, self.lands_flipped(planet, die));
        let advanced = |free| after_move(free, false);

        let (mut standing, mut moving) = (Offers::default(), Offers::default());
        let mut balance = player.purse as i32;
        for other in sky.aspecting(mover.cell()).without(planet) {
            let score = mover.score(sky.token(other));
            balance += if player.planets.contains(other) { score.gain.max(0) } else { score.gain };
            self.add_offer(&mut standing, other, score);
        }
        // Both go the same distance, so these are the planets in aspect before the move.
        for free in sky.aspecting(sky.cells[planet]) & self.free {
            self.add_offer(&mut moving, free, mover.score(advanced(free)));
        }
        let paired = player.cards.pairs_with(planet);
        let may_buy =
            !mover.in_exile() && !((paired | standing.completing | moving.completing) & self.free).is_empty();

        let mut choose = |free: Option<Planet>, balance: i32, offers: &Offers| {
            let mut spend = |work: Option<Planet>, purse: Astralirs| {
                let turn = Turn { planet, free, work, buy: None };
                visit(Choice { turn, purse });
                if may_buy && purse >= PLANET_PRICE {
                    let completed = work.filter(|&work| offers.completing.contains(work));
                    let token = |other| if free == Some(other) { advanced(other) } else { sky.token(other) };
                    let for_sale = completed.map_or(paired, |work| paired.with(work)) & self.free;
                    for buy in for_sale.iter().filter(|&other| !token(other).in_exile()) {
                        visit(Choice { turn: Turn { buy: Some(buy), ..turn }, purse: purse - PLANET_PRICE });
                    }
                }
            };
            let purse = balance.max(0) as Astralirs;
            spend(None, purse);
            for work in offers.workable {
                if let Some(left) = purse.checked_sub(2 * Astralirs::from(offers.gains[work].unsigned_abs()))
                {
                    spend(Some(work), left);
                }
            }
        };
        if self.free.is_empty() {
            choose(None, balance, &standing);
        }
        for free in self.free {
            let change = i32::from(moving.gains[free]) - i32::from(standing.gains[free]);
            choose(Some(free), balance + change, &standing.with_one_of(&moving, free));
        }
    }

    #[inline]
    fn add_offer(&self, offers: &mut Offers, other: Planet, score: Score) {
        let open = (self.round >= FIRST_WORKING_ROUND) & !score.in_exile & !self.taken.contains(score.card);
        let completes = open & self.players[self.mover()].cards.contains(score.card.twin());
        offers.gains[other] = score.gain as i16;
        offers.workable = offers.workable.with_if(other, open);
        offers.completing = offers.completing.with_if(other, completes);
    }
}

impl Offers {
    /// These offers, but with the one that `planet` makes in `others`.
    #[inline]
    fn with_one_of(mut self, others: &Self, planet: Planet) -> Self {
        self.gains[planet] = others.gains[planet];
        self.workable = self.workable.without(planet).with_if(planet, others.workable.contains(planet));
        self.completing = self.completing.without(planet).with_if(planet, others.completing.contains(planet));
        self
    }
}
