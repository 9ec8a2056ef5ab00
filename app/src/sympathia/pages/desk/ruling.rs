//! The Narrator's one screen, on which every claim stands until it is struck out.

use rules::sympathia::{Entry, Item, Narrator, STRIKES_A_SIDE, Scene, Tally, Verdict};
use ui::{forms::SHOW_RESULT_FIELD, language::locale, prelude::*, request::address};

use super::{
    entry::Task,
    forecast::Forecast,
    form::{Form, Submit, field_name},
    telling::{Laws, Prompts},
};
use crate::sympathia::{
    Ruling, StrikeBox,
    pages::{
        score::{ClaimText, sides},
        sky::Keywords,
        tarot::keywords,
    },
};

#[component]
pub fn RulingForm<'a>(form: &'a Form<'a>) -> AnyView {
    let book = form.book;
    let Some((scene, tally)) = book.scene().and_then(|scene| Some((scene, scene.tally.as_ref()?))) else {
        return ().into_any();
    };
    let fields = view! {
        <Guidance form/>
        <div class="ruling">{sides(book, scene, tally, |item| view! { <RuledClaim form scene item/> })}</div>
        <Forecast form scene tally/>
        <p class="unscripted"><button name=SHOW_RESULT_FIELD value="true" formaction=format!("{}#now", address()) formnovalidate>{t!("story-preview")}</button></p>
        <Keywords day=scene.day/>
        <Laws/>
        {form.line(&["aim"], t!("story-reword"), "")}
        {form.prose(t!("story-rule-label"), false)}
        <Prompts book/>
        <p><Submit task=Task::Rule label=t!("story-rule")/></p>
    };
    let about = match book.story.narration {
        Narrator::Seated | Narrator::Oracle => t!("story-rule-about"),
        Narrator::Rotating => t!("story-rule-about-rotating", limit = STRIKES_A_SIDE),
    };
    form.frame(t!("story-rule-heading"), about, fields)
}

/// What to strike out. It is unfolded for a seat's first ruling.
#[component]
fn Guidance<'a>(form: &'a Form<'a>) -> AnyView {
    let (scenes, since) = (&form.book.story.chronicle.scenes, form.book.story.players[form.seat].since);
    let rulings = scenes.iter().filter(|scene| scene.resolved).flat_map(|scene| &scene.passages);
    let has_ruled = rulings
        .filter(|told| told.entry == Entry::Narration)
        .any(|told| told.seat == form.seat && told.event >= since);
    let is_new = scenes.first().is_some_and(|scene| scene.turn == 1 || scene.event < since);
    let example = |example: &String| view! { <li>{example.clone()}</li> };
    let guidance = content::sympathia::ruling_guidance(locale());
    view! {
        <details class="advice" open={is_new && !has_ruled}>
            <summary>{guidance.title.clone()}</summary>
            <p>{guidance.text.clone()}</p>
            <ul>{guidance.examples.iter().map(example).collect_view()}</ul>
        </details>
    }
}

pub fn ruling(tally: &Tally) -> Ruling {
    let strike_box = |item: &Item| StrikeBox {
        field: field_name(&["strikes", &strike_key(item), "struck"]),
        side: item.side,
    };
    let strikes = tally.items.iter().filter(|item| item.may_be_struck()).map(strike_box).collect();
    Ruling { score: tally.score(), difficulty: tally.difficulty(), strikes }
}

fn strike_key(item: &Item) -> String {
    format!("s{}c{}", item.seat, item.place)
}

#[component]
fn RuledClaim<'a>(form: &'a Form<'a>, scene: &'a Scene, item: &'a Item) -> AnyView {
    let (book, key) = (form.book, strike_key(item));
    let face = item.claim.ground.card().filter(|_| item.claim.ground.aspect().is_none());
    let claim = view! { <div><ClaimText book scene item/> {face.map(|card| view! { <small>{keywords(card)}</small> })}</div> };
    if !item.may_be_struck() {
        return view! { <li class:void={item.verdict != Verdict::Stands}>{claim}</li> };
    }
    let ground = book.ground(scene.day, item.seat, item.claim.ground);
    view! {
        <li>
            {claim}
            <input type="hidden" name=field_name(&["strikes", &key, "seat"]) value=item.seat/>
            <input type="hidden" name=field_name(&["strikes", &key, "claim"]) value=item.place/>
            <label class="choice strike">
                {form.input("checkbox", &["strikes", &key, "struck"], "true", false)}
                {t!("story-strike")}
                <span class="visually-hidden">" " {ground}</span>
            </label>
            <div class="claim-why">{form.line(&["strikes", &key, "reason"], t!("story-strike-why"), "")}</div>
        </li>
    }
}
