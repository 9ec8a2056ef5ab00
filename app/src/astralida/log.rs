//! The game told in words.

use protocol::tables::Origin;
use rules::astralida::{Aspect, Character, Event, Flip, Move, Outcome, PLANET_PRICE, Party, Payment};
use ui::{
    prelude::*,
    words::{self, Notion},
};

use super::{Names, die::DieFace, names::SeatName, reading::CardLink, sum::aspect_with, timeline::Step};

/// Some steps of the game, the latest first.
#[component]
pub fn Log(steps: Vec<Step>, names: Names) -> impl IntoView {
    view! { <ol class="log">{steps.into_iter().rev().map(|step| entry(step, names)).collect_view()}</ol> }
}

fn entry(step: Step, names: Names) -> AnyView {
    let mark = origin(&step)
        .map(|how| view! { <span class="tag" class:missed={step.origin == Origin::Deadline}>{how}</span> });
    match (step.event, step.outcome) {
        (Event::Turn { seat, die, .. }, Some(outcome)) => {
            let change = i64::from(outcome.purse_after) - i64::from(outcome.purse_before);
            let worked = outcome
                .worked
                .map(|aspect| view! { " "<CardLink card=aspect.card()>{working(aspect)}</CardLink> });
            view! {
                <li>
                    <p class="log-head"><DieFace die/><SeatName seat names/>{mark}<b data-term=Notion::Money.key()>{words::signed(change)}</b></p>
                    <p>{moving(&outcome, names)}{worked}" "{buying(&outcome)}</p>
                </li>
            }
        }
        (Event::Houses { die }, _) => {
            view! { <li class="log-round"><DieFace die/>{headline(&step, names)}</li> }
        }
        _ => view! { <li><p class="log-head">{headline(&step, names)}{mark}</p></li> },
    }
}

/// A step as a screen reader hears it.
pub fn announcement(step: &Step, names: Names) -> String {
    let mut sentences = vec![headline(step, names)];
    sentences.extend(origin(step).map(|how| how + "."));
    if let Some(outcome) = &step.outcome {
        sentences.extend(
            [Some(moving(outcome, names)), outcome.worked.map(working), buying(outcome)]
                .into_iter()
                .flatten(),
        );
    }
    sentences.join(" ")
}

fn origin(step: &Step) -> Option<String> {
    step.is_in_absence().then(|| t!("play-log-origin", origin = step.origin.id()))
}

fn headline(step: &Step, names: Names) -> String {
    match step.event {
        Event::Houses { die } => t!("play-log-houses", round = step.round, pips = die.pips()),
        Event::Turn { seat, die, .. } => {
            t!("play-log-throws", name = names.isolated(seat), pips = die.pips())
        }
        Event::Resign { seat } => t!("play-log-resigns", name = names.isolated(seat)),
    }
}

/// Where the mover's own planet goes, and whether that is into exile or out of it.
pub fn journey(outcome: &Outcome) -> String {
    let planet = outcome.turn.planet;
    let exile = match outcome.flip {
        Some(Flip::Exiled) => Some(t!("play-log-exiled")),
        Some(Flip::Restored) => Some(t!("play-log-restored")),
        None => outcome.sky().placement(planet).in_exile().then(|| t!("play-in-exile", planet = planet.id())),
    };
    let house = outcome.sky().house(planet).numeral();
    let arrival = t!("play-log-own", travel = travel(outcome.moved), numeral = house);
    exile.into_iter().fold(arrival, |arrival, exile| format!("{arrival} {exile}"))
}

fn travel(Move { planet, from, to }: Move) -> String {
    let (planet, sign) = (planet.id(), to.sign().id());
    if from.sign() == to.sign() {
        t!("play-log-advances", planet = planet, sign = sign)
    } else {
        t!("play-log-enters", planet = planet, sign = sign)
    }
}

/// Both moves and the payments.
fn moving(outcome: &Outcome, names: Names) -> String {
    let mut sentences = vec![journey(outcome)];
    sentences.extend(outcome.free.map(|free| travel(free) + "."));
    sentences.extend(settling(outcome, names).map(|payments| t!("play-log-settles", payments = payments)));
    sentences.join(" ")
}

/// "trine with Jupiter +72, square with Mars −16 (to the bank)", if any money moves.
pub fn settling(outcome: &Outcome, names: Names) -> Option<String> {
    let payment = |payment: Payment| {
        let amount = words::change(payment.aspect.character(), payment.amount);
        let payee = payee(payment, names).map(|payee| format!(" ({payee})")).unwrap_or_default();
        format!("{} {amount}{payee}", aspect_with(payment.aspect))
    };
    let payments: Vec<String> =
        outcome.payments().filter(|payment| payment.amount > 0).map(payment).collect();
    (!payments.is_empty()).then(|| payments.join(", "))
}

/// Who gets the money of a tense aspect, and whether that is less than it asks.
pub fn payee(Payment { aspect, party, amount }: Payment, names: Names) -> Option<String> {
    if aspect.character() == Character::Harmonious || aspect.value() == 0 {
        return None;
    }
    let payee = match party {
        Party::Bank => t!("play-to-bank"),
        Party::Seat(seat) => t!("play-to-player", name = names.isolated(seat)),
        Party::Oneself => t!("play-to-oneself"),
    };
    Some(if amount < aspect.value() { t!("play-short", payee = payee) } else { payee })
}

pub fn working(aspect: Aspect) -> String {
    t!("play-log-works", card = words::card(aspect.card()), price = aspect.price())
}

pub fn buying(outcome: &Outcome) -> Option<String> {
    outcome.turn.buy.map(|planet| t!("play-log-buys", planet = planet.id(), price = PLANET_PRICE))
}
