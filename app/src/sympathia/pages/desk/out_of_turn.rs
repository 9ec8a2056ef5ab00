//! What a player can do at any step: say something, and agree to end the story.

use rules::sympathia::{Narrator, Seat, Step};
use ui::{drafts::Draft, prelude::*};

use super::{
    DeskOwner,
    entry::Task,
    form::{Form, Submit},
};
use crate::sympathia::pages::book::Book;

/// A live update leaves the box alone until its writer's words have come into the story.
#[component]
pub fn OutOfTurn<'a>(book: &'a Book, owner: DeskOwner, saying: Option<Form<'a>>, is_idle: bool) -> AnyView {
    let key = saying.as_ref().map(|form| {
        let own = book
            .story
            .chronicle
            .passages()
            .rfind(|passage| passage.seat == form.seat && book.is_own(passage));
        let said = own.map_or(0, |passage| passage.event + 1);
        format!("{}-{said}-{}-{}", form.seat, purpose(form), may_title(form))
    });
    let key = key.unwrap_or_else(|| "none".to_owned());
    let saying = saying.as_ref().map(|form| say_form(form, key.clone(), is_idle));
    let seat = playing_seat(book, owner).filter(|_| concluding(book).is_empty());
    view! {
        <div id="story-say" data-live=key>{saying}</div>
        <div id="story-conclusion" data-live="">{seat.map(|seat| way_to_conclude(book, seat))}</div>
    }
}

fn may_title(form: &Form) -> bool {
    form.book.story.may[form.seat].chapter
}

fn purpose(&Form { book, seat, .. }: &Form) -> &'static str {
    match book.stage() {
        Step::Cast => "opening",
        _ if book.story.narration == Narrator::Oracle => "alone",
        _ if book.seated_narrator() == Some(seat) => "narrator",
        _ => "character",
    }
}

fn say_form(form: &Form, key: String, is_idle: bool) -> AnyView {
    let Form { book, seat, .. } = *form;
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
            <summary>{t!("story-say", purpose = purpose(form))}</summary>
            {form.bare(fields)}
        </details>
    }
}

/// Once somebody would end the story, everybody is asked, over their desk.
#[component]
pub fn Proposal<'a>(book: &'a Book, owner: DeskOwner) -> AnyView {
    let agreed = concluding(book);
    let notice = |seat: Seat| {
        let text = t!("story-would-end", names = book.names(&agreed));
        view! { <div class="notice stack"><p>{text}</p>{conclusion_button(book, seat)}</div> }
    };
    let notice = playing_seat(book, owner).filter(|_| !agreed.is_empty()).map(notice);
    view! { <div id="story-proposal" data-live="">{notice}</div> }
}

fn playing_seat(book: &Book, owner: DeskOwner) -> Option<Seat> {
    owner.seat.filter(|&seat| book.stage() != Step::Over && !book.story.players[seat].left)
}

fn concluding(book: &Book) -> Vec<Seat> {
    book.story.setup.all_seats().filter(|&seat| book.story.players[seat].concludes).collect()
}

fn conclusion_button(book: &Book, seat: Seat) -> AnyView {
    let (task, label) = match book.story.players[seat].concludes {
        true => (Task::PlayOn, t!("story-play-on")),
        false if book.story.narration == Narrator::Oracle => (Task::Conclude, t!("story-end-now")),
        false => (Task::Conclude, t!("story-agree-to-end")),
    };
    Form::new(book, seat, task).bare(view! { <Submit task label class="small"/> })
}

fn way_to_conclude(book: &Book, seat: Seat) -> AnyView {
    view! {
        <details id="conclusion" class="advice conclusion">
            <summary>{t!("story-end-early")}</summary>
            <p>{t!("story-end-early-about", alone = u8::from(book.story.narration == Narrator::Oracle))}</p>
            {conclusion_button(book, seat)}
        </details>
    }
}
