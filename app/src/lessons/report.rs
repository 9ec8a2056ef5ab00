//! Who had trouble with what.

use protocol::lessons::{ClassReport, PupilMarks, Question, Subject};
use ui::prelude::*;

use super::prompt;
use crate::rooms::member_name;

pub(super) fn report(report: &ClassReport, is_teacher: bool) -> AnyView {
    let mut pupils = Vec::from_iter(&report.pupils);
    pupils.sort_by_key(|pupil| right(pupil));
    let rows = pupils.into_iter().map(|pupil| row(report, pupil)).collect_view();
    let heads = [t!("class-pupil"), t!("class-right"), t!("class-trouble")];
    let lines = report.questions.iter().enumerate().map(|(nth, it)| question(report, nth, it, is_teacher));
    let lines = lines.collect_view();
    view! {
        <table class="class-report">
            <thead><tr>{heads.map(|head| view! { <th scope="col">{head}</th> })}</tr></thead>
            <tbody>{rows}</tbody>
        </table>
        <h2>{t!("class-by-question")}</h2>
        <ol class="stack">{lines}</ol>
    }
}

fn right(pupil: &PupilMarks) -> usize {
    pupil.marks.iter().filter(|&&mark| mark == Some(true)).count()
}

fn row(report: &ClassReport, pupil: &PupilMarks) -> AnyView {
    let numbered = |label: String, is_wanted: &dyn Fn(&Question, Option<bool>) -> bool| {
        let marks = (1_usize..).zip(report.questions.iter().zip(&pupil.marks));
        let numbers = marks.filter(|&(_, (question, &mark))| is_wanted(question, mark));
        let numbers = Vec::from_iter(numbers.map(|(number, _)| number.to_string()));
        (!numbers.is_empty()).then(|| format!("{label} ({})", numbers.join(", ")))
    };
    let wrong = Subject::ALL.map(|subject| {
        let label = t!("question-subject", subject = subject.id());
        numbered(label, &|question, mark| question.subject == subject && mark == Some(false))
    });
    let unanswered = numbered(t!("class-unanswered"), &|_, mark| mark.is_none());
    let trouble = Vec::from_iter(wrong.into_iter().chain([unanswered]).flatten()).join(" · ");
    let (name, score) = (member_name(&pupil.pupil), format!("{}/{}", right(pupil), pupil.marks.len()));
    view! { <tr><th scope="row"><bdi>{name}</bdi></th><td>{score}</td><td>{trouble}</td></tr> }
}

fn question(report: &ClassReport, nth: usize, question: &Question, is_teacher: bool) -> AnyView {
    let (right, all) =
        (report.pupils.iter().filter(|it| it.marks[nth] == Some(true)).count(), report.pupils.len());
    let count = is_teacher.then(|| view! { <b>{format!("{right}/{all}")}</b> });
    let (asked, share) =
        (format!("{}. {}", nth + 1, prompt(question)), format!("--share:{}%", 100 * right / all.max(1)));
    view! { <li class="meter done row spread" style=share><span>{asked}</span>{count}</li> }
}
