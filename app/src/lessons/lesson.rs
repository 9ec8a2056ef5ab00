//! A lesson with its answers, to read, to change and to give.

use account::session::ensure_guest;
use leptos::server_fn::ServerFn;
use leptos_meta::Title;
use protocol::{
    AppError,
    lessons::{Lesson, Question},
    routes,
};
use service::lessons::marking;
use ui::{
    drafts::Draft,
    forms::{Field, PostForm, area_content, typed},
    invitation::Invitation,
    language::locale,
    load::load,
    prelude::*,
    request::{link_to_share, may_play, path_parameter, redirect, service, signed_in, viewer, with_way_back},
};

use super::{answer_name, prompt};
use crate::astralida::wheel::StillWheel;

pub fn lesson_page() -> AnyView {
    let id = path_parameter::<String>("id");
    load(async move {
        let lesson = service().lessons().get(&id?, viewer().as_ref(), locale()).await?;
        let questions =
            Vec::from_iter((1..).zip(&lesson.questions).map(|(number, it)| question(&lesson, number, it)));
        let (title, teach, id) = (lesson.title.clone(), teach_button(&lesson), lesson.id.clone());
        let rest = match lesson.yours {
            true => (sources(), settings(&lesson)).into_any(),
            false if may_play() => view! {
                <PostForm action=CopyLesson::PATH><button name="lesson" value=id>{t!("lessons-copy")}</button></PostForm>
            },
            false => ().into_any(),
        };
        Ok(view! {
            <Title text=title.clone()/>
            <div class="page reading">
                <p><a href=routes::LESSONS>{t!("lessons-title")}</a></p>
                <header class="row spread"><h1 dir="auto">{title}</h1>{teach}</header>
                <ol class="stack">{questions}</ol>
                {rest}
            </div>
        })
    })
}

pub(super) fn teach_button(lesson: &Lesson) -> AnyView {
    let id = lesson.id.clone();
    match may_play() {
        _ if lesson.questions.is_empty() => ().into_any(),
        true => view! {
            <PostForm action=BeginClass::PATH>
                <button class="primary" name="lesson" value=id>{t!("lessons-teach")}</button>
            </PostForm>
        },
        false => {
            view! { <p><a class="button" href=with_way_back(routes::SIGN_IN)>{t!("nav-sign-in")}</a></p> }
        }
    }
}

/// The pages from which a position can be taken.
pub(super) fn sources() -> AnyView {
    view! {
        <p class="muted">{t!("lessons-sources")}</p>
        <p class="row page-links">
            <a href=routes::BOARD>{t!("free-board-title")}</a>
            <a href=routes::PUZZLES>{t!("puzzles-title")}</a>
            <a href=routes::CHART>{t!("natal-yours")}</a>
            <a href=routes::HISTORY>{t!("history-title")}</a>
        </p>
    }
}

fn question(lesson: &Lesson, number: usize, question: &Question) -> AnyView {
    let right =
        marking::right_answers(question).into_iter().map(|answer| answer_name(question.subject, &answer));
    let (sky, asked, right) = (question.board.sky, prompt(question), Vec::from_iter(right).join(", "));
    let (note, editor) =
        (question.note.clone(), lesson.yours.then(|| editor(lesson, number, &question.note)));
    view! {
        <li class="panel lesson-question">
            <StillWheel sky/>
            <div class="stack">
                <h2>{format!("{number}. {asked}")}</h2>
                <p>{t!("lessons-answer", answer = right)}</p>
                <p class="muted" dir="auto">{note}</p>
                {editor}
            </div>
        </li>
    }
}

fn editor(lesson: &Lesson, number: usize, note: &str) -> AnyView {
    let action = ChangeQuestion::PATH;
    let refused = typed(action, "note").filter(|_| typed(action, "number") == Some(number.to_string()));
    let (is_open, note) = (refused.is_some(), area_content(refused.as_deref().unwrap_or(note)));
    let (id, same_id, last) = (lesson.id.clone(), lesson.id.clone(), lesson.questions.len());
    let draft = Draft::for_page().join(&number.to_string()).key();
    view! {
        <details class="tucked" open=is_open>
            <summary>{t!("lessons-change")}</summary>
            <PostForm action attr:class="stack" attr:data-draft=draft>
                <input type="hidden" name="lesson" value=id/>
                <input type="hidden" name="number" value=number/>
                <label class="field">{t!("question-note")}<textarea name="note" rows="3" inner_html=note></textarea></label>
                <p class="row">
                    <label class="row">{t!("lessons-place")}<input type="number" name="place" value=number min="1" max=last required/></label>
                    <button>{t!("lessons-save")}</button>
                </p>
            </PostForm>
            <PostForm action=DeleteQuestion::PATH>
                <input type="hidden" name="lesson" value=same_id/>
                <button class="danger small" name="number" value=number>{t!("lessons-delete-question")}</button>
            </PostForm>
        </details>
    }
}

fn settings(lesson: &Lesson) -> AnyView {
    let (action, value, is_shared) = (DescribeLesson::PATH, lesson.title.clone(), lesson.shared);
    let link = is_shared.then(|| link_to_share(&routes::class_lesson(&lesson.id)));
    let (id, same_id) = (lesson.id.clone(), lesson.id.clone());
    view! {
        <section class="panel stack">
            <PostForm action attr:class="stack" attr:data-draft=Draft::for_page().join("title").key()>
                <input type="hidden" name="lesson" value=id/>
                <Field action name="title" value label=t!("lessons-name")/>
                <label class="choice"><input type="checkbox" name="shared" value="true" checked=is_shared/>{t!("lessons-share")}</label>
                <p><button>{t!("lessons-save")}</button></p>
            </PostForm>
            {link.map(|link| view! { <Invitation link label=t!("lessons-link")/> })}
            <details class="tucked">
                <summary>{t!("lessons-delete")}</summary>
                <PostForm action=DeleteLesson::PATH>
                    <button class="danger small" name="lesson" value=same_id>{t!("rooms-delete-for-good")}</button>
                </PostForm>
            </details>
        </section>
    }
}

#[server(prefix = "/action", endpoint = "begin-class")]
async fn begin_class(lesson: String) -> Result<(), AppError> {
    let (service, language) = (service(), locale());
    // A refusal makes no guest.
    service.lessons().get(&lesson, viewer().as_ref(), language).await?;
    redirect(&routes::class(service.classes().begin(&ensure_guest().await?, &lesson, language).await?.id));
    Ok(())
}

#[server(prefix = "/action", endpoint = "copy-lesson")]
async fn copy_lesson(lesson: String) -> Result<(), AppError> {
    let (service, language) = (service(), locale());
    service.lessons().get(&lesson, viewer().as_ref(), language).await?;
    redirect(&routes::class_lesson(
        &service.lessons().copy(&lesson, &ensure_guest().await?, language).await?.id,
    ));
    Ok(())
}

#[server(prefix = "/action", endpoint = "describe-lesson")]
async fn describe_lesson(lesson: String, title: String, shared: Option<bool>) -> Result<(), AppError> {
    service().lessons().describe(&lesson, &signed_in()?, Some(&title), shared.or(Some(false))).await.map(drop)
}

#[server(prefix = "/action", endpoint = "change-question")]
async fn change_question(
    lesson: String,
    number: usize,
    note: Option<String>,
    place: usize,
) -> Result<(), AppError> {
    let note = note.unwrap_or_default();
    service()
        .lessons()
        .change_question(&lesson, &signed_in()?, number, Some(&note), Some(place))
        .await
        .map(drop)
}

#[server(prefix = "/action", endpoint = "delete-question")]
async fn delete_question(lesson: String, number: usize) -> Result<(), AppError> {
    service().lessons().delete_question(&lesson, &signed_in()?, number).await.map(drop)
}

#[server(prefix = "/action", endpoint = "delete-lesson")]
async fn delete_lesson(lesson: String) -> Result<(), AppError> {
    service().lessons().delete(&lesson, &signed_in()?).await?;
    redirect(routes::LESSONS);
    Ok(())
}
