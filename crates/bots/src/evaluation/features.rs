//! Describes a position, from one seat, as a few of many numbered features.

use arrayvec::ArrayVec;
use rules::{
    astralida::{Card, Character, FIRST_WORKING_ROUND, MAX_SEATS, PLANET_PRICE, Position, Seat},
    zodiac::{Cell, Dignity, Planet, PlanetSet},
};

use super::{Prospects, prospects::ring_turns_first};

/// A run of features, of which one is on, or two neighbours in part.
#[derive(Clone, Copy)]
struct Group {
    first: usize,
    length: usize,
}

impl Group {
    const fn then(self, length: usize) -> Self {
        Self { first: self.first + self.length, length }
    }
}

const PURSES: [f32; 12] = [0., 40., 100., 200., 350., 550., 800., 1050., 1400., 2100., 3500., 8000.];
const LEADS: [f32; 7] = [-2000., -500., -100., 0., 100., 500., 2000.];
const INCOMES: [f32; 7] = [-200., -40., 0., 40., 120., 300., 900.];
const CHANCES: [f32; 3] = [0., 0.5, 1.];
const STOCKS: [f32; 7] = [0., 4., 8., 13., 18., 30., 50.];

const SEATS: Group = Group { first: 0, length: MAX_SEATS + 1 };
const RING_AND_RULE: Group = SEATS.then(4);
const WAIT: Group = RING_AND_RULE.then(FIRST_WORKING_ROUND as usize);
const PLANETS: Group = WAIT.then(5 * 5);
const PURSE: Group = PLANETS.then(PURSES.len());
const LEAD: Group = PURSE.then(LEADS.len());
const INCOME: Group = LEAD.then(INCOMES.len());
const MEANS: Group = INCOME.then(PURSES.len());
const OFFER: Group = MEANS.then(CHANCES.len());
const CARD: Group = OFFER.then(CHANCES.len());
const PURCHASE: Group = CARD.then(CHANCES.len());
const STOCK: Group = PURCHASE.then(STOCKS.len());
const PAIR: Group = STOCK.then(2 * 2 * 2);
const SIGN: Group = PAIR.then(10 * Cell::COUNT * 3);
const HOUSE: Group = SIGN.then(10 * Cell::COUNT);
const ANGLE: Group = HOUSE.then(Cell::COUNT * 5 * 2);
const SPENT: Group = ANGLE.then(Cell::COUNT * 2);
const PARTNER: Group = SPENT.then(10 * 12);

/// The features before this one are on in many positions.
pub(super) const COMMON: usize = SIGN.first;
pub(super) const COUNT: usize = PARTNER.then(0).first;

/// The two neighbouring knots round `value`, each with its share of the weight.
#[inline(always)]
pub(super) fn blend(knots: &[f32], value: f32) -> [(usize, f32); 2] {
    let below = knots[1..knots.len() - 1].iter().filter(|&&knot| knot <= value).count();
    let share = ((value - knots[below]) / (knots[below + 1] - knots[below])).clamp(0.0, 1.0);
    [(below, 1.0 - share), (below + 1, share)]
}

/// The round of the seat's next turn, which may lie past the end.
pub(super) fn next_round(position: &Position, seat: Seat) -> u16 {
    position.round() + u16::from(Some(seat) < position.to_move())
}

/// A feature's number, and how far it is on.
pub(super) type Feature = (u16, f32);

/// Room for the features of the table and the next turn, and of nine planets with nine partners each.
pub(super) type Features = ArrayVec<Feature, { 24 + 9 * (2 + 9 * 3) }>;

struct Description<'a> {
    position: &'a Position,
    seat: Seat,
    features: &'a mut Features,
}

/// Lists the features that are on.
pub(super) fn describe(position: &Position, seat: Seat, features: &mut Features) {
    let mut description = Description { position, seat, features };
    description.table();
    description.next_turn();
    description.planets();
}

impl Description<'_> {
    #[inline(always)]
    fn one(&mut self, group: Group, index: usize, weight: f32) {
        debug_assert!(index < group.length);
        self.features.push(((group.first + index) as u16, weight));
    }

    #[inline(always)]
    fn scale(&mut self, group: Group, knots: &[f32], value: f32) {
        for (index, weight) in blend(knots, value) {
            self.one(group, index, weight);
        }
    }

    #[inline]
    fn table(&mut self) {
        let Self { position, seat, .. } = *self;
        let player = &position.players()[seat];
        let rivals =
            || position.players().iter().enumerate().filter(|&(at, rival)| at != seat && rival.is_playing());
        let wealthiest = rivals().map(|(_, rival)| rival.wealth()).max().unwrap_or(0);
        let (ring, rule) = (ring_turns_first(position, seat), position.options().short_exile);
        self.one(SEATS, rivals().count() + 1, 1.0);
        self.one(RING_AND_RULE, 2 * usize::from(ring) + usize::from(rule), 1.0);
        self.one(WAIT, FIRST_WORKING_ROUND.saturating_sub(next_round(position, seat)).into(), 1.0);
        self.scale(PURSE, &PURSES, player.purse as f32);
        self.scale(LEAD, &LEADS, player.wealth() as f32 - wealthiest as f32);
    }

    #[inline]
    fn next_turn(&mut self) {
        let prospects = Prospects::of(self.position, self.seat);
        self.scale(INCOME, &INCOMES, prospects.income);
        self.scale(MEANS, &PURSES, self.position.players()[self.seat].purse as f32 + 2.0 * prospects.income);
        self.scale(OFFER, &CHANCES, prospects.offer);
        self.scale(CARD, &CHANCES, prospects.card);
        self.scale(PURCHASE, &CHANCES, prospects.planet);
    }

    #[inline]
    fn planets(&mut self) {
        let (position, sky) = (self.position, self.position.sky());
        let own = position.players()[self.seat].planets;
        let upright = (own & !sky.flipped).len();
        self.one(PLANETS, 5 * own.len().min(4) + upright.min(4), 1.0);

        // Only one planet moves in a turn, so each counts for less among several.
        let weight = 1.0 / (own.len() as f32).sqrt();
        let mut stock = 0;
        for planet in own {
            let place = |cell: usize| planet.index() * Cell::COUNT + cell;
            let side = usize::from(sky.flipped.contains(planet)) << u8::from(position.options().short_exile);
            self.one(SIGN, 3 * place(sky.cells[planet].index()) + side, weight);
            self.one(HOUSE, place(sky.ascendant.steps_to(sky.cells[planet])), weight);
            for other in PlanetSet::ALL.without(planet) {
                stock += self.partner(planet, other, weight);
            }
        }
        self.scale(STOCK, &STOCKS, stock as f32);
    }

    /// What is left to gain from one pair of planets. Returns how many of its cards are left.
    #[inline]
    fn partner(&mut self, planet: Planet, other: Planet, weight: f32) -> usize {
        let (position, sky) = (self.position, self.position.sky());
        let player = &position.players()[self.seat];
        let Some(harmonious) = Card::new(planet, other, Character::Harmonious) else { return 0 };
        let cards = [harmonious, harmonious.twin()];
        let [first_left, second_left] = cards.map(|card| usize::from(!position.taken_cards().contains(card)));
        let (left, free) = (first_left + second_left, position.free_planets().contains(other));
        let held = cards.into_iter().filter(|&card| player.cards.contains(card)).count();
        let on_the_way = free && held > 0 && held + left == 2;
        let sign = sky.cells[other].sign();
        let exiled = sky.flipped.contains(other) || other.dignity(sign) == Dignity::Exile;

        if on_the_way {
            let rich = usize::from(player.purse >= PLANET_PRICE);
            self.one(PAIR, 4 * left + 2 * usize::from(sky.token(other).in_exile()) + rich, weight);
        }
        let angle = sky.cells[planet].steps_to(sky.cells[other]);
        if left == 0 {
            self.one(SPENT, 2 * angle + usize::from(free), weight);
        } else {
            // One card left, the other one, or both; or either as the last that a purchase needs.
            let wanted = if on_the_way { 3 + second_left } else { first_left + 2 * second_left - 1 };
            let reach = if exiled {
                0.2
            } else if sky.token(other).in_exile() {
                0.5
            } else {
                1.0
            };
            self.one(ANGLE, 2 * (5 * angle + wanted) + usize::from(free), weight * reach);
            self.one(PARTNER, 12 * other.index() + sign.index(), weight * left as f32 / 4.0);
        }
        left
    }
}
