//! The site's own lessons. Their notes are in `content`, in the order of these questions.

use i18n::Locale;
use protocol::lessons::{
    Board, Lesson, Question,
    Subject::{self, Aspect, Dignity, Exile, House, Value},
};
use rules::{
    astralida::Sky,
    zodiac::{
        ByPlanet, Cell,
        Planet::{self, Jupiter, Mars, Mercury, Moon, Saturn, Sun, Venus},
        PlanetSet,
    },
};

/// Where the planets stand that a question does not place.
const BACKGROUND: ByPlanet<usize> = ByPlanet([14, 5, 8, 17, 2, 26, 29, 32, 35, 22]);

/// The planets that it asks about, each on its cell.
fn ask(subject: Subject, ascendant: usize, places: &[(Planet, usize)]) -> Question {
    let mut sky = Sky::new(ByPlanet::from_fn(|planet| Cell::wrapping(BACKGROUND[planet])));
    sky.ascendant = Cell::wrapping(ascendant);
    for &(planet, cell) in places {
        sky.cells[planet] = Cell::wrapping(cell);
    }
    let planets = places.iter().map(|&(planet, _)| planet).collect();
    Question { subject, board: Board { sky, turn: None }, planets, note: String::new() }
}

fn flipped(mut question: Question) -> Question {
    question.board.sky.flipped = PlanetSet::EMPTY.with(question.planets[0]);
    question
}

pub fn shipped(language: Locale) -> Vec<Lesson> {
    let aspects = vec![
        ask(Aspect, 0, &[(Sun, 1), (Moon, 19)]),
        ask(Aspect, 0, &[(Venus, 7), (Jupiter, 19)]),
        ask(Aspect, 0, &[(Mars, 33), (Saturn, 6)]),
        ask(Aspect, 0, &[(Mercury, 12), (Venus, 19)]),
        ask(Value, 0, &[(Sun, 1), (Mercury, 13)]),
        ask(Value, 0, &[(Moon, 4), (Jupiter, 10)]),
    ];
    let dignities = vec![
        ask(Dignity, 0, &[(Sun, 13)]),
        ask(Dignity, 0, &[(Moon, 4)]),
        ask(Dignity, 0, &[(Mars, 19)]),
        ask(Dignity, 0, &[(Venus, 7)]),
        flipped(ask(Exile, 0, &[(Mars, 25)])),
        ask(Value, 0, &[(Mars, 19), (Saturn, 28)]),
    ];
    let houses = vec![
        ask(House, 0, &[(Sun, 13)]),
        ask(House, 6, &[(Sun, 13)]),
        ask(House, 13, &[(Moon, 12)]),
        ask(Exile, 19, &[(Sun, 13)]),
        ask(Exile, 6, &[(Jupiter, 1)]),
        ask(Value, 15, &[(Mars, 0), (Jupiter, 24)]),
    ];
    let lesson = |(id, mut questions): (&str, Vec<Question>)| {
        let text = content::lessons::lesson(language, id);
        questions.iter_mut().zip(&text.notes).for_each(|(question, note)| question.note.clone_from(note));
        Lesson { id: id.to_owned(), title: text.title.clone(), shared: true, yours: false, questions }
    };
    [("aspects", aspects), ("dignities", dignities), ("houses", houses)].map(lesson).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lessons::marking::right_answers;

    #[test]
    fn the_rules_give_the_answers_that_the_notes_explain() {
        let answers = |lesson: Lesson| {
            assert!(lesson.questions.iter().all(|question| !question.note.is_empty()));
            Vec::from_iter(lesson.questions.iter().flat_map(right_answers)).join(" ")
        };
        assert_eq!(
            Vec::from_iter(shipped(Locale::En).into_iter().map(answers)),
            [
                "opposition trine square none 25 20",
                "domicile exaltation exile peregrine yes 0",
                "5 3 12 yes no 1152"
            ]
        );
    }
}
