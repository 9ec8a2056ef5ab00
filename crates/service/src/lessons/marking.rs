//! The answers that a question allows, and those that are right. The rules alone decide.

use protocol::{
    lessons::{Question, Subject},
    refusal,
};
use puzzles::Puzzle;
use rules::{
    astralida::{Aspect, AspectKind, Outcome, Placement, Turn},
    zodiac::{Dignity, House},
};

use crate::Result;

pub const NO_ASPECT: &str = "none";
pub const YES: &str = "yes";
pub const NO: &str = "no";

/// Empty where the answer is a number. A move is its planet, and then its free planet: `mars-sun`.
pub fn choices(question: &Question) -> Vec<String> {
    let ids = match question.subject {
        Subject::Aspect => AspectKind::ALL.into_iter().map(AspectKind::id).chain([NO_ASPECT]).collect(),
        Subject::Value => Vec::new(),
        Subject::Dignity => Dignity::ALL.into_iter().rev().map(Dignity::id).collect(),
        Subject::Exile => vec![YES, NO],
        Subject::House => House::ALL.map(House::id).to_vec(),
        Subject::Move => return puzzle(question).map(|puzzle| moves(puzzle.outcomes())).unwrap_or_default(),
    };
    ids.into_iter().map(str::to_owned).collect()
}

/// None at all for a question that cannot be asked of its position.
pub fn right_answers(question: &Question) -> Vec<String> {
    let of_planet =
        |answer: fn(Placement) -> &'static str| placement(question).map(|it| answer(it).to_owned());
    Vec::from_iter(match question.subject {
        Subject::Aspect => Some(aspect(question).map_or(NO_ASPECT, |aspect| aspect.kind.id()).to_owned()),
        Subject::Value => aspect(question).map(|aspect| aspect.value().to_string()),
        Subject::Dignity => of_planet(|placement| placement.dignity().id()),
        Subject::Exile => of_planet(|placement| if placement.in_exile() { YES } else { NO }),
        Subject::House => of_planet(|placement| placement.house.id()),
        Subject::Move => return puzzle(question).map(|puzzle| moves(puzzle.solutions())).unwrap_or_default(),
    })
}

/// An answer as it is kept. A value may come with a sign, and with its thousands set apart.
pub(super) fn read_answer(question: &Question, typed: &str) -> Result<String> {
    let answer = if question.subject == Subject::Value {
        let digits = typed.trim().trim_start_matches(['+', '-', '−']);
        let digits = digits.replace(|mark: char| mark.is_whitespace() || mark == ',', "");
        digits.parse::<u32>().ok().map(|value| value.to_string())
    } else {
        choices(question).into_iter().find(|choice| choice == typed)
    };
    answer.ok_or_else(|| refusal!(Invalid, "bad-answer"))
}

/// That of the question's first planet.
pub fn placement(question: &Question) -> Option<Placement> {
    Some(question.board.sky.placement(*question.planets.first()?))
}

pub fn aspect(question: &Question) -> Option<Aspect> {
    let &[from, to] = &question.planets[..] else { return None };
    question.board.sky.aspect(from, to)
}

pub fn puzzle(question: &Question) -> Option<Puzzle> {
    let turn = question.board.turn.as_ref()?;
    Some(Puzzle { theme: turn.theme.parse().ok()?, die: turn.die, position: turn.position })
}

fn moves(outcomes: impl IntoIterator<Item = Outcome>) -> Vec<String> {
    let name = |Turn { planet, free, .. }| free.map_or(planet.to_string(), |free| format!("{planet}-{free}"));
    let mut moves = Vec::from_iter(outcomes.into_iter().map(|outcome| name(outcome.turn)));
    moves.dedup();
    moves
}
