//! Taking a ready character, or making one.

use leptos::prelude::*;
use protocol::sympathia::StoryOptions;
use rules::{sympathia::Character, zodiac::Sign};

use super::{
    entry::Task,
    form::{Form, Submit, field_name},
};
use crate::{
    sympathia::pages::{
        book::{quoted, ready_premise},
        cast::Portrait,
    },
    ui::words,
};

#[component]
pub fn CharacterForm<'a>(form: &'a Form<'a>) -> AnyView {
    let story = &form.book.story;
    let is_free =
        |&(ready, _): &(usize, &Character)| story.players.iter().all(|player| player.ready != Some(ready));
    let options: StoryOptions = form.book.table.options.read().unwrap_or_default();
    let has_own_premise = options.title.is_some();
    // Each seat is first offered another, so that players who choose at once seldom clash.
    let mut free = Vec::from_iter(story.setup.premise.cast.iter().enumerate().filter(is_free));
    free.sort_by_key(|&(ready, _)| ready < form.seat.into());
    let choices = free.iter().enumerate().map(|(place, &(ready, character))| {
        view! {
            <label class="pick">
                {form.input("radio", &["ready"], &ready.to_string(), place == 0 && !has_own_premise)}
                <span><b>{character.name.clone()}</b><Portrait character/></span>
            </label>
        }
    });
    let choices = choices.collect_view();
    // A host's own premise borrows its ready characters from another setting, so they are folded away.
    let (offered, borrowed) = if has_own_premise { (None, Some(choices)) } else { (Some(choices), None) };
    let borrowed = borrowed.zip(ready_premise(&options)).map(|(choices, premise)| {
        view! {
            <details id="borrowed-cast" class="advice">
                <summary>{t!("story-borrow", title = quoted(&premise.title))}</summary>
                <div class="picks">{choices}</div>
            </details>
        }
    });
    let fields = view! {
        <fieldset class="picks">
            <legend class="visually-hidden">{t!("story-cast")}</legend>
            {offered}
            <label class="pick own-choice">
                {form.input("radio", &["ready"], "own", has_own_premise)}
                <span><b>{t!("story-own-character")}</b></span>
            </label>
        </fieldset>
        {borrowed}
        <OwnCharacter form/>
        <p><Submit task=Task::Cast label=t!("story-enter")/></p>
    };
    form.frame(
        t!("story-choose-character", name = form.book.player(form.seat)),
        t!("story-choose-character-about"),
        fields,
    )
}

#[component]
fn OwnCharacter<'a>(form: &'a Form<'a>) -> AnyView {
    let sign_name = field_name(&["sign"]);
    let chosen = form.value(&sign_name, "");
    let sign = |sign: Sign| view! { <option value=sign.id() selected={chosen == sign.id()}>{words::sign(sign)}</option> };
    let a_trait =
        |(number, key): (u8, &str)| form.line(&["traits", key], t!("story-trait", number = number), "");
    view! {
        <div class="stack own-fields">
            <div class="grid">
                {form.line(&["name"], t!("story-name"), "")}
                <label class="field">
                    <span>{t!("story-birth-sign")}</span>
                    <select name=sign_name>{Sign::ALL.into_iter().map(sign).collect_view()}</select>
                </label>
            </div>
            <div class="grid" style="--column:10rem">{(1..).zip(["a", "b", "c"]).map(a_trait).collect_view()}</div>
            {form.line(&["objective"], t!("story-objective"), "")}
        </div>
    }
    .into_any()
}
