//! Why one turn is better than another, as data for each language to put into words.

use rules::{
    astralida::{Aspect, Astralirs, Character, Outcome, Position, Seat, Turn},
    dice::Die,
    zodiac::Planet,
};
use serde::{Deserialize, Serialize};

use crate::{chance::after, evaluation::Prospects};

/// A difference in purses below this is seldom what decides.
const NOTABLE_SUM: Astralirs = 30;
/// Nor is a difference in the chance of a card below this.
const NOTABLE_CHANCE: f32 = 0.1;

/// The plainest way in which the better turn differs from the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// It buys this planet.
    Buys(Planet),
    /// It works through this aspect, where the other turn takes no card or a worse one.
    TakesCard(Aspect),
    /// It keeps this planet's token face up, or turns it back.
    AvoidsExile(Planet),
    /// It keeps this many astralirs more, which the other turn spends on a card or a planet.
    Saves(Astralirs),
    /// It opens this harmonious aspect.
    Opens(Aspect),
    /// It avoids this tense aspect, which the other turn pays.
    Avoids(Aspect),
    /// It raises the chance of a card next turn to about `percent`, from `instead_of`.
    Prepares { percent: u8, instead_of: u8 },
    /// It lowers a rival's chance of a card next turn to about `percent`, from `instead_of`.
    Denies { seat: Seat, percent: u8, instead_of: u8 },
    /// Nothing stands out at once: the planets stand better for the turns to come.
    Position,
}

impl Reason {
    pub(super) fn to_prefer(position: &Position, die: Die, better: Turn, other: Turn) -> Self {
        let [Ok(this), Ok(that)] = [better, other].map(|turn| position.preview(die, turn)) else {
            return Self::Position;
        };
        let ends = [better, other].map(|turn| after(position, die, Some(turn)));
        let another_card = || this.worked.filter(|_| better.work != other.work).map(Self::TakesCard);
        spending(&this, &that)
            .or_else(|| exile(&this, &that))
            .or_else(|| next_turns(&ends, this.seat))
            .or_else(|| payments(&this, &that))
            .or_else(another_card)
            .unwrap_or(Self::Position)
    }
}

fn spending(this: &Outcome, that: &Outcome) -> Option<Reason> {
    let spent = |outcome: &Outcome| outcome.purse_settled - outcome.purse_after;
    let saved =
        spent(that).saturating_sub(spent(this)).min(this.purse_after.saturating_sub(that.purse_after));
    match (this.turn.buy, this.worked, that.worked) {
        (Some(planet), ..) if that.turn.buy != Some(planet) => Some(Reason::Buys(planet)),
        (_, Some(aspect), None) => Some(Reason::TakesCard(aspect)),
        _ => (saved >= NOTABLE_SUM).then_some(Reason::Saves(saved)),
    }
}

fn exile(this: &Outcome, that: &Outcome) -> Option<Reason> {
    (that.sky().flipped & !this.sky().flipped).first().map(Reason::AvoidsExile)
}

fn next_turns(ends: &[Position; 2], mover: Seat) -> Option<Reason> {
    let end = &ends[0];
    let prepared = |seat: Seat| {
        let round = end.round() + u16::from(seat < end.to_move()?);
        let may_work = (rules::astralida::FIRST_WORKING_ROUND..=end.options().rounds).contains(&round);
        let [this, that] = (may_work && end.players()[seat].is_playing())
            .then(|| ends.each_ref().map(|end| Prospects::of(end, seat).card))?;
        let [percent, instead_of] = [this, that].map(|chance| (100.0 * chance).round() as u8);
        Some(match seat == mover {
            true => (this - that, Reason::Prepares { percent, instead_of }),
            false => (that - this, Reason::Denies { seat, percent, instead_of }),
        })
    };
    let greatest = (0..end.players().len()).filter_map(prepared).max_by(|a, b| a.0.total_cmp(&b.0));
    greatest.filter(|&(change, _)| change >= NOTABLE_CHANCE).map(|(_, reason)| reason)
}

fn payments(this: &Outcome, that: &Outcome) -> Option<Reason> {
    // The aspect that is worth most more in one outcome than in the other, with that margin.
    let only_in = |one: &Outcome, other: &Outcome, character| {
        let in_other = |aspect: Aspect| {
            other
                .payments()
                .find(|payment| payment.aspect.card() == aspect.card())
                .map_or(0, |payment| payment.amount)
        };
        let payments = one.payments().filter(|payment| payment.aspect.character() == character);
        let margins =
            payments.map(|payment| (payment.amount.saturating_sub(in_other(payment.aspect)), payment.aspect));
        margins.max_by_key(|&(margin, _)| margin).filter(|&(margin, _)| margin > 0)
    };
    let opened =
        only_in(this, that, Character::Harmonious).map(|(margin, aspect)| (margin, Reason::Opens(aspect)));
    let avoided =
        only_in(that, this, Character::Tense).map(|(margin, aspect)| (margin, Reason::Avoids(aspect)));
    let richer = this.purse_settled >= that.purse_settled + NOTABLE_SUM;
    opened
        .into_iter()
        .chain(avoided)
        .filter(|_| richer)
        .max_by_key(|&(margin, _)| margin)
        .map(|(_, reason)| reason)
}
