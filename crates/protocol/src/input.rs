//! Reads what a client sends, and says in the reader's language what is wrong with it.
//!
//! Serde complains in English and in Rust's terms. Its complaints are sorted into [`Problem`]s here, and never shown.

use std::error::Error;

use rules::{
    astralida::{Invalid, MAX_SEATS, MIN_SEATS},
    record::{MAX_BYTES, MAX_DEPTH, MAX_VALUES, Problem, RecordError},
};
use serde::de::DeserializeOwned;
use serde_ignored::Path;

use crate::{AppError, refusal};

/// How much of an unknown key a message repeats.
const MAX_SHOWN_PATH: usize = 100;

/// What is wrong with a request, and where.
#[derive(Debug)]
pub struct Fault {
    /// Like `command.stake[0].card`. None is the request as a whole.
    field: Option<String>,
    /// None where the complaint is not one that is known here.
    problem: Option<Problem>,
}

/// Reads JSON in which every key, at any depth, must be one that `T` has.
///
/// Serde hides the keys of a tagged enum from this, so a story's command has a reader of its own.
pub fn read<T: DeserializeOwned>(json: &[u8]) -> Result<T, Fault> {
    // Once the syntax is sound, whatever else fails is about a value.
    if let Err(error) = serde_json::from_slice::<serde_json::Value>(json) {
        let is_utf8 = str::from_utf8(json).is_ok();
        let problem = if is_utf8 { Problem::not_json(&error) } else { Problem::NotUtf8 };
        return Err(Fault { field: None, problem: Some(problem) });
    }
    let mut unknown = None;
    // One type for every `T`, so that they share the code that reads their fields.
    let mut note: &mut dyn FnMut(Path) = &mut |path| _ = unknown.get_or_insert_with(|| spell(&path));
    let mut json = serde_json::Deserializer::from_slice(json);
    let value = serde_path_to_error::deserialize(serde_ignored::Deserializer::new(&mut json, &mut note));
    // A misspelt key is the likely reason why another is missing, so it is named first.
    match unknown {
        Some(key) => Err(Fault { field: Some(key), problem: Some(Problem::UnknownKey) }),
        None => value.map_err(|error| Fault::at(&error)),
    }
}

impl Fault {
    /// From the rejection of a query string.
    pub fn of_query(rejection: &(dyn Error + 'static)) -> Self {
        let mut causes = std::iter::successors(Some(rejection), |&error| error.source());
        let traced = causes
            .find_map(|error| error.downcast_ref::<serde_path_to_error::Error<serde::de::value::Error>>());
        traced.map_or(Self { field: None, problem: None }, Self::at)
    }

    /// From all that is told of a form: the complaint, without its place.
    pub fn of_form(complaint: &str) -> Self {
        Self::sorted(None, complaint)
    }

    fn at(error: &serde_path_to_error::Error<impl Error>) -> Self {
        let (path, complaint) = (error.path(), error.inner().to_string());
        let field = path.iter().next().map(|_| path.to_string());
        Self::sorted(field, complaint.rsplit_once(" at line ").map_or(&complaint, |(words, _)| words))
    }

    fn sorted(field: Option<String>, complaint: &str) -> Self {
        for (opening, problem) in
            [("missing field `", Problem::Missing), ("duplicate field `", Problem::GivenTwice)]
        {
            if let Some(key) = complaint.strip_prefix(opening).and_then(|rest| rest.strip_suffix('`')) {
                return Self { field: Some(join(field.unwrap_or_default(), key)), problem: Some(problem) };
            }
        }
        Self { field, problem: wanted(complaint) }
    }

    /// The refusal of a game's own part of a request. An unknown key is a bad request wherever it stands.
    pub fn refused_as(self, refusal: impl FnOnce(AppError) -> AppError) -> AppError {
        if self.problem == Some(Problem::UnknownKey) { self.into() } else { refusal(self.cause()) }
    }

    fn cause(self) -> AppError {
        let problem = self.problem.as_ref().map_or_else(|| refusal!(Invalid, "input-other"), explain);
        let field = self.field.map(|field| String::from_iter(field.chars().take(MAX_SHOWN_PATH)));
        match (field, self.problem) {
            (Some(field), Some(Problem::UnknownKey)) => refusal!(Invalid, "input-unknown-key", field = field),
            (Some(field), _) => refusal!(Invalid, "input-in-field", field = field, problem = problem),
            (None, _) => refusal!(Invalid, "input-in-whole", problem = problem),
        }
    }
}

impl From<RecordError> for Fault {
    fn from(error: RecordError) -> Self {
        Self { field: error.field, problem: error.problem.map(|problem| *problem) }
    }
}

impl From<Fault> for AppError {
    fn from(fault: Fault) -> Self {
        refusal!(Malformed, "bad-request", cause = fault.cause())
    }
}

/// A phrase to go inside a sentence, worded in the reader's language like any refusal.
pub fn explain(problem: &Problem) -> AppError {
    match problem {
        Problem::NotUtf8 => refusal!(Invalid, "input-not-utf8"),
        Problem::NotJson { line, column } => {
            refusal!(Invalid, "input-not-json", line = *line, column = *column)
        }
        Problem::TooLarge => refusal!(Invalid, "input-too-large", limit = MAX_BYTES >> 20),
        Problem::TooDeep => refusal!(Invalid, "input-too-deep", limit = MAX_DEPTH),
        Problem::TooManyValues => refusal!(Invalid, "input-too-many-values", limit = MAX_VALUES),
        Problem::NoRecord => refusal!(Invalid, "input-no-record"),
        Problem::SeveralRecords | Problem::NotObject => refusal!(Invalid, "input-not-object"),
        Problem::Missing => refusal!(Invalid, "input-missing"),
        Problem::GivenTwice => refusal!(Invalid, "input-given-twice"),
        Problem::NotList => refusal!(Invalid, "input-not-list"),
        Problem::NotListOf(length) => refusal!(Invalid, "input-not-list-of", length = *length),
        Problem::NotText => refusal!(Invalid, "input-not-text"),
        Problem::NotBoolean => refusal!(Invalid, "input-not-boolean"),
        Problem::NotInteger => refusal!(Invalid, "input-not-integer"),
        Problem::OutOfRange { least, most } => {
            refusal!(Invalid, "input-out-of-range", least = *least, most = *most)
        }
        Problem::NotOneOf(values) => refusal!(Invalid, "input-not-one-of", values = values.join(", ")),
        Problem::NotDay => refusal!(Invalid, "input-not-day"),
        Problem::NotMoment => refusal!(Invalid, "input-not-moment"),
        Problem::NotCard => refusal!(Invalid, "input-not-card"),
        Problem::NotTable => refusal!(Invalid, "input-not-table"),
        Problem::TooManyDigits => refusal!(Invalid, "input-too-many-digits"),
        Problem::NotHex => refusal!(Invalid, "input-not-hex"),
        Problem::NeedsVersion2 => refusal!(Invalid, "input-needs-version-2"),
        Problem::EndsBeforeStart => refusal!(Invalid, "input-ends-before-start"),
        Problem::OtherDraw => refusal!(Invalid, "input-other-draw"),
        Problem::Astralida(Invalid::Seats) => {
            refusal!(Invalid, "bad-seats", least = MIN_SEATS, most = MAX_SEATS)
        }
        Problem::Astralida(Invalid::SharedPlanet) => refusal!(Invalid, "input-shared-planet"),
        Problem::Sympathia(refusal) => (*refusal).into(),
        Problem::UnknownKey | Problem::Astralida(_) => refusal!(Invalid, "input-other"),
    }
}

/// What serde, or the parser of a query's value, says that it wanted.
fn wanted(complaint: &str) -> Option<Problem> {
    // What the client sent is quoted before this, and may hold the same words.
    let Some((found, expected)) = complaint.rsplit_once(", expected ") else {
        return match complaint {
            "provided string was not `true` or `false`" => Some(Problem::NotBoolean),
            "invalid digit found in string" | "cannot parse integer from empty string" => {
                Some(Problem::NotInteger)
            }
            "number too large to fit in target type" => Some(Problem::TooManyDigits),
            "not a table's id" => Some(Problem::NotTable),
            // This is serde_json, at an enum that is no string.
            "expected value" => Some(Problem::NotText),
            _ => None,
        };
    };
    let up_to = |most: u32| match found.starts_with("invalid value") {
        true => Problem::OutOfRange { least: 0, most: most.into() },
        false => Problem::NotInteger,
    };
    Some(match expected {
        _ if found.starts_with("unknown variant") => {
            Problem::not_one_of(expected.split('`').skip(1).step_by(2))
        }
        "u8" => up_to(u8::MAX.into()),
        "u16" => up_to(u16::MAX.into()),
        "u32" | "u64" | "usize" => up_to(u32::MAX),
        "i32" | "i64" => Problem::NotInteger,
        "a boolean" => Problem::NotBoolean,
        "a string" => Problem::NotText,
        "a sequence" => Problem::NotList,
        _ if expected == "a map" || expected.starts_with("struct ") => Problem::NotObject,
        _ => return None,
    })
}

fn spell(path: &Path) -> String {
    match path {
        Path::Root => String::new(),
        Path::Seq { parent, index } => format!("{}[{index}]", spell(parent)),
        Path::Map { parent, key } => join(spell(parent), key),
        Path::Some { parent } | Path::NewtypeStruct { parent } | Path::NewtypeVariant { parent } => {
            spell(parent)
        }
    }
}

fn join(parent: String, key: &str) -> String {
    if parent.is_empty() { key.to_owned() } else { format!("{parent}.{key}") }
}
