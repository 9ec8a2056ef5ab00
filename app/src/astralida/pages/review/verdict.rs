//! What decided the game: its turning points, and each player's luck apart from their choices.

use bots::analysis::Analysis;
use rules::astralida::Seat;
use ui::{prelude::*, words};

use super::{
    Game,
    advice::{self, Slip},
    chances, link, percent,
};
use crate::astralida::{SeatName, Step, announcement};

pub fn turning_points(game: &Game, analysis: &Analysis) -> AnyView {
    let point = |&index: &usize| {
        let (step, judged) = (&game.steps[index], &analysis.steps[index]);
        let seat = judged.subject(step.event);
        let [from, to] = [index, index + 1].map(|at| percent(chances(analysis, at)[seat]));
        let slip = judged.better.zip(step.outcome).filter(|_| Slip::of(judged).is_some());
        let slip = slip.map(|(better, played)| advice::instead(better, played.turn, game.names));
        let luck = advice::luck(game, index, judged);
        let card = step.outcome.and_then(|outcome| outcome.worked);
        let card = card.map(|aspect| t!("review-point-card", card = words::card(aspect.card())));
        let told = [Some(announcement(&Step { outcome: None, ..*step }, game.names)), luck, card, slip];
        view! {
            <li>
                <a href=link(index + 1) data-at=index + 1>
                    <b>{t!("review-round", round = step.round)}</b>
                    <SeatName seat names=game.names/>
                    <span class="review-swing" class:tense={to < from}>{t!("review-swing", from = from, to = to)}</span>
                </a>
                <p>{Vec::from_iter(told.into_iter().flatten()).join(" ")}</p>
            </li>
        }
    };
    let points = match &analysis.turning_points[..] {
        [] => view! { <p class="muted">{t!("review-no-points")}</p> },
        points => view! { <ol class="stack review-points">{points.iter().map(point).collect_view()}</ol> },
    };
    view! { <section class="panel stack"><h2>{t!("review-points")}</h2>{points}</section> }
}

pub fn luck_and_skill(game: &Game, analysis: &Analysis) -> AnyView {
    let points = |seat: Seat| [analysis.totals[seat].luck, -analysis.totals[seat].lost].map(percent);
    let longest = game.seats().flat_map(points).map(i32::abs).max().unwrap_or(0).max(1);
    let bar = |name: String, points: i32| {
        view! {
            <dt>{name}</dt>
            <dd class:tense={points < 0} style=format!("--share:{}%", 50 * points.abs() / longest)>
                <span class="review-bar"></span>
                <b>{words::signed(points.into())}</b>
            </dd>
        }
    };
    let player = |seat: Seat| {
        let is_own = |step: &Step| step.outcome.is_some_and(|outcome| outcome.seat == seat);
        let turns = game.steps.iter().zip(&analysis.steps).filter(|(step, _)| is_own(step));
        let slips = Vec::from_iter(turns.filter_map(|(_, judged)| Slip::of(judged)));
        let count = |slip: Slip| {
            let count = slips.iter().filter(|&&made| made == slip).count();
            let words = t!("review-slips", slip = slip.id(), count = count);
            (count > 0).then(|| view! { <span><b class="slip" data-slip=slip.id() aria-hidden="true">{slip.mark()}</b>" "{words}</span> })
        };
        let counts = (!slips.is_empty()).then(|| view! { <p class="row">{Slip::ALL.map(count)}</p> });
        let [luck, lost] = points(seat);
        view! {
            <li>
                <h3><SeatName seat names=game.names/></h3>
                <dl>{bar(t!("review-luck"), luck)}{bar(t!("review-choices"), lost)}</dl>
                {counts}
            </li>
        }
    };
    view! {
        <section class="panel stack">
            <h2>{t!("review-luck-and-skill")}</h2>
            <ul class="review-luck">{game.seats().map(player).collect_view()}</ul>
            <small>{t!("review-luck-how")}</small>
        </section>
    }
}
