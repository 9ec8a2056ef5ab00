//! What JavaScript adds to a story. The server renders the book and its forms; this keeps them fresh, offers
//! drafts whose forms have gone, adds up stakes, and sends a move without leaving the page.

mod emphasis;
mod form;
#[cfg(feature = "ssr")]
pub mod pages;
mod preview;
mod state;
mod stray;
mod totals;

use form::focus;
use leptos::ev::SubmitEvent;
pub use preview::WithPreviews;
use protocol::{
    AppError, ErrorKind, routes,
    tables::{Seat, TableId},
};
use state::read_desk;
pub use state::{DeskState, Ruling, StrikeBox, Writer};
use stray::{KeptDraft, Stray};
use ui::{
    drafts::{Draft, draft_of, read_fields, restore_forms},
    forms::{FormCall, pressed_button},
    language::locale,
    live::{Topic, follow, invite, refresh, renew_regions, yield_to_forms},
    prelude::*,
};
use wasm_bindgen::JsValue;
use web_sys::{Element, UrlSearchParams};

#[derive(Clone)]
struct Move {
    call: FormCall,
    /// The draft that it sends.
    draft: Option<Draft>,
}

/// Why a move may not have been made.
#[derive(Clone)]
struct Problem {
    error: AppError,
    /// The key of the desk that it is about.
    desk: String,
}

/// `drafts` is the folder of the viewer's drafts for this story.
#[island(lazy)]
pub fn Desk(table: TableId, state: DeskState, drafts: Draft, children: Children) -> impl IntoView {
    let state = RwSignal::new(state);
    // The site has the move, and the page is yet to show that.
    let is_taken = RwSignal::new(false);
    let play = Action::new(move |made: &Move| play(table, made.clone(), state, is_taken));
    let is_sending = play.pending();
    let is_busy = move || is_sending.get() || is_taken.get();
    follow(Topic::Table(table), move || renew(table, state, is_taken));

    effect(yield_to_forms);

    let (strays, drafts_changed) = (RwSignal::new(Vec::new()), Trigger::new());
    effect(move |has_run: Option<()>| {
        drafts_changed.track();
        let writer = state.read().writer.clone();
        if let (None, Some(writer)) = (has_run, &writer) {
            stray::adopt_unowned(table, &drafts, writer);
            form::find("#now").inspect(restore_forms);
            form::open_where_left();
        }
        // The draft of a move that is on its way would pass for one that was never sent.
        if !is_busy() {
            strays.set(writer.map(|writer| Stray::gather(&drafts, &writer)).unwrap_or_default());
        }
    });
    let fields_changed = Trigger::new();
    effect(move || {
        fields_changed.track();
        let fields = form::on_desk().map(|form| read_fields(&form)).unwrap_or_default();
        totals::show(&fields, state.read().ruling.as_ref());
        preview::show_all();
    });

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let (Some(button), Some(call), false) =
            (pressed_button(&event), FormCall::of(&event), untrack(is_busy))
        else {
            return;
        };
        let form: Element = event_target(&event);
        // Passing or standing aside keeps the draft, in case that was a slip.
        let draft = draft_of(&form).filter(|_| !button.has_attribute("formnovalidate"));
        if let Some(draft) = &draft {
            stray::mark_posted(draft, &form);
        }
        play.dispatch(Move { call, draft });
    };
    let outcome = play.value();
    let problem = Memo::new(move |_| {
        let problem = outcome.get()?.err().filter(|_| !is_sending.get())?;
        (problem.desk == state.read().key).then_some(problem.error)
    });
    let kept = move |stray| view! { <KeptDraft stray changed=drafts_changed/> };
    view! {
        <div
            id="now"
            class="desk"
            tabindex="-1"
            aria-busy=move || is_busy().to_string()
            on:input=move |_| fields_changed.notify()
            on:submit=submit
        >
            {move || problem.get().map(|error| alert(&error, table))}
            {move || strays.get().into_iter().map(kept).collect_view()}
            {children()}
        </div>
    }
}

async fn play(
    table: TableId,
    made: Move,
    state: RwSignal<DeskState>,
    is_taken: RwSignal<bool>,
) -> Result<(), Problem> {
    let desk = move || state.read_untracked().key.clone();
    let sent_from = desk();
    if let Err(error) = made.call.send().await {
        request_animation_frame(|| focus("#now > .refusal"));
        // A move whose answer is lost may change the desk even before the request fails.
        let desk = if error.kind == ErrorKind::Unavailable { sent_from } else { desk() };
        return Err(Problem { error, desk });
    }
    made.draft.inspect(Draft::forget);
    put_hand_away();
    is_taken.set(true);
    refresh(table);
    Ok(())
}

async fn renew(table: TableId, state: RwSignal<DeskState>, is_taken: RwSignal<bool>) -> Result<(), AppError> {
    let follows_move = is_taken.get_untracked();
    let renewed = async {
        let fresh = match read_desk(table, asked_seat(), invite()).await {
            Err(error) if matches!(error.kind, ErrorKind::Unavailable | ErrorKind::TooMany) => {
                return Err(error);
            }
            // The page will say why the story is closed to this viewer.
            fresh => fresh.unwrap_or_default(),
        };
        renew_regions().await?;
        state.set(fresh);
        Ok(())
    }
    .await;
    if follows_move {
        is_taken.set(false);
        focus("#now");
        form::show_what_is_new();
    }
    renewed
}

/// At one device, the address names the seat whose hand was asked for.
fn asked_seat() -> Option<Seat> {
    UrlSearchParams::new_with_str(&location().search().ok()?).ok()?.get("seat")?.parse().ok()
}

fn put_hand_away() {
    if let (Some(_), Ok(history), Ok(path)) = (asked_seat(), window().history(), location().pathname()) {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&path));
    }
}

fn alert(error: &AppError, table: TableId) -> impl IntoView + use<> {
    let message = if error.code == "offline" { t!("story-not-sent") } else { error.message(locale()) };
    let link = || view! { " " <a href=format!("{}?next={}", routes::SIGN_IN, table.path())>{t!("live-sign-in")}</a> };
    let link = (error.kind == ErrorKind::SignedOut).then(link);
    view! { <p class="notice refusal" role="alert" tabindex="-1">{message} {link}</p> }
}

#[island]
pub fn PrintButton(label: String) -> impl IntoView {
    view! { <button class="small scripted" on:click=|_| _ = window().print()>{label}</button> }
}
