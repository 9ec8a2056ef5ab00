//! Chances, cards and purses over the game. A click anywhere on a chart goes to that position.

use bots::analysis::Analysis;
use rules::astralida::{Event, Seat};
use ui::{
    chart::{Chart, Line, Scale},
    prelude::*,
    words,
};

use super::{Game, advice::Slip, chances, link, percent};
use crate::astralida::SeatName;

/// About as many rounds are numbered along the axis.
const NUMBERED_ROUNDS: u16 = 12;

pub fn charts(game: &Game, analysis: Option<&Analysis>) -> AnyView {
    let player = |at, seat: Seat| game.position(at).players()[seat];
    let chances = analysis.map(|analysis| {
        let lines = lines(game, |at, seat| percent(chances(analysis, at)[seat]));
        let chart =
            Chart::new(Scale::new(0, 100), lines).labelled(|value| t!("review-percent", percent = value));
        ("chances", t!("review-chart-chances"), chart)
    });
    let counted = |lines: Vec<Line>| Chart::new(Scale::from_zero(&lines), lines);
    let cards = counted(lines(game, |at, seat| player(at, seat).cards.len() as i32));
    let purses = counted(lines(game, |at, seat| player(at, seat).purse as i32));
    let charts = chances
        .into_iter()
        .chain([("cards", t!("review-chart-cards"), cards), ("purses", t!("review-chart-purses"), purses)]);

    let (mut tabs, mut plots) = (Vec::new(), Vec::new());
    for (index, (id, name, chart)) in charts.enumerate() {
        let marks = analysis.filter(|_| id == "chances").map(|analysis| slips(game, analysis, &chart));
        let label = t!("review-chart-label", chart = name.clone(), ends = ends(game, &chart));
        tabs.push(
            view! { <label><input type="radio" name="chart" value=id checked=index == 0/>{name}</label> },
        );
        plots.push(view! { <div data-chart=id>{chart.draw(label)}{marks}</div> });
    }
    let key = |seat| view! { <li data-seat=seat>{Line::sample(seat)}<SeatName seat names=game.names/></li> };
    let column = |at| view! { <a href=link(at) data-at=at tabindex="-1"></a> };
    let (keys, columns) =
        (game.seats().map(key).collect_view(), (0..=game.steps.len()).map(column).collect_view());
    let (last, rounds) = (game.steps.len().max(1), rounds(game));
    view! {
        <section class="review-charts panel" aria-label=t!("review-charts") style=format!("--last:{last}")>
            <div class="row spread">
                <div class="review-tabs" role="radiogroup" aria-label=t!("review-charts")>{tabs}</div>
                <ul class="row chart-key">{keys}</ul>
            </div>
            <div class="chart">
                {plots}
                <div class="review-cursor"></div>
                <div class="review-columns" aria-hidden="true">{columns}</div>
                <div class="chart-axis" aria-hidden="true">{rounds}</div>
            </div>
        </section>
    }
}

fn lines(game: &Game, value: impl Fn(usize, Seat) -> i32) -> Vec<Line> {
    let line =
        |seat| Line { seat: Some(seat), values: (0..=game.steps.len()).map(|at| value(at, seat)).collect() };
    game.seats().map(line).collect()
}

/// Where each line ends, for those who cannot see it.
fn ends(game: &Game, chart: &Chart) -> String {
    let end = |(seat, value)| format!("{} {value}", game.names.isolated(seat));
    Vec::from_iter(game.seats().zip(chart.last_values()).map(end)).join(", ")
}

/// The marks of the turns that gave chances away, each on its player's line.
fn slips(game: &Game, analysis: &Analysis, chart: &Chart) -> Vec<AnyView> {
    let mark = |(index, step): (usize, &bots::analysis::Step)| {
        let slip = Slip::of(step).filter(|&slip| slip != Slip::Inaccuracy)?;
        let Event::Turn { seat, .. } = game.steps[index].event else { return None };
        let style = chart.place(index + 1, percent(step.chances[seat]));
        Some(
            view! { <b class="chart-mark slip" data-slip=slip.id() style=style aria-hidden="true">{slip.mark()}</b> },
        )
    };
    analysis.steps.iter().enumerate().filter_map(mark).collect()
}

fn rounds(game: &Game) -> Vec<AnyView> {
    let every = game.position(game.steps.len()).round().div_ceil(NUMBERED_ROUNDS);
    let starts = game.steps.iter().enumerate().filter(|(_, step)| matches!(step.event, Event::Houses { .. }));
    let numbered = starts.filter(|(_, step)| step.round.is_multiple_of(every));
    let number = |(index, step): (usize, &crate::astralida::Step)| {
        let style = format!("left:{}%", 100.0 * (index + 1) as f32 / game.steps.len() as f32);
        view! { <span style=style>{words::number(step.round.into())}</span> }
    };
    numbered.map(number).collect()
}
