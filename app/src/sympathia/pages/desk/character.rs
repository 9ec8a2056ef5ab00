//! Taking a ready character, or making one.

use protocol::sympathia::{Keepsake, NotebookEntry};
use rules::sympathia::{Character, Narrator};
use ui::{prelude::*, request::viewer};

use super::{
    entry::Task,
    form::{Form, Submit},
};
use crate::sympathia::pages::{
    book::{quoted, ready_premise},
    cast::Portrait,
    character_fields::character_fields,
    looks::Badge,
    notebook,
};

#[component]
pub fn CharacterForm<'a>(form: &'a Form<'a>, kept: &'a [NotebookEntry]) -> AnyView {
    let story = &form.book.story;
    let is_free =
        |&(ready, _): &(usize, &Character)| story.players.iter().all(|player| player.ready != Some(ready));
    let options = form.book.options();
    let has_own_premise = options.title.is_some();
    // Each seat is first offered another, so that players who choose at once seldom clash.
    let mut free = Vec::from_iter(story.setup.premise.cast.iter().enumerate().filter(is_free));
    free.sort_by_key(|&(ready, _)| ready < form.seat);
    let choice = |value: String, character: &Character, is_first: bool| {
        view! {
            <label class="pick" data-colour=character.colour.map(|colour| colour.id())>
                {form.input("radio", &["ready"], &value, is_first)}
                <span>{character.emblem.map(|emblem| view! { <Badge emblem/> })}<b>{character.name.clone()}</b><Portrait character/></span>
            </label>
        }
    };
    let choices = free.iter().enumerate();
    let choices = choices.map(|(place, &(ready, character))| {
        choice(ready.to_string(), character, place == 0 && !has_own_premise)
    });
    let choices = choices.collect_view();
    let kept = kept.iter().filter_map(|entry| match &entry.kept {
        Keepsake::Character(character) => Some(choice(notebook::choice(entry.id), character, false)),
        Keepsake::Premise { .. } => None,
    });
    let keep = || view! { <label class="choice">{form.input("checkbox", &["keep"], "true", false)} {t!("notebook-keep")}</label> };
    let keep = viewer().is_some_and(|me| !me.is_guest).then(keep);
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
            {kept.collect_view()}
            <label class="pick own-choice">
                {form.input("radio", &["ready"], "own", has_own_premise)}
                <span><b>{t!("story-own-character")}</b></span>
            </label>
        </fieldset>
        {borrowed}
        <div class="stack own-fields">{character_fields(None, |field| form.typed(field))} {keep}</div>
        <p><Submit task=Task::Cast label=t!("story-enter")/></p>
    };
    form.frame(
        if form.book.story.narration == Narrator::Oracle {
            t!("story-choose-own")
        } else {
            t!("story-choose-character", name = form.book.player(form.seat))
        },
        t!("story-choose-character-about"),
        fields,
    )
}
