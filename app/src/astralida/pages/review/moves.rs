//! The game's turns, a round to a line, each a link to its position.

use bots::analysis::Analysis;
use rules::astralida::Event;
use ui::{
    glyphs::{Glyph, Symbol},
    prelude::*,
    words,
};

use super::{Game, advice::Slip, link};
use crate::astralida::{Step, announcement};

pub fn moves(game: &Game, analysis: Option<&Analysis>, shown: usize) -> AnyView {
    let entry = |&(index, step): &(usize, &Step)| {
        let slip = analysis.and_then(|analysis| Slip::of(&analysis.steps[index]));
        let (at, label) = (index + 1, label(game, step, slip));
        let mark = slip.map(|slip| view! { <b class="slip" data-slip=slip.id()>{slip.mark()}</b> });
        view! {
            <a href=link(at) data-at=at aria-current=(at == shown).then_some("true") tabindex=if at == shown.max(1) { 0 } else { -1 }>
                <span class="visually-hidden">{label}</span>
                <span aria-hidden="true">{shorthand(step)}{mark}</span>
            </a>
        }
    };
    let steps = Vec::from_iter(game.steps.iter().enumerate());
    let round = |steps: &[(usize, &Step)]| view! { <li>{steps.iter().map(entry).collect_view()}</li> };
    let rounds = steps.chunk_by(|a, b| a.1.round == b.1.round).map(round).collect_view();
    view! { <nav class="review-moves" aria-label=t!("review-moves")><ol>{rounds}</ol></nav> }
}

fn label(game: &Game, step: &Step, slip: Option<Slip>) -> String {
    let told = announcement(&Step { outcome: None, ..*step }, game.names);
    slip.into_iter().fold(told, |told, slip| format!("{told} {}", slip.name()))
}

/// A round's number, or a turn as its two planets, its takings, and what it won.
fn shorthand(step: &Step) -> AnyView {
    let badge = |seat: usize| view! { <span class="seat-number" data-seat=seat>{seat + 1}</span> };
    match (step.event, step.outcome) {
        (Event::Turn { seat, turn, .. }, Some(outcome)) => {
            let settled = i64::from(outcome.purse_settled) - i64::from(outcome.purse_before);
            view! {
                {badge(seat)}
                <Glyph of=turn.planet/>
                {turn.free.map(|free| view! { <Glyph of=free/> })}
                <small>{(settled != 0).then(|| words::signed(settled))}</small>
                {turn.work.map(|_| view! { <i><Glyph of=Symbol::CARD/></i> })}
                {turn.buy.map(|planet| view! { <i>"+"<Glyph of=planet/></i> })}
            }
        }
        (Event::Resign { seat }, _) => view! { {badge(seat)}<small>{t!("play-resigned")}</small> },
        _ => view! { <span class="review-round">{step.round}</span> },
    }
}
