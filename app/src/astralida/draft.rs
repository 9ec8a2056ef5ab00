//! A turn that is being chosen, and has not been sent.

use leptos::prelude::*;
use rules::{
    astralida::{CardSet, Outcome, Position, Seat, Turn},
    dice::Die,
    zodiac::{Planet, PlanetSet},
};
use serde::{Deserialize, Serialize};

/// What has been picked so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub planet: Option<Planet>,
    pub free: Option<Planet>,
    pub work: Option<Planet>,
    pub buy: Option<Planet>,
}

impl From<Turn> for Choice {
    fn from(Turn { planet, free, work, buy }: Turn) -> Self {
        Self { planet: Some(planet), free, work, buy }
    }
}

impl Choice {
    /// What this choice would do, with whatever is forced filled in and whatever is impossible left out.
    pub(super) fn preview(self, position: &Position, die: Die) -> Option<Outcome> {
        let (own, free) = (position.players()[position.to_move()?].planets, position.free_planets());
        let planet = self.planet.filter(|&planet| own.contains(planet)).or(own.first())?;
        let free =
            self.free.filter(|&planet| free.contains(planet)).or(free.first().filter(|_| free.len() == 1));
        let spendings = [(self.work, self.buy), (self.work, None), (None, self.buy), (None, None)];
        spendings
            .into_iter()
            .find_map(|(work, buy)| position.preview(die, Turn { planet, free, work, buy }).ok())
    }

    fn of(outcome: &Option<Outcome>) -> Self {
        outcome.as_ref().map(|outcome| outcome.turn.into()).unwrap_or_default()
    }

    /// With `planet` moving, as the mover's own or as the free one.
    fn moving(self, planet: Planet, position: &Position) -> Self {
        if position.free_planets().contains(planet) {
            Self { free: Some(planet), ..self }
        } else if position.owner(planet) == position.to_move() && self.planet != Some(planet) {
            // The same other planet would now mean a different card.
            Self { planet: Some(planet), free: self.free, ..Self::default() }
        } else {
            self
        }
    }
}

/// Whether the turn has its free planet, or there is none to move.
pub(super) fn is_whole(turn: Turn, position: &Position) -> bool {
    turn.free.is_some() || position.free_planets().is_empty()
}

/// A round, and the seat to move in it.
type Moment = (u16, Option<Seat>);

fn moment_of(position: &Position) -> Moment {
    (position.round(), position.to_move())
}

/// The choice that the board and the chooser share. It is forgotten when the turn passes.
#[derive(Clone, Copy)]
pub struct Draft {
    pub position: Signal<Position>,
    /// What the choice would do. None unless it is the viewer's turn.
    pub outcome: Memo<Option<Outcome>>,
    /// The planet under the mouse, whose move the board shows before it is picked.
    pub hovered: RwSignal<Option<Planet>>,
    /// Whether nothing is missing from the turn.
    pub is_whole: Memo<bool>,
    die: Signal<Option<Die>>,
    /// With its moment, so that the next turn never starts from it, however briefly.
    choice: RwSignal<(Moment, Choice)>,
}

impl Draft {
    /// `die` is none while the viewer has no turn to take.
    pub fn new(position: Signal<Position>, die: Signal<Option<Die>>, choice: Choice) -> Self {
        let moment = Memo::new(move |_| moment_of(&position.read()));
        let (choice, hovered) = (RwSignal::new((moment.get_untracked(), choice)), RwSignal::new(None));
        let outcome = Memo::new(move |_| {
            let (made_at, choice) = choice.get();
            let choice = if made_at == moment.get() { choice } else { Choice::default() };
            choice.preview(&position.read(), die.get()?)
        });
        let forget = move |&now: &Moment, _: Option<&_>, _| {
            choice.set((now, Choice::default()));
            hovered.set(None);
        };
        Effect::watch(move || moment.get(), forget, false);
        let is_whole =
            Memo::new(move |_| outcome.get().is_some_and(|it| is_whole(it.turn, &position.read())));
        Self { position, outcome, hovered, is_whole, die, choice }
    }

    /// The whole turn, once nothing is missing from it.
    pub fn turn(self) -> Option<Turn> {
        self.outcome.read().as_ref().map(|outcome| outcome.turn).filter(|_| self.is_whole.get())
    }

    /// The choice as it stands in the outcome.
    pub fn choice(self) -> Choice {
        Choice::of(&self.outcome.read())
    }

    pub fn choose(self, choice: Choice) {
        let position = self.position.get_untracked();
        // Spending that has become impossible is left out, so it does not come back by itself after a later pick.
        let outcome = self.die.get_untracked().and_then(|die| choice.preview(&position, die));
        self.choice.set((moment_of(&position), Choice::of(&outcome)));
    }

    /// Moves this planet, if it is the mover's or free.
    pub fn pick(self, planet: Planet) {
        self.choose(untrack(|| self.choice().moving(planet, &self.position.read())));
    }

    /// What picking this planet would do.
    pub fn trying(self, planet: Planet) -> Option<Outcome> {
        let (position, outcome) = (self.position.get(), self.outcome.get()?);
        Choice::from(outcome.turn).moving(planet, &position).preview(&position, outcome.die)
    }

    /// The card of every aspect that some choice would make.
    pub fn cards_in_reach(self) -> CardSet {
        let (position, Some(die)) = (self.position.get(), self.die.get()) else { return CardSet::default() };
        let moves = position.legal_turns(die).filter(|turn| turn.work.or(turn.buy).is_none());
        let outcomes = Vec::from_iter(moves.filter_map(|turn| position.preview(die, turn).ok()));
        outcomes.iter().flat_map(Outcome::payments).map(|payment| payment.aspect.card()).collect()
    }

    pub fn own_planets(self) -> PlanetSet {
        self.outcome
            .get()
            .map(|outcome| self.position.read().players()[outcome.seat].planets)
            .unwrap_or_default()
    }

    pub fn free_planets(self) -> PlanetSet {
        self.outcome.get().map(|_| self.position.read().free_planets()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use rules::{
        astralida::{Deal, Event, Options, Phase},
        dice::Seed,
    };

    use super::*;

    /// Every position of a game in which each turn spends all that it can, with the die to play.
    fn turns(seats: usize) -> Vec<(Position, Die)> {
        let seed = Seed::new([7; 32]);
        let mut position =
            Position::new(Options::default(), &Deal::new(&seed, seats).unwrap().setup).unwrap();
        let mut turns = Vec::new();
        while let Some(seat) = position.to_move() {
            let die = position.next_die(&seed);
            let turn = position.legal_turns(die).max_by_key(|turn| (turn.buy, turn.work));
            turns.extend((position.phase() == Phase::Turn).then_some((position, die)));
            position
                .play(turn.map_or(Event::Houses { die }, |turn| Event::Turn { seat, die, turn }))
                .unwrap();
        }
        turns
    }

    #[test]
    fn a_legal_turn_is_previewed_as_it_was_chosen() {
        for (position, die) in turns(2) {
            for turn in position.legal_turns(die) {
                assert_eq!(Choice::from(turn).preview(&position, die).unwrap().turn, turn);
            }
        }
    }

    #[test]
    fn any_choice_with_a_free_planet_becomes_a_legal_turn() {
        for (position, die) in turns(3) {
            for planet in Planet::ALL.map(Some) {
                let choice =
                    Choice { planet, free: position.free_planets().first(), work: planet, buy: planet };
                let turn = choice.preview(&position, die).unwrap().turn;
                assert!(position.legal_turns(die).any(|legal| legal == turn), "{turn:?}");
            }
        }
    }

    #[test]
    fn the_last_free_planet_needs_no_picking() {
        let (position, die) = turns(9)[0];
        let turn = Choice::default().preview(&position, die).unwrap().turn;
        assert_eq!(turn.free, position.free_planets().first());
    }
}
