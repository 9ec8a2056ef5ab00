//! A question in words and on the wheel, and its answer explained. The phone and the big screen share these.

use protocol::lessons::{AnswerCount, Question, Subject};
use rules::{
    astralida::{Placement, Position},
    zodiac::{Planet, PlanetSet},
};
use service::lessons::marking::{self, NO_ASPECT};
use ui::{prelude::*, words};

use crate::astralida::{
    Board, Names, Sum,
    pages::turn_sums,
    place,
    wheel::{AspectLines, Gauge, Owners, Tokens, Wheel},
};

/// How many different answers a spread shows, beside the right ones.
const BARS: usize = 5;

pub fn prompt(question: &Question) -> String {
    if let Some(puzzle) = marking::puzzle(question) {
        let mover = puzzle.position.to_move().map(|seat| puzzle.position.players()[seat]).unwrap_or_default();
        let own = Vec::from_iter(mover.planets.iter().map(words::planet)).join(", ");
        let task = t!("puzzle-task", theme = puzzle.theme.id(), count = mover.purse);
        return format!("{} {task}", t!("question-turn", planets = own, pips = puzzle.die.pips()));
    }
    let name =
        |nth: usize| question.planets.get(nth).map(|&planet| words::planet(planet)).unwrap_or_default();
    t!("question-prompt", subject = question.subject.id(), first = name(0), second = name(1))
}

pub fn answer_name(subject: Subject, answer: &str) -> String {
    let name = match subject {
        Subject::Aspect if answer == NO_ASPECT => Some(t!("question-no-aspect")),
        Subject::Aspect => answer.parse().ok().map(words::aspect),
        Subject::Value => answer.parse().ok().map(words::number),
        Subject::Dignity => answer.parse().ok().map(words::dignity),
        Subject::Exile => Some(t!("question-exiled", answer = answer)),
        Subject::House => answer.parse().ok().map(words::house),
        Subject::Move => {
            let planets = answer.split('-').filter_map(|id| id.parse().ok()).map(words::planet);
            Some(Vec::from_iter(planets).join(" + "))
        }
    };
    name.unwrap_or_default()
}

/// No aspect is drawn until the answer is out.
pub fn question_wheel(question: &Question, is_revealed: bool) -> AnyView {
    let (sky, puzzle) = (question.board.sky, marking::puzzle(question));
    if let Some(puzzle) = puzzle.filter(|_| is_revealed) {
        let (position, best) = (puzzle.position, puzzle.best());
        return view! { <Board position suggested=Some(best)/> };
    }
    let owners = Owners::from_fn(|planet| puzzle.and_then(|puzzle| puzzle.position.owner(planet)));
    let mover = puzzle.and_then(|puzzle| Some(puzzle.position.players()[puzzle.position.to_move()?].planets));
    let picked = mover.unwrap_or_else(|| question.planets.iter().copied().collect::<PlanetSet>());
    let apex = Signal::stored(question.planets.first().copied());
    let is_pair = is_revealed && question.planets.len() == 2;
    view! {
        <div class="question-wheel" class:pointed=puzzle.is_none()>
            <Wheel sky label=t!("free-board-wheel")>
                {is_pair.then(|| view! { <Gauge sky apex/><AspectLines sky focus=apex shown=picked/> })}
                <Tokens sky owners picked/>
            </Wheel>
        </div>
    }
}

/// What the rules make of the position, and then the teacher's note.
pub fn explanation(question: &Question) -> AnyView {
    let facts = match (marking::puzzle(question), marking::placement(question), &question.planets[..]) {
        (Some(puzzle), ..) => turn_sums(&puzzle.best(), seat_names(&puzzle.position)),
        (_, _, &[first, second]) => pair(question, first, second),
        (_, Some(placement), _) => view! { <p>{standing(question.subject, placement)}</p> },
        _ => ().into_any(),
    };
    let note = Some(question.note.clone()).filter(|note| !note.is_empty());
    // The big screen writes a long note smaller.
    let length = format!("--length:{}", question.note.chars().count());
    view! { <div class="stack explained" style=length>{facts}{note.map(|note| view! { <p class="prose" dir="auto">{note}</p> })}</div> }
}

fn seat_names(position: &Position) -> Names {
    Names::new(Vec::from_iter(
        (1..=position.players().len()).map(|number| t!("table-unnamed", number = number)),
    ))
}

fn pair(question: &Question, first: Planet, second: Planet) -> AnyView {
    let cells = question.board.sky.cells;
    let apart = cells[first].steps_to(cells[second]).min(cells[second].steps_to(cells[first]));
    match marking::aspect(question).filter(|_| question.subject == Subject::Value) {
        Some(aspect) => view! { <Sum aspect open=true/> },
        None => view! { <p>{t!("question-apart", count = apart)}</p> },
    }
}

fn standing(subject: Subject, placement: Placement) -> String {
    let Placement { planet, sign, house, .. } = placement;
    match subject {
        Subject::House => words::planet_in_house(planet, house) + ".",
        Subject::Exile if placement.in_exile() => {
            t!("question-exiled-by", causes = Vec::from_iter(placement.exiles().map(place)).join("; "))
        }
        Subject::Exile => t!("question-not-exiled"),
        _ => {
            let (place, dignity) = (words::planet_in_sign(planet, sign), words::dignity(placement.dignity()));
            t!("question-strength", place = place, dignity = dignity, strength = placement.strength())
        }
    }
}

pub fn spread_bars(subject: Subject, spread: &[AnswerCount]) -> AnyView {
    let all = spread.iter().map(|counted| counted.count).sum::<u32>().max(1);
    let first_right = spread.iter().position(|counted| counted.is_right);
    let shown = spread.iter().enumerate().filter(|&(nth, _)| nth < BARS || Some(nth) == first_right);
    let bar = |(_, AnswerCount { answer, count, is_right }): (usize, &AnswerCount)| {
        let (name, count, is_right) = (answer_name(subject, answer), *count, *is_right);
        let mark = is_right.then(|| view! { <span role="img" aria-label=t!("class-right")>"✓ "</span> });
        view! {
            <li class="meter row spread" class:done=is_right style=format!("--share:{}%", 100 * count / all)>
                <span>{mark}{name}</span>
                <b>{count}</b>
            </li>
        }
    };
    view! { <ul class="answer-spread">{shown.map(bar).collect_view()}</ul> }
}
