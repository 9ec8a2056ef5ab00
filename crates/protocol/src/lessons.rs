//! A lesson is a list of questions about positions, and a class is a lesson being given.

use rules::{
    astralida::{Position, Sky},
    dice::Die,
    zodiac::Planet,
};
use serde::{Deserialize, Serialize};

use crate::{
    rooms::{Member, RoomId},
    tables::{Status, TableId},
};

pub const MAX_LESSONS: usize = 100;
pub const MAX_QUESTIONS: usize = 40;
pub const MAX_QUESTION_NOTE_LENGTH: usize = 400;

named_enum! {
    pub enum Subject {
        /// Which aspect two planets make, if any.
        Aspect = "aspect",
        /// What that aspect pays or costs.
        Value = "value",
        Dignity = "dignity",
        /// Whether a planet is in exile.
        Exile = "exile",
        House = "house",
        /// The best move, in a puzzle or a past game.
        Move = "move",
    }
}

/// A position to ask about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = LessonBoard))]
pub struct Board {
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    pub sky: Sky,
    /// In a puzzle or a past game.
    pub turn: Option<AwaitedTurn>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct AwaitedTurn {
    /// A puzzle's theme, which says what makes a move the best.
    pub theme: String,
    #[cfg_attr(feature = "openapi", schema(value_type = u8))]
    pub die: Die,
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = LessonQuestion))]
pub struct Question {
    pub subject: Subject,
    pub board: Board,
    /// Two for `aspect` and `value`, none for `move`, and otherwise one.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
    pub planets: Vec<Planet>,
    /// A class sees it with the answer.
    pub note: String,
}

/// Where a position comes from: a `sky`, a `puzzle`, or a finished `table` after `at` events.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = LessonSource))]
pub struct Source {
    /// `cells`, `ascendant` and `flipped`.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Object>))]
    pub sky: Option<Sky>,
    pub puzzle: Option<u16>,
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub table: Option<TableId>,
    pub at: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewQuestion {
    pub subject: Subject,
    pub from: Source,
    /// Any beyond what the subject takes are left out.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
    pub planets: Vec<Planet>,
    #[serde(default)]
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Lesson {
    pub id: String,
    pub title: String,
    /// Whoever has its address can read it, give it and copy it.
    pub shared: bool,
    pub yours: bool,
    pub questions: Vec<Question>,
}

/// A class as one viewer sees it. It has no field for an answer that has not been revealed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Class {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub id: RoomId,
    pub title: String,
    pub status: Status,
    /// 0 while people gather. Question n is asked at 2n − 1, and revealed at 2n.
    pub step: u32,
    pub questions: u32,
    pub is_teacher: bool,
    /// Only for the teacher.
    pub invite: Option<String>,
    pub pupils: Vec<Member>,
    pub asked: Option<Asked>,
    /// Once it is over.
    pub report: Option<ClassReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = AskedQuestion))]
pub struct Asked {
    /// From 1.
    pub number: u32,
    pub question: Question,
    /// Empty where the answer is a number.
    pub choices: Vec<String>,
    /// How many have answered.
    pub answered: u32,
    pub your_answer: Option<String>,
    /// Once revealed: every answer that was given or is right, the commonest first.
    pub spread: Option<Vec<AnswerCount>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct AnswerCount {
    pub answer: String,
    pub count: u32,
    pub is_right: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClassReport {
    /// Those that were asked.
    pub questions: Vec<Question>,
    /// Everybody's for the teacher, and for a pupil their own.
    pub pupils: Vec<PupilMarks>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PupilMarks {
    pub pupil: Member,
    /// For each question, whether the answer was right. Null where there was none.
    pub marks: Vec<Option<bool>>,
}
