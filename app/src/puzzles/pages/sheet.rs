//! What every puzzle's page has: the task, the board, and then the verdict.
//!
//! A verdict is a page of its own, `?planet=mars&free=sun&confirmed`, so it can be reloaded and linked to.

use protocol::AppError;
use puzzles::{Puzzle, Theme, Verdict};
use rules::astralida::{Standing, Turn};
use ui::{
    prelude::*,
    request::{query, service},
};

use super::verdict::comparison;
use crate::{
    astralida::{
        Board, Choice, DieFace, Names, Seats,
        wheel::{Explainer, SkyTable},
    },
    puzzles::board::PuzzleBoard,
};

const CONFIRMED_FIELD: &str = "confirmed";

/// The query of the page that judges this turn.
pub fn confirming(Turn { planet, free, .. }: Turn) -> String {
    format!("planet={planet}&free={}&{CONFIRMED_FIELD}", free.map_or("", |free| free.id()))
}

fn picked() -> Choice {
    let picked = |field| query(field).and_then(|id| id.parse().ok());
    Choice { planet: picked("planet"), free: picked("free"), ..Choice::default() }
}

/// On the move that the page's address confirms, if it confirms one.
pub fn verdict(puzzle: &Puzzle) -> Result<Option<Verdict>, AppError> {
    let Choice { planet, free, .. } = picked();
    let turn = planet.filter(|_| query(CONFIRMED_FIELD).is_some()).map(|planet| Turn::moving(planet, free));
    turn.map(|turn| service().puzzles().judge(puzzle, turn)).transpose()
}

/// The fields and buttons of an answer, for a form of the page's own.
pub fn fields(&Puzzle { position, die, .. }: &Puzzle) -> AnyView {
    let (preview, confirm) = (t!("puzzle-preview"), t!("puzzle-confirm"));
    view! {
        <PuzzleBoard position die choice=picked()>
            <p class="row puzzle-buttons">
                <button class="primary" name=CONFIRMED_FIELD>{confirm}</button>
                <button class="scriptless" formmethod="get" formnovalidate>{preview}</button>
            </p>
        </PuzzleBoard>
    }
}

/// The wheel with the right move on it, and the sums, with the ways `onward`.
pub fn judged(puzzle: &Puzzle, verdict: &Verdict, names: Names, onward: AnyView) -> AnyView {
    let (shown, heading) = match verdict.solved {
        true => (verdict.played, t!("exercise-solved")),
        false => (verdict.best, t!("exercise-missed")),
    };
    let (position, is_solved, sums) = (puzzle.position, verdict.solved, comparison(puzzle, verdict, names));
    view! {
        <section class="panel stack puzzle-verdict" class:solved=is_solved aria-labelledby="verdict">
            <h2 id="verdict" tabindex="-1" autofocus>{heading}</h2>
            {sums}
            {onward}
        </section>
        <div class="workbench-wheel"><Board position suggested=Some(shown)/></div>
    }
}

/// The whole page, around either the form or the verdict.
pub fn sheet(puzzle: &Puzzle, heading: AnyView, names: Names, body: AnyView) -> AnyView {
    let &Puzzle { theme, die, position } = puzzle;
    let seats = view! { <Seats position names/> };
    let purse = position.to_move().map_or(0, |seat| position.players()[seat].purse);
    let task = t!("puzzle-task", theme = theme.id(), count = purse);
    let score = (theme == Theme::Win).then(|| score(puzzle, names));
    view! {
        <div class="workbench puzzle">
            <header class="stack">
                {heading}
                <p class="exercise-task"><DieFace die/><strong>{task}" "{score}</strong></p>
            </header>
            {body}
            <div class="stack puzzle-more">
                {seats}
                <details>
                    <summary>{t!("puzzle-how")}</summary>
                    <ul class="puzzle-how">
                        <li>{t!("puzzle-how-base")}</li>
                        <li>{t!("puzzle-how-doubling")}</li>
                        <li>{t!("puzzle-how-exile")}</li>
                        <li>{t!("puzzle-how-card")}</li>
                    </ul>
                </details>
                <details><summary>{t!("play-sky-table")}</summary><SkyTable sky=*position.sky()/></details>
            </div>
        </div>
        <Explainer/>
    }
}

/// The player's cards and wealth, beside those of the best of the others.
fn score(&Puzzle { position, .. }: &Puzzle, names: Names) -> String {
    let (own, others): (Vec<_>, Vec<_>) =
        position.standings().into_iter().partition(|standing| Some(standing.seat) == position.to_move());
    let line = |standing: &Standing| {
        t!(
            "puzzle-standing",
            name = names.isolated(standing.seat),
            cards = standing.cards,
            wealth = standing.wealth
        )
    };
    Vec::from_iter(own.iter().chain(others.first()).map(line)).join(" ")
}
