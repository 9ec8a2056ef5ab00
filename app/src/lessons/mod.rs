//! Lessons for a class: the list, a lesson and its questions, and the class in which it is given.

mod class;
mod lesson;
mod new_question;
mod question;
mod report;

pub use class::{class_page, class_status};
use leptos_meta::Title;
pub use lesson::lesson_page;
pub use new_question::new_question_page;
use protocol::{lessons::Lesson, rooms::RoomKind, routes};
pub use question::{answer_name, explanation, prompt, question_wheel, spread_bars};
use ui::{
    language::locale,
    load::load,
    prelude::*,
    request::{service, viewer},
};

use crate::rooms::room_list;

pub fn lessons_page() -> AnyView {
    load(async {
        let service = service();
        let (own, mut classes) = match viewer() {
            Some(me) => (service.lessons().own(&me).await?, service.rooms().own(&me).await?),
            None => (Vec::new(), Vec::new()),
        };
        classes.retain(|room| room.kind == RoomKind::Class);
        let (ready, own) =
            (shelf(service::lessons::shipped(locale())), (!own.is_empty()).then(|| shelf(own)));
        Ok(view! {
            <Title text=t!("lessons-title")/>
            <div class="page">
                <header class="stack">
                    <h1>{t!("lessons-title")}</h1>
                    <p class="prose muted">{t!("lessons-lead")}</p>
                </header>
                <section class="stack"><h2>{t!("lessons-ready")}</h2>{ready}</section>
                <section class="stack"><h2>{t!("lessons-yours")}</h2>{own}{lesson::sources()}</section>
                {room_list(t!("lessons-classes"), classes)}
            </div>
        })
    })
}

fn shelf(lessons: Vec<Lesson>) -> AnyView {
    let tile = |lesson: Lesson| {
        let (path, count, teach) =
            (routes::class_lesson(&lesson.id), lesson.questions.len(), lesson::teach_button(&lesson));
        view! {
            <li class="panel stack">
                <h3><a href=path dir="auto">{lesson.title}</a></h3>
                <small>{t!("lessons-questions", count = count)}</small>
                {teach}
            </li>
        }
    };
    view! { <ul class="grid">{lessons.into_iter().map(tile).collect_view()}</ul> }
}
