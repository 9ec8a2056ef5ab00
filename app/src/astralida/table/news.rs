//! What the others' turns did to the viewer, in a line or two.

use rules::astralida::{Event, Party, Seat};
use ui::{prelude::*, words};

use super::state::Table;
use crate::astralida::{Names, Step, timeline::seen_by};

#[component]
pub fn News(table: Table) -> impl IntoView {
    let news = Memo::new(move |_| {
        let (steps, you) = (table.steps.read(), table.you.get()?);
        let since = steps.len().saturating_sub(table.position.read().players().len() + 1);
        let since = seen_by(you, &steps).unwrap_or_default().max(since);
        let mut sentences = Vec::from_iter((since..steps.len()).flat_map(|index| {
            tell(&steps[index], index.checked_sub(1).map(|index| &steps[index]), you, table.names)
        }));
        // A phone has room for two lines, so what touched the viewer comes first.
        let touching = Vec::from_iter(sentences.extract_if(.., |(touches, _)| *touches));
        let text = Vec::from_iter(touching.into_iter().chain(sentences).map(|(_, words)| words)).join(" ");
        Some(text).filter(|text| !text.is_empty() && !table.position.read().is_over())
    });
    view! { <p class="turn-news" hidden=move || news.read().is_none()><span>{news}</span></p> }
}

/// Sentences on a step, each with whether it touched the viewer.
fn tell(step: &Step, before: Option<&Step>, you: Seat, names: Names) -> Vec<(bool, String)> {
    let mut told = Vec::new();
    match (step.event, step.outcome) {
        (Event::Turn { seat, .. }, Some(outcome)) if seat != you => {
            let name = || names.isolated(seat);
            let to_you = outcome.payments().filter(|payment| payment.party == Party::Seat(you));
            let amount: u32 = to_you.map(|payment| payment.amount).sum();
            told.extend((amount > 0).then(|| (true, t!("since-pays-you", name = name(), amount = amount))));
            told.extend(
                outcome.worked.map(|aspect| {
                    (false, t!("since-takes", name = name(), card = words::card(aspect.card())))
                }),
            );
            told.extend(
                outcome.turn.buy.map(|it| (false, t!("since-buys", name = name(), planet = it.id()))),
            );
            if told.is_empty() {
                let planet = outcome.turn.free.unwrap_or(outcome.turn.planet).id();
                let (earned, paid) = (outcome.earned(), outcome.paid());
                let purse = if earned > paid {
                    "gains"
                } else if earned < paid {
                    "loses"
                } else {
                    "same"
                };
                let amount = earned.abs_diff(paid);
                told.push((
                    false,
                    t!("since-moves", name = name(), planet = planet, purse = purse, amount = amount),
                ));
            }
        }
        (Event::Houses { .. }, _) => {
            for planet in step.after.players()[you].planets.iter() {
                let is_exiled = |step: &Step| step.after.sky().placement(planet).in_exile();
                if before.is_some_and(|before| is_exiled(before) != is_exiled(step)) {
                    let way = if is_exiled(step) { "in" } else { "out" };
                    told.push((true, t!("since-ring", planet = planet.id(), way = way)));
                }
            }
        }
        (Event::Resign { seat }, _) => {
            told.push((false, t!("play-log-resigns", name = names.isolated(seat))))
        }
        (Event::Turn { .. }, _) => {}
    }
    told
}
