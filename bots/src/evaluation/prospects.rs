//! What a seat can expect of its next turn, over all six dice.

use std::{array, sync::LazyLock};

use rules::{
    astralida::{PLANET_PRICE, Phase, Position, Score, Seat},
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
    /// The expected balance of the aspects settled.
    pub income: f32,
}

/// Whether the ring turns before the seat's next turn.
pub(super) fn ring_turns_first(position: &Position, seat: Seat) -> bool {
    position.phase() == Phase::Houses || Some(seat) < position.to_move()
}

impl Prospects {
    pub(crate) fn of(position: &Position, seat: Seat) -> Self {
        let (player, free, taken) =
            (&position.players()[seat], position.free_planets(), position.taken_cards());
        let (mut sky, ring_turns) = (*position.sky(), ring_turns_first(position, seat));
        let (ascendant, safe_house) = (sky.ascendant, &SAFE_HOUSE[usize::from(ring_turns)]);
        let safety = |planet: Planet, cell: Cell, flipped: bool| {
            let exiled = flipped | (planet.dignity(cell.sign()) == Dignity::Exile);
            f32::from(!exiled) * safe_house[planet][ascendant.steps_to(cell)]
        };
        // Prices are reckoned for a middling house die.
        sky.ascendant = ascendant.advanced(3 * u8::from(ring_turns));
        let resting =
            ByPlanet::from_fn(|it| (sky.token(it), safety(it, sky.cells[it], sky.flipped.contains(it))));

        let mut best = [Self { income: f32::MIN, ..Self::default() }; 6];
        for planet in player.planets {
            let carried = sky.aspecting(sky.cells[planet]) & free;
            for (die, best) in Die::ALL.into_iter().zip(&mut best) {
                let (cell, flipped) =
                    (sky.cells[planet].advanced(die.pips()), position.lands_flipped(planet, die));
                let (mover, own_safety) =
                    (sky.token_at(planet, cell, flipped), safety(planet, cell, flipped));
                let mut landing = Self::default();
                let mut consider = |other, score: Score, safety: f32| {
                    let open = safety * f32::from(!taken.contains(score.card));
                    let left = player.purse as i32 + score.gain - score.price() as i32;
                    let pairs = player.cards.contains(score.card.twin()) & free.contains(other);
                    landing.offer += (1.0 - landing.offer) * open;
                    landing.card += (1.0 - landing.card) * open * f32::from(left >= 0);
                    landing.planet +=
                        (1.0 - landing.planet) * open * f32::from(pairs & (left >= PLANET_PRICE as i32));
                };
                let mut income = 0;
                for other in sky.aspecting(cell).without(planet) {
                    let score = mover.score(resting[other].0);
                    income += score.gain;
                    consider(other, score, resting[other].1);
                }
                for other in carried.iter().take_while(|_| own_safety > 0.0) {
                    let cell = sky.cells[other].advanced(die.pips());
                    consider(
                        other,
                        mover.score(sky.token_at(other, cell, false)),
                        safety(other, cell, false),
                    );
                }
                best.offer = best.offer.max(own_safety * landing.offer);
                best.card = best.card.max(own_safety * landing.card);
                best.planet = best.planet.max(own_safety * landing.planet);
                best.income = best.income.max(income as f32);
            }
        }
        let mean = |part: fn(&Self) -> f32| best.iter().map(part).sum::<f32>() / 6.0;
        Self {
            offer: mean(|it| it.offer),
            card: mean(|it| it.card),
            planet: mean(|it| it.planet),
            income: mean(|it| it.income),
        }
    }
}
