//! What the coach can say, and when each thing is true.

use rules::{
    astralida::{Aspect, Cause, Character, FIRST_WORKING_ROUND, Outcome, PLANET_PRICE, Position, Turn},
    zodiac::Planet,
};

use crate::astralida::{chooser::homes, draft::is_whole, sum};

/// A turn as it is being chosen.
#[derive(Clone, Copy)]
pub struct Situation {
    pub position: Position,
    pub outcome: Outcome,
}

impl Situation {
    pub fn is_picked(&self) -> bool {
        is_whole(self.outcome.turn, &self.position)
    }

    fn can_take_a_card(&self) -> bool {
        self.turns().any(|turn| turn.work.is_some())
    }

    fn can_earn(&self) -> bool {
        let earns = |outcome: Outcome| outcome.earned() > outcome.paid();
        self.turns().any(|turn| self.position.preview(self.outcome.die, turn).is_ok_and(earns))
    }

    fn turns(&self) -> impl Iterator<Item = Turn> {
        self.position.legal_turns(self.outcome.die)
    }

    /// The first aspect of the picked move that is wanted.
    fn aspect(&self, is_wanted: &dyn Fn(Aspect) -> bool) -> Option<Aspect> {
        let mut aspects = self.outcome.payments().map(|payment| payment.aspect);
        aspects.find(|&aspect| self.is_picked() && is_wanted(aspect))
    }

    fn offer(&self) -> Option<Aspect> {
        self.aspect(&|aspect| self.outcome.can_work(aspect.to.planet).is_ok())
    }

    /// A free planet whose two cards with the moving one the player has, counting one that this turn takes.
    fn pair(&self) -> Option<Planet> {
        let held = self.position.players()[self.outcome.seat].cards;
        let cards = self.outcome.worked.map_or(held, |aspect| held.with(aspect.card()));
        (cards.pairs_with(self.outcome.turn.planet) & self.position.free_planets()).first()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Start,
    Flipped,
    ExileHouse,
    CardsOpen,
    Offer,
    Pair,
    FirstCard,
    Harmonious,
    Tense,
    Domicile,
    SaveUp,
    Idle,
    /// Asked on confirming a turn that passes up a card.
    Passing,
}

impl Tip {
    /// Those that come up by themselves, the most pressing first.
    pub const UNASKED: [Self; 12] = [
        Self::Start,
        Self::Flipped,
        Self::ExileHouse,
        Self::CardsOpen,
        Self::Offer,
        Self::Pair,
        Self::FirstCard,
        Self::Harmonious,
        Self::Tense,
        Self::Domicile,
        Self::SaveUp,
        Self::Idle,
    ];

    /// Browsers store these, so they stay as they are.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Flipped => "flipped",
            Self::ExileHouse => "exile-house",
            Self::CardsOpen => "cards-open",
            Self::Offer => "offer",
            Self::Pair => "pair",
            Self::FirstCard => "first-card",
            Self::Harmonious => "harmonious",
            Self::Tense => "tense",
            Self::Domicile => "domicile",
            Self::SaveUp => "save-up",
            Self::Idle => "idle",
            Self::Passing => "passing",
        }
    }

    /// None unless the tip fits the situation.
    pub fn words(self, situation: &Situation) -> Option<String> {
        let Situation { position, outcome } = situation;
        let own = outcome.sky().placement(outcome.turn.planet);
        let (planet, is_fresh) = (own.planet.id(), !situation.is_picked());
        let cards_are_open = position.round() >= FIRST_WORKING_ROUND;
        let settling = |character| {
            let aspect = situation.aspect(&|aspect| aspect.character() == character && aspect.value() > 0)?;
            let (with, value) = (sum::aspect_with(aspect), aspect.value());
            Some(t!("coach-aspect", character = character.id(), with = with, value = value))
        };
        match self {
            Self::Start => (is_fresh && position.round() == 1)
                .then(|| t!("coach-start", planet = planet, pips = outcome.die.pips())),
            Self::Flipped => own.flipped.then(|| {
                let rule = if position.options().short_exile { "short" } else { "usual" };
                t!("coach-flipped", planet = planet, homes = homes(own.planet), rule = rule)
            }),
            Self::ExileHouse => matches!(own.exiles().last(), Some(Cause::House(..)))
                .then(|| t!("coach-exile-house", planet = planet, numeral = own.house.numeral())),
            Self::CardsOpen => (is_fresh && cards_are_open).then(|| {
                t!("coach-cards-open", reach = if situation.can_take_a_card() { "some" } else { "none" })
            }),
            Self::Offer => {
                let offer = situation.offer().filter(|_| outcome.worked.is_none())?;
                Some(t!("coach-offer", price = offer.price()))
            }
            Self::Pair => {
                situation.pair().map(|other| t!("coach-pair", planet = other.id(), price = PLANET_PRICE))
            }
            Self::FirstCard => (is_fresh && position.players()[outcome.seat].cards.len() == 1)
                .then(|| t!("coach-first-card")),
            Self::Harmonious => settling(Character::Harmonious),
            Self::Tense => settling(Character::Tense),
            Self::Domicile => {
                let doubled = situation.aspect(&|aspect| aspect.value() > aspect.base())?;
                Some(t!("coach-domicile", place = sum::place(doubled.doublings().next()?)))
            }
            Self::SaveUp => {
                (is_fresh && cards_are_open && !situation.can_take_a_card() && situation.can_earn())
                    .then(|| t!("coach-save-up"))
            }
            Self::Idle => {
                (is_fresh && !situation.can_earn() && !situation.can_take_a_card()).then(|| t!("coach-idle"))
            }
            Self::Passing => (outcome.worked.is_none() && situation.can_take_a_card()).then(|| {
                t!("coach-passing", offer = if situation.offer().is_some() { "here" } else { "elsewhere" })
            }),
        }
    }
}
