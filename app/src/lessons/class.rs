//! A class, as its teacher leads it and as a pupil answers.

use leptos::server_fn::ServerFn;
use leptos_meta::Title;
use protocol::{
    AppError,
    lessons::{Asked, Class},
    rooms::{Member, RoomId, RoomKind},
    tables::Status,
};
use ui::{
    forms::{PostForm, typed},
    live::{LiveRegions, Topic},
    load::load,
    prelude::*,
    request::{path_parameter, service, signed_in},
};

use super::{answer_name, explanation, prompt, question_wheel, report::report, spread_bars};
use crate::{
    astralida::wheel::{Explainer, SkyTable},
    rooms::{delete_button, handover, handover_button, host_panel, member_name, name_tags},
};

pub fn class_page() -> AnyView {
    let id = path_parameter::<RoomId>("id");
    load(async move {
        let (service, me, id) = (service(), signed_in()?, id?);
        let class = service.classes().get(id, &me).await?;
        let desk = match class.is_teacher && class.status != Status::Over {
            true => Some(desk(&class, host_panel(service.rooms().keys(id, &me).await?))),
            false => None,
        };
        let body = match (&class.asked, &class.report) {
            (Some(asked), _) => question(&class, asked),
            (_, Some(marks)) => {
                let deleting = class.is_teacher.then(|| delete_button(id, RoomKind::Class));
                (report(marks, class.is_teacher), deleting).into_any()
            }
            _ => gathering(&class),
        };
        // While a question is open its region is left alone, with whatever is being typed into it.
        let key = class.asked.as_ref().map(|_| class.step.to_string()).unwrap_or_default();
        let (title, status, handover) =
            (class.title.clone(), class_status(&class), handover(class.pupils.iter()));
        Ok(view! {
            <Title text=title.clone()/>
            <div class="page room-page class-page">
                <header class="stack">
                    <p id="status" class="eyebrow" data-live="">{status}</p>
                    <h1 dir="auto">{title}</h1>
                </header>
                {handover}
                {desk}
                <div id="question" class="stack room-main" data-live=key>{body}</div>
                <LiveRegions topic=Topic::Room(id)/>
            </div>
            <Explainer/>
        })
    })
}

pub fn class_status(class: &Class) -> String {
    let number = class.asked.as_ref().map_or(0, |asked| asked.number);
    t!("class-status", state = class.status.id(), number = number, all = class.questions)
}

fn gathering(class: &Class) -> AnyView {
    let names = Vec::from_iter(class.pupils.iter().map(member_name));
    let waiting = (!class.is_teacher).then(|| view! { <p class="notice">{t!("class-waiting")}</p> });
    view! { {waiting}<h2>{t!("rooms-present", count = names.len())}</h2>{name_tags(names)} }
}

fn question(class: &Class, asked: &Asked) -> AnyView {
    let Asked { question, spread, your_answer, .. } = asked;
    let given = your_answer.as_ref().map(|answer| {
        let verdict = spread.as_ref().map(|all| all.iter().any(|it| it.is_right && it.answer == *answer));
        let (state, class) = match verdict {
            None => ("open", "notice"),
            Some(true) => ("right", "notice success"),
            Some(false) => ("wrong", "notice refusal"),
        };
        let answer = answer_name(question.subject, answer);
        view! { <p class=class role="status">{t!("class-your-answer", state = state, answer = answer)}</p> }
    });
    let below = match spread {
        Some(spread) => (spread_bars(question.subject, spread), explanation(question)).into_any(),
        None if class.is_teacher => ().into_any(),
        None => answers(class.id, asked),
    };
    let (heading, wheel, sky) =
        (prompt(question), question_wheel(question, spread.is_some()), question.board.sky);
    view! {
        <h2>{heading}</h2>
        {given}
        <div class="class-question">{wheel}<div class="stack">{below}</div></div>
        <details class="tucked"><summary>{t!("play-sky-table")}</summary><SkyTable sky/></details>
    }
}

fn answers(room: RoomId, asked: &Asked) -> AnyView {
    let choice = |choice: &String| {
        let (value, name) = (choice.clone(), answer_name(asked.question.subject, choice));
        let is_given = asked.your_answer.as_ref() == Some(choice);
        view! { <button name="answer" value=value class:primary=is_given>{name}</button> }
    };
    let fields = match asked.choices.is_empty() {
        true => {
            let value = typed(AnswerQuestion::PATH, "answer").or(asked.your_answer.clone());
            view! {
                <input name="answer" value=value inputmode="numeric" autocomplete="off" required aria-label=t!("class-number") placeholder=t!("class-number")/>
                <button class="primary">{t!("class-send")}</button>
            }
        }
        false => asked.choices.iter().map(choice).collect_view().into_any(),
    };
    let number = asked.number;
    view! {
        <PostForm action=AnswerQuestion::PATH attr:class="grid class-answers">
            <input type="hidden" name="room" value=room.to_string()/>
            <input type="hidden" name="question" value=number/>
            {fields}
        </PostForm>
    }
}

fn desk(class: &Class, join_code: AnyView) -> AnyView {
    let (id, step) = (class.id, class.step);
    let next = match &class.asked {
        None => "begin",
        Some(Asked { spread: None, .. }) => "reveal",
        Some(asked) if asked.number == class.questions => "end",
        Some(_) => "next",
    };
    let count = class
        .asked
        .as_ref()
        .map(|asked| t!("class-answered", count = asked.answered, all = class.pupils.len()));
    let pupil = |pupil: &Member| {
        let (name, number, device) = (member_name(pupil), pupil.number, handover_button(id, pupil));
        view! {
            <li class="row">
                <bdi>{name}</bdi>
                {device}
                <PostForm action=RemovePupil::PATH>
                    <input type="hidden" name="room" value=id.to_string()/>
                    <button class="small danger" name="member" value=number>{t!("tournament-order", order = "remove")}</button>
                </PostForm>
            </li>
        }
    };
    let pupils = class.pupils.iter().map(pupil).collect_view();
    view! {
        <aside class="stack room-desk" aria-label=t!("class-desk")>
            <div class="row">
                <div id="advance" data-live="">
                    <PostForm action=AdvanceClass::PATH>
                        <input type="hidden" name="room" value=id.to_string()/>
                        <button class="primary large" name="step" value=step>{t!("class-advance", next = next)}</button>
                    </PostForm>
                </div>
                <p id="answered" role="status" data-live="">{count}</p>
            </div>
            {join_code}
            <details class="panel">
                <summary>{t!("class-manage")}</summary>
                <div class="stack">
                    <ul id="roll" class="roll" data-live="">{pupils}</ul>
                    <PostForm action=FinishClass::PATH>
                        <button class="small danger" name="room" value=id.to_string()>{t!("class-finish")}</button>
                    </PostForm>
                </div>
            </details>
        </aside>
    }
}

#[server(prefix = "/action", endpoint = "answer-question")]
async fn answer_question(room: RoomId, question: u32, answer: String) -> Result<(), AppError> {
    service().classes().answer(room, &signed_in()?, question, &answer).await.map(drop)
}

#[server(prefix = "/action", endpoint = "advance-class")]
async fn advance_class(room: RoomId, step: u32) -> Result<(), AppError> {
    service().classes().advance(room, &signed_in()?, step).await.map(drop)
}

#[server(prefix = "/action", endpoint = "finish-class")]
async fn finish_class(room: RoomId) -> Result<(), AppError> {
    service().classes().finish(room, &signed_in()?).await.map(drop)
}

#[server(prefix = "/action", endpoint = "remove-pupil")]
async fn remove_pupil(room: RoomId, member: u32) -> Result<(), AppError> {
    service().rooms().remove(room, &signed_in()?, Some(member)).await
}
