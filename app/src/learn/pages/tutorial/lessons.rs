//! The position and the goal of each lesson. What the lessons say is in the `content` crate.

use protocol::routes;
use rules::{
    astralida::{
        AspectKind, Astralirs, Card, Character, Flip, Options, Outcome, Phase, Player, Position, Sky, Turn,
    },
    dice::Die,
    zodiac::{
        ByPlanet, Cell,
        Planet::{self, Jupiter, Mars, Mercury, Moon, Pluto, Saturn, Sun, Venus},
        PlanetSet,
    },
};

pub struct Lesson {
    pub id: &'static str,
    round: u16,
    ascendant: usize,
    pips: u8,
    /// The learner's planets, and the cells on which they start.
    own: &'static [(Planet, usize)],
    /// The free planets that have a part to play.
    cast: &'static [(Planet, usize)],
    flipped: PlanetSet,
    purse: Astralirs,
    /// The learner holds the tense card of the Sun and this planet.
    tense_card: Option<Planet>,
    goal: fn(&Outcome) -> bool,
}

const MOVING: Lesson = Lesson {
    id: "moving",
    round: 1,
    ascendant: 0,
    pips: 3,
    own: &[(Sun, 10)],
    cast: &[(Moon, 5)],
    flipped: PlanetSet::EMPTY,
    purse: 500,
    tense_card: None,
    goal: |outcome| outcome.turn.free == Some(Moon),
};

pub static LESSONS: [Lesson; 7] = [
    MOVING,
    Lesson {
        id: "aspects",
        pips: 2,
        own: &[(Sun, 5)],
        cast: &[(Jupiter, 17), (Mars, 14)],
        goal: |outcome| outcome.payments().any(|payment| payment.aspect.kind == AspectKind::Trine),
        ..MOVING
    },
    Lesson {
        id: "strength",
        round: 2,
        pips: 4,
        own: &[(Sun, 21)],
        cast: &[(Mercury, 9), (Mars, 9), (Jupiter, 9)],
        goal: |outcome| outcome.earned() == 64,
        ..MOVING
    },
    Lesson {
        id: "houses",
        round: 3,
        ascendant: 15,
        pips: 2,
        own: &[(Sun, 35)],
        cast: &[(Jupiter, 11), (Pluto, 11)],
        goal: |outcome| outcome.earned() == 162,
        ..MOVING
    },
    Lesson {
        id: "exile",
        round: 3,
        ascendant: 12,
        own: &[(Sun, 28), (Mars, 19)],
        cast: &[],
        flipped: PlanetSet::EMPTY.with(Mars),
        goal: |outcome| outcome.flip == Some(Flip::Restored),
        ..MOVING
    },
    Lesson {
        id: "working",
        round: 4,
        pips: 4,
        own: &[(Sun, 3)],
        cast: &[(Moon, 15)],
        goal: |outcome| outcome.worked.is_some(),
        ..MOVING
    },
    Lesson {
        id: "buying",
        round: 9,
        ascendant: 6,
        pips: 5,
        own: &[(Sun, 8)],
        cast: &[(Venus, 14)],
        purse: 1200,
        tense_card: Some(Venus),
        goal: |outcome| outcome.turn.buy == Some(Venus),
        ..MOVING
    },
];

impl Lesson {
    pub fn path(&self) -> String {
        routes::lesson(self.id)
    }

    pub fn die(&self) -> Die {
        Die::new(self.pips).expect("a lesson's die shows 1 to 6")
    }

    /// The learner is to move in seat 0, against a tutor who owns Saturn.
    pub fn position(&self) -> Position {
        let learner = Player {
            purse: self.purse,
            planets: self.own.iter().map(|&(planet, _)| planet).collect(),
            cards: self
                .tense_card
                .and_then(|other| Card::new(Sun, other, Character::Tense))
                .into_iter()
                .collect(),
            resigned: None,
        };
        let tutor =
            Player { purse: MOVING.purse, planets: PlanetSet::EMPTY.with(Saturn), ..Player::default() };
        let stored = serde_json::json!({
            "options": Options { rounds: 12, ..Options::default() },
            "sky": Sky { cells: self.cells(), ascendant: Cell::wrapping(self.ascendant), flipped: self.flipped },
            "round": self.round,
            "phase": Phase::Turn,
            "to_move": 0,
            "players": [learner, tutor],
        });
        serde_json::from_value(stored).expect("a lesson's position is sound")
    }

    pub fn solutions(&self) -> Vec<Turn> {
        let (position, die) = (self.position(), self.die());
        let meets_goal =
            |turn: &Turn| position.preview(die, *turn).is_ok_and(|outcome| (self.goal)(&outcome));
        position.legal_turns(die).filter(meets_goal).collect()
    }

    /// Planets with no part to play are spread over cells from which they make no aspect, moved or not.
    fn cells(&self) -> ByPlanet<Cell> {
        let placed =
            || self.own.iter().chain(self.cast).map(|&(planet, cell)| (planet, Cell::wrapping(cell)));
        let is_quiet = |cell: &Cell| {
            let mut landings = self.own.iter().map(|&(_, start)| Cell::wrapping(start).advanced(self.pips));
            let is_aspect = |landing| {
                [*cell, cell.advanced(self.pips)]
                    .into_iter()
                    .any(|at| AspectKind::between(landing, at).is_some())
            };
            !landings.any(is_aspect) && placed().all(|(_, taken)| taken != *cell)
        };
        let quiet: Vec<Cell> = Cell::all().filter(is_quiet).collect();
        ByPlanet::from_fn(|planet| match placed().find(|(it, _)| *it == planet) {
            Some((_, cell)) => cell,
            None => quiet[planet.index() * quiet.len() / Planet::ALL.len()],
        })
    }
}
