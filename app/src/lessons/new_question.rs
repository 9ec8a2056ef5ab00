//! From a position on another page to a question in a lesson.

use account::session::ensure_guest;
use leptos::server_fn::ServerFn;
use leptos_meta::Title;
use protocol::{
    AppError, input,
    lessons::{Board, Lesson, NewQuestion, Source, Subject},
    routes,
    tables::TableId,
};
use rules::{astralida::Sky, zodiac::Planet};
use ui::{
    drafts::Draft,
    forms::{Field, PostForm, Select, area_content, typed},
    load::load,
    prelude::*,
    request::{may_play, query, redirect, service, signed_in, viewer},
    words,
};

use crate::{
    astralida::{
        pages::chosen_cells,
        wheel::{AspectLines, Tokens, Wheel},
    },
    learn::pages::free_board::sky_in_address,
};

/// In place of a lesson's id.
const NEW_LESSON: &str = "new";

/// The address has a free board, a `puzzle`, or a `table` and a turn. A chart's sky is posted, to stay out of it.
fn source() -> Result<Source, AppError> {
    if let Some(refused) = typed(AddQuestion::PATH, "from") {
        return Ok(input::read(refused.as_bytes())?);
    }
    let none = Source::default();
    Ok(match (chosen_cells(AddQuestion::PATH), query("puzzle"), query("table")) {
        (Some(cells), ..) => Source { sky: Some(Sky::new(input::read(cells.as_bytes())?)), ..none },
        (_, Some(puzzle), _) => Source { puzzle: Some(puzzle.parse().unwrap_or(0)), ..none },
        (.., Some(table)) => {
            Source { table: Some(table.parse()?), at: query("at").and_then(|at| at.parse().ok()), ..none }
        }
        _ => Source { sky: Some(sky_in_address()?), ..none },
    })
}

pub fn new_question_page() -> AnyView {
    load(async {
        if !may_play() {
            signed_in()?;
        }
        let (service, viewer, from) = (service(), viewer(), source()?);
        let board = service.lessons().board(viewer.as_ref(), from).await?;
        let turns = match from.table {
            Some(table) => {
                Some(turn_choice(table, from.at, service.lessons().turns_of(viewer.as_ref(), table).await?))
            }
            None => None,
        };
        let own = match &viewer {
            Some(me) => service.lessons().own(me).await?,
            None => Vec::new(),
        };
        let (sky, form) = (board.sky, form(from, &board, own));
        Ok(view! {
            <Title text=t!("question-new")/>
            <div class="workbench">
                <header class="stack"><h1>{t!("question-new")}</h1>{turns}</header>
                <div class="workbench-wheel">
                    <Wheel sky label=t!("free-board-wheel")><AspectLines sky/><Tokens sky/></Wheel>
                </div>
                {form}
            </div>
        })
    })
}

fn turn_choice(table: TableId, at: Option<usize>, turns: Vec<(usize, Board)>) -> AnyView {
    let current = turns.iter().map(|&(before, _)| before).find(|&before| before >= at.unwrap_or(0));
    let option = |(at, board): (usize, Board)| {
        let position = board.turn?.position;
        Some((
            at.to_string(),
            t!("question-game-turn", round = position.round(), seat = position.to_move()? + 1),
        ))
    };
    let options = turns.into_iter().filter_map(option).collect();
    view! {
        <form class="row turn-choice">
            <input type="hidden" name="table" value=table.to_string()/>
            <Select action=AddQuestion::PATH name="at" label=t!("question-which-turn") options default=current.unwrap_or(0).to_string()/>
            <button>{t!("question-show-turn")}</button>
        </form>
    }
}

fn form(from: Source, board: &Board, own: Vec<Lesson>) -> AnyView {
    let action = AddQuestion::PATH;
    let choice =
        |name: &str, label, default: &str, options| view! { <Select action name label options default/> };
    let subjects =
        Subject::ALL.into_iter().filter(|&subject| subject != Subject::Move || board.turn.is_some());
    let subjects =
        subjects.map(|it| (it.id().to_owned(), t!("question-subject", subject = it.id()))).collect();
    let usual = if board.turn.is_some() { Subject::Move } else { Subject::Aspect };
    let planets = || Vec::from(Planet::ALL.map(|planet| (planet.id().to_owned(), words::planet(planet))));
    let pair = board
        .sky
        .all_aspects()
        .next()
        .map_or([Planet::Sun, Planet::Moon], |it| [it.from.planet, it.to.planet]);
    let mut lessons = Vec::from_iter(own.into_iter().map(|lesson| (lesson.id, lesson.title)));
    lessons.push((NEW_LESSON.to_owned(), t!("question-new-lesson")));
    let (subject, first, second, lesson) = (
        choice("subject", t!("question-about"), usual.id(), subjects),
        choice("planet", t!("question-planet"), pair[0].id(), planets()),
        choice("other", t!("question-other"), pair[1].id(), planets()),
        choice("lesson", t!("question-lesson"), &lessons[0].0.clone(), lessons),
    );
    let (from, note) =
        (serde_json::to_string(&from).unwrap_or_default(), typed(action, "note").unwrap_or_default());
    view! {
        <PostForm action attr:class="stack new-question">
            <input type="hidden" name="from" value=from/>
            {subject}
            <div class="grid question-planets">{first}{second}</div>
            <label class="field" data-draft=Draft::for_page().key()>
                {t!("question-note")}
                <textarea name="note" rows="3" inner_html=area_content(&note)></textarea>
            </label>
            {lesson}
            <div class="question-title"><Field action name="title" label=t!("lessons-name") value=t!("question-usual-title")/></div>
            <button class="primary">{t!("question-add")}</button>
        </PostForm>
    }
}

#[server(prefix = "/action", endpoint = "add-question")]
async fn add_question(
    lesson: String,
    title: Option<String>,
    from: String,
    subject: Subject,
    planet: Planet,
    other: Planet,
    note: Option<String>,
) -> Result<(), AppError> {
    let (from, note) = (input::read(from.as_bytes())?, note.unwrap_or_default());
    let (service, question) = (service(), NewQuestion { subject, from, planets: vec![planet, other], note });
    let lesson = match lesson.as_str() {
        NEW_LESSON => {
            service
                .lessons()
                .create(&ensure_guest().await?, &title.unwrap_or_default(), vec![question])
                .await?
        }
        id => service.lessons().add_question(id, &signed_in()?, question).await?,
    };
    redirect(&routes::class_lesson(&lesson.id));
    Ok(())
}
