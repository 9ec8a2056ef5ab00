//! The turn that decided the game, and how much was luck. Both wait for the game's analysis.

use protocol::{routes, tables::TableId};
use service::{DecidingTurn, Ending, WonBy};
use ui::{live::Pending, prelude::*, words};

use crate::astralida::Names;

pub fn point(table: TableId, ending: &Ending, names: Names) -> Option<AnyView> {
    if matches!(ending.won_by, WonBy::Resignation | WonBy::Tie) {
        return None;
    }
    let review = view! { <a href=routes::review(table)>{t!("ending-review")}</a> };
    let turn = match ending.deciding_turn {
        Some(turn) => told(table, turn, ending, names),
        None if ending.analysing => {
            view! { <p class="muted">{t!("ending-analysing")}" "{review}</p><Pending/> }
        }
        None => view! { <p>{review}</p> },
    };
    let luck = ending.luck_percent.map(luck);
    let region = view! {
        <div id="ending-turn" class="ending-turn" data-live="" aria-live="polite">
            <h3 class="eyebrow">{t!("ending-turn-title")}</h3>
            {turn}{luck}
        </div>
    };
    Some(region.into_any())
}

fn told(table: TableId, turn: DecidingTurn, ending: &Ending, names: Names) -> AnyView {
    let DecidingTurn { event, round, seat, die, card, slip, percent_before, percent_after } = turn;
    let winner = ending.winners[0];
    let whose = |seat| if ending.you == Some(seat) { "you" } else { "other" };
    let deed = match (seat == winner, card, slip) {
        (true, Some(_), _) => "card",
        (true, None, _) => "good",
        (false, _, true) => "slip",
        (false, _, false) => "unlucky",
    };
    let (name, card) = (names.isolated(seat), card.map(words::card).unwrap_or_default());
    let what = t!(
        "ending-turn",
        who = whose(seat),
        name = name,
        round = round,
        pips = die,
        deed = deed,
        card = card
    );
    let name = names.isolated(winner);
    let swing =
        t!("ending-swing", who = whose(winner), name = name, from = percent_before, to = percent_after);
    view! { <p>{what}" "{swing}" "<a href=routes::review_at(table, event + 1)>{t!("ending-see-turn")}</a></p> }
}

fn luck(percent: u8) -> AnyView {
    // The analysis is an estimate, and last digits would claim too much.
    let percent = (percent + 5) / 10 * 10;
    let share = match percent {
        0 => "none",
        100 => "all",
        _ => "some",
    };
    view! {
        <p class="ending-luck" style=format!("--share:{percent}%")>{t!("ending-luck", share = share, percent = percent)}</p>
    }
}
