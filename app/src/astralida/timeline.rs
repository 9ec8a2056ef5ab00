//! A game's events, each with what it did.

use protocol::{astralida::AstralidaView, tables::Origin};
use rules::astralida::{Event, Outcome, Position, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub event: Event,
    pub round: u16,
    /// For a turn.
    pub outcome: Option<Outcome>,
    pub origin: Origin,
    pub after: Position,
}

impl Step {
    /// Plays an event, if the rules allow it.
    pub fn play(position: &mut Position, event: Event, origin: Origin) -> Option<Self> {
        let round = position.round();
        let outcome = match event {
            Event::Turn { die, turn, .. } => position.preview(die, turn).ok(),
            Event::Houses { .. } | Event::Resign { .. } => None,
        };
        position.play(event).ok()?;
        Some(Self { event, round, outcome, origin, after: *position })
    }

    /// Whether a deadline, an order or the want of a choice played it, with its player elsewhere.
    pub fn is_in_absence(&self) -> bool {
        !matches!(self.origin, Origin::Player | Origin::Bot)
    }
}

pub fn timeline(view: &AstralidaView) -> Vec<Step> {
    let mut position = view.start;
    view.events.iter().map_while(|logged| Step::play(&mut position, logged.event, logged.origin)).collect()
}

/// How many steps there were up to the last turn that this seat chose itself, if it has chosen any.
pub fn seen_by(seat: Seat, steps: &[Step]) -> Option<usize> {
    let is_own =
        |step: &Step| !step.is_in_absence() && step.outcome.is_some_and(|outcome| outcome.seat == seat);
    steps.iter().rposition(is_own).map(|index| index + 1)
}
