use leptos_meta::Title;
use protocol::refusal;
use ui::{
    language::locale,
    load::load,
    prelude::*,
    request::{path_parameter, query},
};

use super::{FINALE, lessons::LESSONS};
use crate::{
    astralida::{Choice, wheel::Explainer},
    learn::exercise::{CONFIRMED_FIELD, Exercise, Task},
};

#[component]
pub fn LessonPage() -> impl IntoView {
    let id = path_parameter::<String>("id");
    load(async move {
        let id = id?;
        let index = LESSONS
            .iter()
            .position(|lesson| lesson.id == id)
            .ok_or_else(|| refusal!(NotFound, "not-found"))?;
        let (lesson, text) = (&LESSONS[index], content::tutorial::lesson(locale(), &id));
        let task = Task {
            start: lesson.position(),
            die: lesson.die(),
            solutions: lesson.solutions(),
            asked: text.task.clone(),
            success: text.success.clone(),
            hint: text.hint.clone(),
            here: lesson.path(),
            next: LESSONS.get(index + 1).map_or_else(|| FINALE.to_owned(), |next| next.path()),
        };
        let picked = |name| query(name).and_then(|id| id.parse().ok());
        let choice = Choice {
            planet: picked("planet"),
            free: picked("free"),
            work: picked("work"),
            buy: picked("buy"),
        };
        Ok(view! {
            <Title text=text.title.clone()/>
            <div class="workbench lesson">
                <header class="stack">
                    <Steps current=index/>
                    <h1>{text.title.clone()}</h1>
                    <div class="prose">{text.paragraphs.iter().map(|text| view! { <p>{text.clone()}</p> }).collect_view()}</div>
                </header>
                <Exercise task choice confirmed=query(CONFIRMED_FIELD).is_some()/>
            </div>
            <Explainer/>
        })
    })
}

#[component]
fn Steps(current: usize) -> impl IntoView {
    let step = |index: usize| {
        let title = &content::tutorial::lesson(locale(), LESSONS[index].id).title;
        let (href, label) = (LESSONS[index].path(), format!("{}. {title}", index + 1));
        view! {
            <a href=href aria-label=label class:past={index < current} aria-current=(index == current).then_some("step")>
                {index + 1}
            </a>
        }
    };
    view! { <nav class="lesson-steps" aria-label=t!("learn-lessons")>{(0..LESSONS.len()).map(step).collect_view()}</nav> }
}
