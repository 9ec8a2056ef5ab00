//! What a player can do at any step: say something, and agree to end the story.

use leptos::prelude::*;
use rules::sympathia::{Narrator, Seat, Step};

use super::{
    Sitter,
    entry::Task,
    form::{Form, Submit},
};
use crate::{sympathia::pages::book::Book, ui::drafts::Draft};

/// A live update leaves the box alone until its writer's words have come into the story.
#[component]
pub fn OutOfTurn<'a>(book: &'a Book, sitter: Sitter, saying: Option<Form<'a>>, is_idle: bool) -> AnyView {
    let key = saying.as_ref().map(|form| {
        let own = book
            .story
            .chronicle
            .passages()
            .rfind(|passage| passage.seat == form.seat && book.is_own(passage));
        format!("{}-{}-{}", form.seat, own.map_or(0, |passage| passage.event + 1), may_title(form))
    });
    let key = key.unwrap_or_else(|| "none".to_owned());
    let saying = saying.as_ref().map(|form| say_form(form, key.clone(), is_idle));
    let seat =
        sitter.seat.filter(|&seat| book.stage() != Step::Over && !book.story.players[seat].left);
    view! {
        <div id="story-say" data-live=key>{saying}</div>
        <div id="story-conclusion" data-live="">{seat.map(|seat| conclusion(book, seat))}</div>
    }
    .into_any()
}

fn may_title(form: &Form) -> bool {
    form.book.story.may[form.seat].chapter
}

fn say_form(form: &Form, key: String, is_idle: bool) -> AnyView {
    let Form { book, seat, .. } = *form;
    let purpose = match book.stage() {
        Step::Cast => "opening",
        _ if book.story.narration == Narrator::Oracle => "alone",
        _ if book.seated_narrator() == Some(seat) => "narrator",
        _ => "character",
    };
    let fields = view! {
        // The same words after another passage are another act.
        <input type="hidden" name="after" value=key/>
        {may_title(form).then(|| form.line(&["title"], t!("story-begin-chapter"), ""))}
        {form.prose(t!("story-say-label"), true)}
        <p class="row"><Submit task=Task::Say label=t!("story-say-send")/> <small>{t!("story-say-about")}</small></p>
    };
    let draft = Draft::named(&format!("say/{}/{seat}", book.table.id));
    view! {
        <details id="say" class="say-form" open={is_idle || form.is_shown_again()} data-draft=draft.key()>
            <summary>{t!("story-say", purpose = purpose)}</summary>
            {form.bare(fields)}
        </details>
    }
    .into_any()
}

fn conclusion(book: &Book, seat: Seat) -> AnyView {
    let agreed = Vec::from_iter(
        (0..).zip(&book.story.players).filter(|(_, player)| player.concludes).map(|(seat, _)| seat),
    );
    let is_solo = book.story.narration == Narrator::Oracle;
    let button = |task, label| Form::new(book, seat, task).bare(view! { <Submit task label class="small"/> });
    let form = match agreed.contains(&seat) {
        true => button(Task::PlayOn, t!("story-play-on")),
        false if is_solo => button(Task::Conclude, t!("story-end-now")),
        false => button(Task::Conclude, t!("story-agree-to-end")),
    };
    if !agreed.is_empty() {
        return view! { <div class="notice stack"><p>{t!("story-would-end", names = book.names(&agreed))}</p>{form}</div> }.into_any();
    }
    view! {
        <details id="conclusion" class="advice conclusion">
            <summary>{t!("story-end-early")}</summary>
            <p>{t!("story-end-early-about", alone = u8::from(is_solo))}</p>
            {form}
        </details>
    }
    .into_any()
}
