//! The analysis of one turn, in words.

use bots::analysis::{self, Advice, Reason};
use rules::{
    astralida::{Aspect, Event, Turn},
    zodiac::Planet,
};
use ui::words;

use super::{Game, percent};
use crate::astralida::{Better, Names, Remark};

/// A die that moves a chance by less than this many points is not worth a sentence.
const NOTABLE_LUCK: i32 = 5;

/// How much a turn gave away, marked as chess players mark it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Slip {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The fewest points of winning chance that it loses.
    pub const fn least(self) -> i32 {
        [3, 7, 15][self as usize]
    }

    pub const fn id(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    pub const fn mark(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }

    pub fn name(self) -> String {
        t!("review-slip", slip = self.id())
    }

    pub fn of(step: &analysis::Step) -> Option<Self> {
        let lost = percent(step.better?.gain);
        Self::ALL.into_iter().rfind(|slip| lost >= slip.least())
    }
}

/// What there is to say about the event with this index.
pub fn remark(game: &Game, index: usize, step: &analysis::Step) -> Remark {
    let luck = luck(game, index, step);
    let Event::Turn { turn: played, .. } = game.steps[index].event else {
        return Remark { luck, ..Remark::default() };
    };
    let slip = Slip::of(step);
    let verdict = match (slip, step.better) {
        (Some(slip), _) => format!("{} {}", slip.mark(), slip.name()),
        (None, Some(_)) => t!("review-good"),
        (None, None) => t!("review-best"),
    };
    let better =
        step.better.map(|advice| Better { turn: advice.turn, words: instead(advice, played, game.names) });
    Remark { verdict, slip: slip.map(|slip| slip.id().to_owned()), better, luck, ..Remark::default() }
}

/// "It was better to move Venus. That would have opened the Mars–Venus trine for 72. It was worth about 4 points…"
pub fn instead(advice: Advice, played: Turn, names: Names) -> String {
    let Turn { planet, free, .. } = advice.turn;
    let moved = [Some(planet).filter(|&own| own != played.planet), free.filter(|_| free != played.free)];
    let moving = moving(moved).unwrap_or_else(|| t!("review-step-same-move"));
    let mut steps = Vec::from_iter([moving].into_iter().chain(spending(advice)));
    if steps.len() == 1 && played.work.or(played.buy).is_some() {
        steps.push(t!("review-step-keep"));
    }
    let gain = t!("review-gain", points = percent(advice.gain));
    format!("{} {} {gain}", t!("review-instead", steps = list(&steps)), reason(advice.reason, "past", names))
}

/// "The master would move Mars and Venus, and take the card “Mars–Venus, harmonious” for 144. Next to…"
pub fn hint_in_words(advice: Advice, names: Names) -> String {
    let moving = moving([Some(advice.turn.planet), advice.turn.free]);
    let steps = list(&Vec::from_iter(moving.into_iter().chain(spending(advice))));
    let why = reason(advice.reason, "now", names);
    format!("{} {why}", t!("review-hint-turn", steps = steps))
}

fn moving(planets: [Option<Planet>; 2]) -> Option<String> {
    let planets = Vec::from_iter(planets.into_iter().flatten().map(words::planet_object));
    let and = format!(" {} ", t!("review-and"));
    (!planets.is_empty()).then(|| t!("review-step-move", planets = planets.join(&and)))
}

fn spending(Advice { turn, card, price, .. }: Advice) -> impl Iterator<Item = String> {
    let card = card.map(|card| t!("review-step-card", card = words::card(card), price = price));
    card.into_iter().chain(turn.buy.map(|planet| t!("review-step-buy", planet = planet.id())))
}

fn list(steps: &[String]) -> String {
    match steps {
        [first @ .., last] if !first.is_empty() => {
            t!("review-steps", first = first.join(", "), last = last.clone())
        }
        _ => steps.concat(),
    }
}

/// `when` is "past" for a turn that was not taken, and "now" for one that still can be.
fn reason(reason: Reason, when: &str, names: Names) -> String {
    let effect = match reason {
        Reason::Even => return t!("review-even"),
        Reason::Forced => return t!("review-forced"),
        Reason::Buys(_) => t!("review-buys", when = when),
        Reason::TakesCard(_) => t!("review-takes-card", when = when),
        Reason::CompletesPair(planet) => t!("review-completes-pair", when = when, planet = planet.id()),
        Reason::AvoidsExile(planet) => t!("review-avoids-exile", when = when, planet = planet.id()),
        Reason::Saves(sum) => t!("review-saves", when = when, count = sum),
        Reason::Opens(aspect) => {
            t!("review-opens", when = when, aspect = named(aspect), value = aspect.value())
        }
        Reason::Avoids(aspect) => {
            t!("review-avoids", when = when, aspect = named(aspect), value = aspect.value())
        }
        Reason::Earns { purse, instead_of } => t!("review-earns", when = when, to = purse, from = instead_of),
        Reason::Withholds { seat, purse, instead_of } => {
            t!("review-withholds", when = when, name = names.isolated(seat), to = purse, from = instead_of)
        }
        Reason::Prepares { percent, instead_of } => {
            t!("review-prepares", when = when, to = percent, from = instead_of)
        }
        Reason::Denies { seat, percent, instead_of } => {
            t!("review-denies", when = when, name = names.isolated(seat), to = percent, from = instead_of)
        }
        Reason::Promises(sum) => t!("review-promises", when = when, sum = sum),
        Reason::Hinders { seat, sum } => {
            t!("review-hinders", when = when, name = names.isolated(seat), sum = sum)
        }
        Reason::Position => t!("review-position", when = when),
    };
    t!("review-why", when = when, effect = effect)
}

/// "the Mars–Venus trine", as the object of a verb.
fn named(aspect: Aspect) -> String {
    let [first, second] = [aspect.from, aspect.to].map(|end| words::planet(end.planet));
    t!("review-aspect", aspect = aspect.kind.id(), first = first, second = second)
}

/// What a turn's die did for the mover, or the house die for whomever it favoured most.
pub fn luck(game: &Game, index: usize, step: &analysis::Step) -> Option<String> {
    let seat = step.subject(game.steps[index].event);
    let points = percent(step.luck[seat]);
    let (name, luck) = (game.names.isolated(seat), if points > 0 { "good" } else { "bad" });
    (points.abs() >= NOTABLE_LUCK)
        .then(|| t!("review-die-luck", luck = luck, name = name, points = points.abs()))
}
