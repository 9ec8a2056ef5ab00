//! Reviews a game: the chances at every step, better turns and why, and luck apart from skill.
//!
//! Chances are shares of a win, from 0 to 1. The same record always gives the same analysis.
//!
//! ```
//! use bots::{Level, analysis::analyse, arena::Arena};
//! use rules::astralida::Options;
//!
//! let options = Options { rounds: 5, ..Options::default() };
//! let arena = Arena { players: vec![Level::Novice.into(); 2], games: 1.try_into()?, seed: 1, options };
//! let (record, _) = arena.game(0)?;
//!
//! let analysis = analyse(&record, |_done, _total| {})?;
//! assert_eq!(analysis.steps.len(), record.events.len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod calibration;
mod forecast;
mod reason;

pub use calibration::{Band, calibrate, unexplained_swings};
use forecast::Forecast;
pub use reason::Reason;
use rules::{
    astralida::{Astralirs, Card, Event, Invalid, Position, Record, Seat, Turn},
    dice::Die,
};
use serde::{Deserialize, Serialize};

use crate::{
    chance::{Chance, after},
    evaluation::TUNED,
    search::Search,
};

/// The most nodes that a long game shares among its turns.
const BUDGET: u32 = 1_200_000;
/// The same for the forecasts of its positions.
const FORECASTS_BUDGET: u32 = 900_000;
/// A smaller gain than this is within the search's noise, and names no better turn.
const WORTH_SAYING: f32 = 0.01;
/// How far luck and choice must move a seat's chance in one event for it to be a turning point.
const TURNING: f32 = 0.1;
const MOST_TURNING_POINTS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// Each seat's chance before the first event.
    pub start: Vec<f32>,
    /// One for each event of the record.
    pub steps: Vec<Step>,
    /// By seat.
    pub totals: Vec<Total>,
    /// The events whose luck or choice moved the chances most, in the order of play.
    pub turning_points: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// Each seat's chance after the event.
    pub chances: Vec<f32>,
    /// What the die gave each seat: its chance after this face, well played, less the mean of all six.
    pub luck: Vec<f32>,
    /// For a turn, unless none was clearly better.
    pub better: Option<Advice>,
}

impl Step {
    /// Whom the step's event is about: the seat that acted, or the one that the house die favoured most.
    pub fn subject(&self, event: Event) -> Seat {
        match event {
            Event::Turn { seat, .. } | Event::Resign { seat } => seat,
            Event::Houses { .. } => {
                (0..self.luck.len()).max_by(|&a, &b| self.luck[a].total_cmp(&self.luck[b])).unwrap_or(0)
            }
        }
    }

    /// What the die gave the step's subject, less what its choice gave away.
    fn explained(&self, seat: Seat) -> f32 {
        self.luck[seat] - self.better.map_or(0.0, |advice| advice.gain)
    }
}

/// A turn to prefer to another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub turn: Turn,
    /// The card that it takes.
    pub card: Option<Card>,
    /// What it pays for that card.
    pub price: Astralirs,
    /// How much more chance of winning it leaves.
    pub gain: f32,
    pub reason: Reason,
}

/// One seat's whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Total {
    /// The chance gained from everybody's dice, or lost if negative.
    pub luck: f32,
    /// The chance given away by the seat's own choices: the sum of the gains that it missed.
    pub lost: f32,
}

/// Analyses a legal record. `progress` is told how many events are done, and of how many.
pub fn analyse(record: &Record, mut progress: impl FnMut(usize, usize)) -> Result<Analysis, Invalid> {
    let positions = record.positions()?;
    let turns = record.events.iter().filter(|event| matches!(event, Event::Turn { .. })).count() as u32;
    let search = Search { nodes: Search::MASTER.nodes.min(BUDGET / turns.max(1)) };
    let (mut steps, mut totals) = (Vec::new(), vec![Total::default(); record.setup.planets.len()]);
    let nodes = Forecast::NODES.min(FORECASTS_BUDGET / positions.len() as u32);
    let mut forecast = Forecast::new(&positions[0], nodes);
    let start = forecast.chances();

    for (&event, [before, after]) in record.events.iter().zip(positions.array_windows()) {
        let next = Forecast::new(after, nodes);
        let chances = next.chances();
        let (luck, better) = match event {
            Event::Houses { die } => (forecast.luck(die), None),
            Event::Turn { seat, die, turn } => {
                // The gain and the chance are separate estimates, and together must not pass certainty.
                let better = advise(search, before, die, turn)
                    .map(|advice| Advice { gain: advice.gain.min(1.0 - chances[seat]), ..advice })
                    .filter(|advice| advice.gain >= WORTH_SAYING);
                totals[seat].lost += better.map_or(0.0, |advice| advice.gain);
                (forecast.luck(die), better)
            }
            Event::Resign { .. } => (vec![0.0; totals.len()], None),
        };
        totals.iter_mut().zip(&luck).for_each(|(total, luck)| total.luck += luck);
        forecast = next;
        steps.push(Step { chances, luck, better });
        progress(steps.len(), record.events.len());
    }
    Ok(Analysis { turning_points: turning_points(&record.events, &start, &steps), start, steps, totals })
}

/// Each seat's chance of winning from a position.
pub fn chances(position: &Position) -> Vec<f32> {
    Forecast::new(position, Forecast::NODES).chances()
}

/// The best turn, weighed against the best turn that differs from it. `None` if no turn is awaited.
pub fn hint(position: &Position, die: Die) -> Option<Advice> {
    let (seat, chance) = (position.to_move()?, &mut Chance::new(0));
    let turn = Search::MASTER.choose(position, die, chance)?;
    let utility = |&other: &Turn| TUNED.outlook(&after(position, die, Some(other))).utility(seat);
    let others = position.legal_turns(die).filter(|&other| other != turn);
    let second = others.max_by(|a, b| utility(a).total_cmp(&utility(b))).unwrap_or(turn);
    Some(weigh(Search::MASTER, position, die, [turn, second], chance))
}

fn advise(search: Search, position: &Position, die: Die, played: Turn) -> Option<Advice> {
    let chance = &mut Chance::new(0);
    let best = search.choose(position, die, chance).filter(|&best| best != played)?;
    Some(weigh(search, position, die, [best, played], chance))
}

/// The dice that chose a turn would flatter it, so its gain is measured on fresh ones.
fn weigh(search: Search, position: &Position, die: Die, turns: [Turn; 2], chance: &mut Chance) -> Advice {
    let [better, other] = Search { nodes: search.nodes / 2 }.compare(position, die, turns, chance);
    let gain = (better.chance() - other.chance()).max(0.0);
    let reason = match Reason::to_prefer(position, die, better.turn, other.turn) {
        Reason::Position if gain < WORTH_SAYING => Reason::Even,
        reason => reason,
    };
    let worked = position.preview(die, better.turn).ok().and_then(|outcome| outcome.worked);
    Advice {
        turn: better.turn,
        card: worked.map(|aspect| aspect.card()),
        price: worked.map_or(0, |aspect| aspect.price()),
        gain,
        reason,
    }
}

/// What all the dice of a game gave each seat. Over many games its mean is exactly zero.
pub(crate) fn luck_of_game(record: &Record) -> Result<Vec<f32>, Invalid> {
    let mut totals = vec![0.0; record.setup.planets.len()];
    for (event, position) in record.events.iter().zip(record.positions()?) {
        if let &(Event::Houses { die } | Event::Turn { die, .. }) = event {
            let luck = Forecast::at_a_glance(&position).luck(die);
            totals.iter_mut().zip(luck).for_each(|(total, luck)| *total += luck);
        }
    }
    Ok(totals)
}

/// Only as much of a swing counts as the die and the choice account for, since the rest is the forecast's error.
fn turning_points(events: &[Event], start: &[f32], steps: &[Step]) -> Vec<usize> {
    let swing = |index: usize| {
        let (step, event) = (&steps[index], events[index]);
        let before = index.checked_sub(1).map_or(start, |previous| &steps[previous].chances);
        let seat = step.subject(event);
        let moved = step.chances[seat] - before[seat];
        let explained = if let Event::Resign { .. } = event { moved } else { step.explained(seat) };
        moved.abs().min(explained * moved.signum())
    };
    let mut points = Vec::from_iter((0..steps.len()).filter(|&index| swing(index) >= TURNING));
    points.sort_by(|&a, &b| swing(b).total_cmp(&swing(a)));
    points.truncate(MOST_TURNING_POINTS);
    points.sort_unstable();
    points
}
