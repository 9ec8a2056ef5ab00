//! Why one turn is better than another, as data for each language to put into words.

use rules::{
    astralida::{
        Aspect, Astralirs, Character, FIRST_WORKING_ROUND, Outcome, Party, Payment, Position, Seat, Turn,
    },
    dice::Die,
    zodiac::Planet,
};
use serde::{Deserialize, Serialize};

use crate::{chance::after, evaluation::Prospects};

/// The least differences that are given as a reason.
#[derive(Clone, Copy)]
struct Margin {
    sum: Astralirs,
    /// In the chance of a card.
    percent: u8,
}

/// A smaller difference is seldom what decides, and is named only if there is no other.
const NOTABLE: Margin = Margin { sum: 30, percent: 10 };
const SLIGHT: Margin = Margin { sum: 5, percent: 2 };

/// The plainest way in which the better turn differs from the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// It buys this planet, where the other turn buys none.
    Buys(Planet),
    /// It works through this aspect, where the other turn takes no card.
    TakesCard(Aspect),
    /// Its card is the second of a pair with this free planet, and the other turn's is not.
    CompletesPair(Planet),
    /// It leaves this planet's token face up, and flips none that the other turn does not.
    AvoidsExile(Planet),
    /// It spends less on cards and planets, and leaves this many astralirs more.
    Saves(Astralirs),
    /// It is paid for this harmonious aspect, which the other turn does not make.
    Opens(Aspect),
    /// It does not make this tense aspect, which the other turn pays in full.
    Avoids(Aspect),
    /// It leaves a fuller purse.
    Earns { purse: Astralirs, instead_of: Astralirs },
    /// It leaves a rival's purse emptier.
    Withholds { seat: Seat, purse: Astralirs, instead_of: Astralirs },
    /// It raises the chance of a card next turn to about `percent`, from `instead_of`.
    Prepares { percent: u8, instead_of: u8 },
    /// It lowers a rival's chance of a card next turn to about `percent`, from `instead_of`.
    Denies { seat: Seat, percent: u8, instead_of: u8 },
    /// Next turn's aspects should bring about this much more.
    Promises(Astralirs),
    /// A rival's next aspects should bring them about this much less.
    Hinders { seat: Seat, sum: Astralirs },
    /// No one thing stands out: it only does better when both turns are played on through the same dice.
    Position,
    /// Nor does it do clearly better then. Only a hint is given for so little.
    Even,
    /// There is no other legal turn.
    Forced,
}

impl Reason {
    pub(super) fn to_prefer(position: &Position, die: Die, better: Turn, other: Turn) -> Self {
        if better == other {
            return Self::Forced;
        }
        let [Ok(this), Ok(that)] = [better, other].map(|turn| position.preview(die, turn)) else {
            return Self::Position;
        };
        let ends = [better, other].map(|turn| after(position, die, Some(turn)));
        let turns = Comparison { this, that, ends };
        let by = |margin| {
            turns
                .card_chances(margin)
                .or_else(|| turns.purse(margin))
                .or_else(|| turns.rival_purses(margin))
                .or_else(|| turns.incomes(margin))
        };
        turns
            .spending()
            .or_else(|| turns.exile())
            .or_else(|| by(NOTABLE))
            .or_else(|| by(SLIGHT))
            .unwrap_or(Self::Position)
    }
}

/// The better turn, the other, and the positions that they leave.
struct Comparison {
    this: Outcome,
    that: Outcome,
    ends: [Position; 2],
}

impl Comparison {
    fn spending(&self) -> Option<Reason> {
        let Self { this, that, ends } = self;
        let paired = |outcome: &Outcome, end: &Position| {
            let (cards, free) = (end.players()[outcome.seat].cards, end.free_planets());
            let partners = cards.pairs_with(outcome.turn.planet) & free;
            outcome.turn.work.filter(|&other| partners.contains(other) && self.plays_again(outcome.seat))
        };
        let spent = |outcome: &Outcome| outcome.purse_settled - outcome.purse_after;
        let saved = this.purse_after.saturating_sub(that.purse_after);
        match (this.turn.buy, this.worked, paired(this, &ends[0])) {
            (Some(planet), ..) if that.turn.buy.is_none() => Some(Reason::Buys(planet)),
            (_, Some(aspect), _) if that.worked.is_none() => Some(Reason::TakesCard(aspect)),
            (.., Some(planet)) if paired(that, &ends[1]).is_none() => Some(Reason::CompletesPair(planet)),
            _ if spent(that) >= spent(this) + NOTABLE.sum && saved >= NOTABLE.sum => {
                Some(Reason::Saves(saved))
            }
            _ => None,
        }
    }

    fn exile(&self) -> Option<Reason> {
        let (this, that) = (self.this.sky().flipped, self.that.sky().flipped);
        let matters = (this & !that).is_empty() && self.plays_again(self.this.seat);
        (that & !this).first().filter(|_| matters).map(Reason::AvoidsExile)
    }

    fn card_chances(&self, margin: Margin) -> Option<Reason> {
        let change = |seat: Seat| {
            let prospects =
                self.prospects(seat).filter(|_| self.next_round(seat) >= Some(FIRST_WORKING_ROUND))?;
            let [percent, instead_of] = prospects.map(|prospects| (100.0 * prospects.card).round() as u8);
            Some(match seat == self.this.seat {
                true => (percent.saturating_sub(instead_of), Reason::Prepares { percent, instead_of }),
                false => (instead_of.saturating_sub(percent), Reason::Denies { seat, percent, instead_of }),
            })
        };
        greatest(self.seats().filter_map(change), margin.percent)
    }

    /// An aspect is named only if it explains most of the difference.
    fn purse(&self, margin: Margin) -> Option<Reason> {
        let Self { this, that, .. } = self;
        let (purse, instead_of) = (this.purse_after, that.purse_after);
        let more = purse.checked_sub(instead_of).filter(|&more| more >= margin.sum)?;
        let opened = only_in(this, that, Character::Harmonious).map(|it| (it.value(), Reason::Opens(it)));
        let avoided = only_in(that, this, Character::Tense).map(|it| (it.value(), Reason::Avoids(it)));
        let explaining = opened.chain(avoided).filter(|&(value, _)| value <= 2 * more);
        greatest(explaining, more.div_ceil(2)).or(Some(Reason::Earns { purse, instead_of }))
    }

    fn rival_purses(&self, margin: Margin) -> Option<Reason> {
        let change = |seat: Seat| {
            let [purse, instead_of] = self.ends.each_ref().map(|end| end.players()[seat].purse);
            (instead_of.saturating_sub(purse), Reason::Withholds { seat, purse, instead_of })
        };
        greatest(self.seats().filter(|&seat| seat != self.this.seat).map(change), margin.sum)
    }

    fn incomes(&self, margin: Margin) -> Option<Reason> {
        let change = |seat: Seat| {
            let [this, that] = self.prospects(seat)?.map(|prospects| prospects.income);
            let is_mover = seat == self.this.seat;
            let sum = if is_mover { this - that } else { that - this }.max(0.0).round() as Astralirs;
            Some((sum, if is_mover { Reason::Promises(sum) } else { Reason::Hinders { seat, sum } }))
        };
        greatest(self.seats().filter_map(change), margin.sum)
    }

    fn seats(&self) -> impl Iterator<Item = Seat> {
        0..self.ends[0].players().len()
    }

    /// The round of the seat's next turn, if it has one after either of the two.
    fn next_round(&self, seat: Seat) -> Option<u16> {
        let [this, that] = self.ends.each_ref().map(|end| {
            let round = end.round() + u16::from(seat < end.to_move()?);
            (round <= end.options().rounds && end.players()[seat].is_playing()).then_some(round)
        });
        that.and(this)
    }

    fn plays_again(&self, seat: Seat) -> bool {
        self.next_round(seat).is_some()
    }

    fn prospects(&self, seat: Seat) -> Option<[Prospects; 2]> {
        self.plays_again(seat).then(|| self.ends.each_ref().map(|end| Prospects::of(end, seat)))
    }
}

/// The aspects whose whole value changes hands in one outcome, and which the other does not make.
fn only_in(one: &Outcome, other: &Outcome, character: Character) -> impl Iterator<Item = Aspect> {
    let is_made = move |aspect: &Aspect| other.payments().any(|paid| paid.aspect.card() == aspect.card());
    let is_whole = |paid: &Payment| paid.amount == paid.aspect.value() && paid.party != Party::Oneself;
    let aspects = one.payments().filter(is_whole).map(|paid| paid.aspect);
    aspects.filter(move |aspect| aspect.character() == character && !is_made(aspect))
}

fn greatest<T: Ord + Copy>(changes: impl Iterator<Item = (T, Reason)>, least: T) -> Option<Reason> {
    changes.filter(|&(change, _)| change >= least).max_by_key(|&(change, _)| change).map(|(_, reason)| reason)
}
