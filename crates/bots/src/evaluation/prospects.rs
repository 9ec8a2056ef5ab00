//! What a seat can expect of its next turn, over all six dice.

use std::{array, num::NonZero, sync::LazyLock};

use arrayvec::ArrayVec;
use rules::{
    astralida::{AspectKind, PLANET_PRICE, Phase, Player, Position, Seat, Sky, Token},
    dice::Die,
    zodiac::{ByPlanet, Cell, Dignity, Planet},
};

/// The chance of being in no house of exile: as the ring stands, and after one more house die.
/// By planet, and by steps from the ascendant.
static SAFE_HOUSE: LazyLock<[ByPlanet<[f32; Cell::COUNT]>; 2]> = LazyLock::new(|| {
    let safe = |planet: Planet, steps, turned: u8| {
        let house = Cell::wrapping(steps).house(Cell::wrapping(turned.into()));
        f32::from(planet.dignity(house.sign()) != Dignity::Exile)
    };
    let after_die =
        |planet, steps| Die::ALL.iter().map(|die| safe(planet, steps, die.pips())).sum::<f32>() / 6.0;
    [
        ByPlanet::from_fn(|planet| array::from_fn(|steps| safe(planet, steps, 0))),
        ByPlanet::from_fn(|planet| array::from_fn(|steps| after_die(planet, steps))),
    ]
});

/// Estimates, which ignore the moves that rivals make first.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Prospects {
    /// The chance that a card is on offer.
    pub offer: f32,
    /// The chance that one is on offer and within the purse.
    pub card: f32,
    /// The chance of a card that completes a pair with a free planet, with the money to buy it.
    pub planet: f32,
    /// The expected balance of the aspects, with the best free planet moved.
    pub income: f32,
}

/// Whether the ring turns before the seat's next turn.
pub(super) fn ring_turns_first(position: &Position, seat: Seat) -> bool {
    position.phase() == Phase::Houses || Some(seat) < position.to_move()
}

/// Pairs of a die and a planet, as bits: ten for each die.
#[derive(Clone, Copy, Default)]
struct Meetings(u64);

/// By the steps from one planet to another, the dice that bring the first into aspect with the second.
static REACH: LazyLock<[u64; Cell::COUNT]> = LazyLock::new(|| {
    array::from_fn(|steps| {
        let meets =
            |die: u8| AspectKind::between(Cell::wrapping(die.into()), Cell::wrapping(steps)).is_some();
        (0..6).map(|face| u64::from(meets(face + 1)) << (10 * face)).sum()
    })
});

impl Iterator for Meetings {
    type Item = (usize, Planet);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let bit = NonZero::new(self.0)?.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some((bit / 10, Planet::ALL[bit % 10]))
    }
}

/// The board as the seat expects to find it.
struct Scene<'a> {
    position: &'a Position,
    player: &'a Player,
    /// Prices are reckoned for a middling house die.
    sky: Sky,
    safe_house: &'a ByPlanet<[f32; Cell::COUNT]>,
}

/// A card that one face of the die may bring within reach.
struct Offer {
    face: usize,
    /// The chance that the other planet is out of exile.
    safety: f32,
    price: i32,
    /// Whether it completes a pair with a free planet.
    pairs: bool,
}

/// Six faces, by nine other planets, resting or moved.
type Offers = ArrayVec<Offer, { 6 * 9 * 2 }>;

/// For each die, the four parts of [`Prospects`].
type ByDie = [[f32; 4]; 6];

impl Prospects {
    pub(crate) fn of(position: &Position, seat: Seat) -> Self {
        let (mut sky, ring_turns) = (*position.sky(), ring_turns_first(position, seat));
        sky.ascendant = sky.ascendant.advanced(3 * u8::from(ring_turns));
        let player = &position.players()[seat];
        let scene = Scene { position, player, sky, safe_house: &SAFE_HOUSE[usize::from(ring_turns)] };

        let mut best = [[f32::MIN; 4]; 6];
        for planet in player.planets {
            for (best, this) in best.as_flattened_mut().iter_mut().zip(scene.moving(planet).as_flattened()) {
                *best = if *this > *best { *this } else { *best };
            }
        }
        let mean = |part: usize| best.iter().map(|die| die[part]).sum::<f32>() / 6.0;
        Self { offer: mean(0), card: mean(1), planet: mean(2), income: mean(3) }
    }
}

impl Scene<'_> {
    /// The planet's token on a cell, and its chance of being out of exile there.
    #[inline(always)]
    fn place(&self, planet: Planet, steps: u8, flipped: bool) -> (Token, f32) {
        let cell = self.sky.cells[planet].advanced(steps);
        let exiled = flipped | (planet.dignity(cell.sign()) == Dignity::Exile);
        let safe_house = self.safe_house[planet][self.position.sky().ascendant.steps_to(cell)];
        (self.sky.token_at(planet, cell, flipped), f32::from(!exiled) * safe_house)
    }

    #[inline]
    fn moving(&self, planet: Planet) -> ByDie {
        let (sky, free) = (&self.sky, self.position.free_planets());
        let mut landings = [(sky.token(planet), 0.0); 6];
        for (landing, die) in landings.iter_mut().zip(Die::ALL) {
            *landing = self.place(planet, die.pips(), self.position.lands_flipped(planet, die));
        }
        let (reach, mut resting) = (&*REACH, Meetings::default());
        for other in Planet::ALL {
            let dice = reach[sky.cells[planet].steps_to(sky.cells[other])];
            resting.0 |= (dice * u64::from(other != planet)) << other.index();
        }

        // By die: what the aspects pay as the planets stand, and the most that moving a free one adds.
        let (mut settled, mut shifted, mut offers) = ([0; 6], [0; 6], Offers::new());
        for (face, other) in resting {
            let partner = self.place(other, 0, sky.flipped.contains(other));
            let gain = self.meet(&mut offers, face, landings[face], other, partner);
            settled[face] += gain;
            shifted[face] = shifted[face].max(-gain * i32::from(free.contains(other)));
        }
        // A free planet that is in aspect now stays so if it is moved too.
        for other in sky.aspecting(sky.cells[planet]) & free {
            for (face, die) in Die::ALL.into_iter().enumerate() {
                let partner = self.place(other, die.pips(), false);
                shifted[face] =
                    shifted[face].max(self.meet(&mut offers, face, landings[face], other, partner));
            }
        }

        let mut missed = [[1.0; 3]; 6];
        for Offer { face, safety, price, pairs } in offers {
            let left = (self.player.purse as i32 + settled[face] + shifted[face]).max(0) - price;
            let found = [true, left >= 0, pairs & (left >= PLANET_PRICE as i32)];
            for (missed, found) in missed[face].iter_mut().zip(found) {
                *missed *= 1.0 - safety * f32::from(found);
            }
        }
        let mut by_die = [[0.0; 4]; 6];
        for (face, parts) in by_die.iter_mut().enumerate() {
            let found = |part: usize| landings[face].1 * (1.0 - missed[face][part]);
            let income = (settled[face] + shifted[face]).max(-(self.player.purse as i32));
            *parts = [found(0), found(1), found(2), income as f32];
        }
        by_die
    }

    /// Scores one aspect, and lists its card if that may be on offer. Returns its gain.
    #[inline(always)]
    fn meet(
        &self,
        offers: &mut Offers,
        face: usize,
        mover: (Token, f32),
        other: Planet,
        partner: (Token, f32),
    ) -> i32 {
        let score = mover.0.score(partner.0);
        if (mover.1 * partner.1 > 0.0) & !self.position.taken_cards().contains(score.card) {
            let pairs =
                self.player.cards.contains(score.card.twin()) & self.position.free_planets().contains(other);
            offers.push(Offer { face, safety: partner.1, price: score.price() as i32, pairs });
        }
        score.gain
    }
}
