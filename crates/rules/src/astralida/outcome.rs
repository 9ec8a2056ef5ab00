//! A turn told step by step, for previews and for the log.

use super::{Aspect, Astralirs, Character, Position, Refusal, Seat, Sky, Turn};
use crate::{
    dice::Die,
    id_enum,
    zodiac::{Cell, Planet},
};

/// A token's journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub planet: Planet,
    pub from: Cell,
    pub to: Cell,
}

id_enum! {
    /// A token turning over.
    pub enum Flip as "flip" {
        /// White side up.
        Exiled = "exiled",
        Restored = "restored",
    }
}

/// The other side of a payment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    Bank,
    Seat(Seat),
    /// A tense aspect between two of the mover's own planets, which changes no purse.
    Oneself,
}

/// One aspect settled: paid by the bank if it is harmonious, and by the mover if it is tense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payment {
    pub aspect: Aspect,
    pub party: Party,
    /// Less than the aspect's value when the purse ran out.
    pub amount: Astralirs,
}

/// What a turn does, or would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub seat: Seat,
    pub die: Die,
    pub turn: Turn,
    pub moved: Move,
    pub free: Option<Move>,
    pub flip: Option<Flip>,
    /// The aspect worked through, which has its price and its card.
    pub worked: Option<Aspect>,
    pub purse_before: Astralirs,
    /// After the payments, and before working through or buying.
    pub purse_settled: Astralirs,
    pub purse_after: Astralirs,
    /// The position after the payments.
    settled: Position,
}

impl Position {
    /// What `turn` does for the seat to move. The free planet may still be unchosen, for a first look.
    pub fn preview(&self, die: Die, turn: Turn) -> Result<Outcome, Refusal> {
        let (seat, planet) = (self.mover(), turn.planet);
        self.check_turn_of(seat)?;
        self.check_planets(planet, turn.free)?;

        let mut after = *self;
        after.move_and_settle(die, planet, turn.free);
        let settled = after;
        after.spend(turn)?;

        let journey = |planet| Move { planet, from: self.sky.cells[planet], to: after.sky.cells[planet] };
        Ok(Outcome {
            seat,
            die,
            turn,
            moved: journey(planet),
            free: turn.free.map(journey),
            flip: match (self.sky.flipped.contains(planet), after.sky.flipped.contains(planet)) {
                (false, true) => Some(Flip::Exiled),
                (true, false) => Some(Flip::Restored),
                _ => None,
            },
            worked: turn.work.and_then(|other| after.sky.aspect(planet, other)),
            purse_before: self.players[seat].purse,
            purse_settled: settled.players[seat].purse,
            purse_after: after.players[seat].purse,
            settled,
        })
    }
}

impl Outcome {
    /// The board after both moves and the flip.
    pub const fn sky(&self) -> &Sky {
        self.settled.sky()
    }

    /// The moved planet's aspects as they are settled: the harmonious ones, then the tense.
    pub fn payments(&self) -> impl Iterator<Item = Payment> + use<> {
        let Self { settled, seat, turn, purse_before: mut purse, .. } = *self;
        let of = move |character| {
            settled.sky.aspects(turn.planet).filter(move |aspect| aspect.character() == character)
        };
        Character::ALL.into_iter().flat_map(of).map(move |aspect| {
            if aspect.character() == Character::Harmonious {
                purse += aspect.value();
                return Payment { aspect, party: Party::Bank, amount: aspect.value() };
            }
            let amount = aspect.value().min(purse);
            let party = match settled.owner(aspect.to.planet) {
                Some(owner) if owner == seat => Party::Oneself,
                Some(owner) => Party::Seat(owner),
                None => Party::Bank,
            };
            if party != Party::Oneself {
                purse -= amount;
            }
            Payment { aspect, party, amount }
        })
    }

    /// What the harmonious aspects bring in.
    pub fn earned(&self) -> Astralirs {
        let harmonious = |payment: &Payment| payment.aspect.character() == Character::Harmonious;
        self.payments().filter(harmonious).map(|payment| payment.amount).sum()
    }

    /// What the tense aspects take out of the purse.
    pub fn paid(&self) -> Astralirs {
        self.purse_before + self.earned() - self.purse_settled
    }

    /// Whether the aspect with `other` could be worked through, in place of whatever this turn works through.
    pub fn can_work(&self, other: Planet) -> Result<(), Refusal> {
        self.can_spend(Turn { work: Some(other), buy: None, ..self.turn })
    }

    /// Whether `planet` could be bought, after whatever this turn works through.
    pub fn can_buy(&self, planet: Planet) -> Result<(), Refusal> {
        self.can_spend(Turn { buy: Some(planet), ..self.turn })
    }

    fn can_spend(&self, turn: Turn) -> Result<(), Refusal> {
        let mut position = self.settled;
        position.spend(turn)
    }
}
