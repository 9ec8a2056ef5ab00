//! The forms in which players tell.

use rules::sympathia::{Aspect, Card, Seat, Side, winners};
use ui::{language::locale, prelude::*};

use super::{
    entry::Task,
    form::{Form, Submit},
    lesson::is_first_lesson,
    stake::Staking,
};
use crate::sympathia::pages::{
    book::{Book, quoted},
    looks::Badge,
    sky::Keywords,
    tarot::Fan,
};

#[component]
pub fn TellForm<'a>(form: &'a Form<'a>) -> AnyView {
    let Form { book, seat, .. } = *form;
    let is_other = |&other: &Seat| other != seat && !book.story.players[other].left;
    let danger = |other: Seat| {
        let (turn, needed) = (book.story.position.turn, book.story.setup.options.aspects_to_win);
        let risked = Aspect { id: turn, holder: Some(other), subject: Some(seat) };
        let would_win =
            winners(&book.remaining(turn), &[&book.aspects[..], &[risked]].concat(), needed).contains(&other);
        would_win.then(|| view! { <small class="danger">{t!("story-wins-if-you-fail")}</small> })
    };
    let opponent = |other: Seat| {
        view! { <label class="pick" data-colour=book.look(other).colour.id()>{form.input("radio", &["against"], &other.to_string(), false)} <span><Badge emblem=book.look(other).emblem/>{book.name(other)} {danger(other)}</span></label> }
    };
    let fields = view! {
        <Telling form label=t!("story-tell-label") required=true/>
        <div class="desk-aside"><Laws open=is_first_lesson(book)/> <Submit task=Task::Pass label=t!("story-pass") class="small"/></div>
        <fieldset class="row">
            <legend>{t!("story-against")}</legend>
            {book.cast().filter(is_other).map(opponent).collect_view()}
            <label class="pick">{form.input("radio", &["against"], "nobody", false)} {t!("story-against-nobody")}</label>
        </fieldset>
        {form.aim(t!("story-aim-label"))}
        <label class="choice">{form.input("checkbox", &["reply"], "true", false)} {t!("story-ask-reply")}</label>
        <Staking form task=Task::Tell label=t!("story-act")/>
    };
    form.frame(t!("story-tell", name = book.name(seat)), t!("story-tell-about"), fields)
}

#[component]
pub fn AnswerForm<'a>(form: &'a Form<'a>) -> AnyView {
    let Form { book, seat, .. } = *form;
    let Some(scene) = book.scene() else { return ().into_any() };
    let (actor, aim) = (book.name(scene.actor), quoted(scene.aim(scene.actor).unwrap_or_default()));
    let side = |side: Side| {
        view! { <label class="pick">{form.input("radio", &["side"], side.id(), false)} {t!("story-side", side = side.id())}</label> }
    };
    let (about, part) = if scene.opposed == Some(seat) {
        (t!("story-defend-about", actor = actor, aim = aim), form.aim(t!("story-counter-aim-label")))
    } else {
        let sides = view! {
            <fieldset class="row"><legend>{t!("story-your-side")}</legend>{Side::ALL.into_iter().map(side).collect_view()}</fieldset>
        };
        (t!("story-join-about", actor = actor, aim = aim), sides.into_any())
    };
    let fields = view! {
        <Telling form label=t!("story-answer-label") required=true/>
        <div class="desk-aside"><Laws/> <Submit task=Task::StandAside label=t!("story-stand-aside") class="small"/></div>
        {part}
        <Staking form task=Task::Answer label=t!("story-answer")/>
    };
    form.frame(t!("story-answer-heading", name = book.name(seat)), about, fields)
}

#[component]
pub fn ReplyForm<'a>(form: &'a Form<'a>) -> AnyView {
    let fields = view! {
        <Telling form label=t!("story-reply-label") required=false/>
        <Laws/>
        {form.line(&["aim"], t!("story-reword-aim"), "")}
        <Staking form task=Task::Reply label=t!("story-reply")/>
    };
    form.frame(t!("story-reply-heading", name = form.book.name(form.seat)), t!("story-reply-about"), fields)
}

#[component]
pub fn RestakeForm<'a>(form: &'a Form<'a>) -> AnyView {
    let stake = form.book.secrets(form.seat).and_then(|secrets| secrets.stake.as_ref());
    let fields = view! {
        <details class="restake">
            <summary>{t!("story-change-stake")}</summary>
            <Staking form task=Task::Restake label=t!("story-seal-again")/>
        </details>
    };
    form.frame(t!("story-sealed", count = stake.map_or(0, Vec::len)), t!("story-sealed-about"), fields)
}

#[component]
pub fn NarrationForm<'a>(form: &'a Form<'a>) -> AnyView {
    let book = form.book;
    let fields = view! {
        {form.prose(t!("story-narrate-label"), false)}
        {book.scene().map(|scene| view! { <Keywords day=scene.day/> })}
        <Prompts book/>
        <Laws/>
        <p><Submit task=Task::Narrate label=t!("story-narrate")/></p>
    };
    form.frame(t!("story-narrate-heading"), t!("story-narrate-about"), fields)
}

#[component]
pub fn EpilogueForm<'a>(form: &'a Form<'a>) -> AnyView {
    let about = match form
        .book
        .story
        .chronicle
        .character(form.seat)
        .filter(|_| form.book.story.players[form.seat].won)
    {
        Some(character) => t!("story-epilogue-about", objective = quoted(&character.objective)),
        None => t!("story-epilogue-agreed"),
    };
    let fields = view! {
        {form.prose(t!("story-epilogue-label"), true)}
        <p><Submit task=Task::Epilogue label=t!("story-add-epilogue")/></p>
    };
    let heading = t!("story-epilogue-of", name = form.book.name(form.seat));
    form.frame(heading, about, fields)
}

/// The text box, over the cards and the sky that a telling can draw on.
#[component]
fn Telling<'a>(form: &'a Form<'a>, label: String, required: bool) -> AnyView {
    let hand =
        form.book.secrets(form.seat).map(|secrets| secrets.hand.clone()).filter(|hand| !hand.is_empty());
    let fan = |cards: Vec<Card>| view! { <div class="small-hand" role="group" aria-label=t!("story-your-hand")><Fan cards/></div> };
    view! {
        {form.prose(label, required)}
        {hand.map(fan)}
        {form.book.scene().map(|scene| view! { <Keywords day=scene.day/> })}
    }
}

#[component]
pub fn Laws(#[prop(optional)] open: bool) -> impl IntoView {
    let law = |law: &content::sympathia::Law| {
        view! {
            <h3>{law.title.clone()}</h3>
            <p>{law.text.clone()}</p>
            <ul>{law.examples.iter().map(|example| view! { <li>{example.clone()}</li> }).collect_view()}</ul>
        }
    };
    view! {
        <details class="advice" open=open>
            <summary>{t!("story-laws")}</summary>
            {content::sympathia::laws(locale()).iter().map(law).collect_view()}
        </details>
    }
}

/// A few ideas for a Narrator who is stuck, and others each turn.
#[component]
pub fn Prompts<'a>(book: &'a Book) -> AnyView {
    const SHOWN: usize = 4;
    let all = content::sympathia::prompts(locale());
    let first = (book.table.id.get() as usize + SHOWN * book.story.position.turn as usize) % all.len().max(1);
    let prompts = all.iter().cycle().skip(first).take(SHOWN);
    view! {
        <details class="advice">
            <summary>{t!("story-prompts")}</summary>
            <ul>{prompts.map(|prompt| view! { <li>{prompt.clone()}</li> }).collect_view()}</ul>
        </details>
    }
}
