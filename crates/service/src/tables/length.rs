//! About how long a game takes.

use std::time::Duration;

use protocol::tables::{NewTable, TableKind};

use super::pace::Pace;
use crate::games::rules_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UsualLength {
    /// What each answer is taken to need.
    pub turn: Duration,
    pub game: Duration,
}

impl UsualLength {
    /// None where nobody waits for another person.
    pub fn of(terms: &NewTable) -> Option<Self> {
        let people = terms.seats.saturating_sub(terms.bots.len() as u8);
        let waits = rules_of(terms.game).usual_waits(&terms.options, people).ok()?;
        let turn = Pace::of(terms.turn_limit, terms.bank).usual_turn();
        let game = if terms.weekends_off.is_some() { turn * waits * 7 / 5 } else { turn * waits };
        (terms.kind == TableKind::Standard && people > 1).then_some(Self { turn, game })
    }
}
