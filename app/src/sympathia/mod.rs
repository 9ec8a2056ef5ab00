//! What JavaScript adds to a story. The server renders the book and its forms; this keeps them fresh, saves
//! drafts, adds up stakes, and sends a move without leaving the page.

mod draft;
mod fields;
mod sending;
mod totals;

use draft::{Drafts, Stray};
use leptos::{ev::SubmitEvent, prelude::*, task::spawn_local};
use protocol::tables::TableId;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlFormElement};

use crate::live::{Topic, follow, refresh, renew_regions};

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Unsent,
    OnItsWay,
    /// The site has it, and the page is yet to show that.
    Taken,
}

#[island]
pub fn Desk(table: TableId, children: Children) -> impl IntoView {
    let drafts = Drafts::of(table);
    let strays = RwSignal::new(Vec::new());
    let problem = RwSignal::new(None::<String>);
    let progress = RwSignal::new(Move::Unsent);

    let settle = move || {
        strays.set(drafts.restore());
        totals::update();
    };
    Effect::new(settle);
    follow(Topic::Table(table), move || async move {
        let follows_move = progress.get_untracked() == Move::Taken;
        let renewed = renew_regions().await;
        if follows_move {
            progress.set(Move::Unsent);
            focus("#now");
        }
        // The draft of a move that is on its way would pass for one that was never sent.
        if progress.get_untracked() == Move::Unsent {
            settle();
        }
        renewed
    });

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let form: HtmlFormElement = event_target(&event);
        let Some(button) = event.submitter().filter(|_| progress.get_untracked() == Move::Unsent) else {
            return;
        };
        progress.set(Move::OnItsWay);
        problem.set(None);
        spawn_local(async move {
            if let Err(message) = sending::send(&form, &button).await {
                progress.set(Move::Unsent);
                problem.set(Some(message));
                settle();
                return request_animation_frame(|| focus("#now > .refusal"));
            }
            // Passing or standing aside keeps the draft, in case that was a slip.
            if !button.has_attribute("formnovalidate") {
                drafts.forget(&fields::draft_name(&form));
            }
            sending::put_hand_away();
            progress.set(Move::Taken);
            refresh(table);
        });
    };
    let busy = move || (progress.get() != Move::Unsent).to_string();
    let save = move |_| {
        drafts.save();
        totals::update();
    };
    view! {
        <div id="now" class="desk" tabindex="-1" aria-busy=busy on:input=save on:submit=submit>
            {move || problem.get().map(|message| view! { <p class="notice refusal" role="alert" tabindex="-1">{message}</p> })}
            {move || strays.get().into_iter().map(|stray| kept_draft(stray, drafts, settle)).collect_view()}
            {children()}
        </div>
    }
}

/// A draft whose form has gone, by a missed deadline for one.
fn kept_draft(stray: Stray, drafts: Drafts, settle: impl Fn() + Copy + Send + 'static) -> AnyView {
    let reusable = fields::telling().is_some();
    let stray = StoredValue::new(stray);
    let close = move |reuse: bool| {
        let Stray { name, text } = stray.get_value();
        if let Some(telling) = fields::telling().filter(|_| reuse) {
            telling.set_value(format!("{}\n\n{text}", telling.value()).trim());
            drafts.save();
        }
        drafts.forget(&name);
        settle();
        focus(if reuse { "#telling" } else { "#now" });
    };
    view! {
        <div class="notice stack kept-draft">
            <b>{t!("story-kept-draft")}</b>
            <p dir="auto">{stray.get_value().text}</p>
            <p class="row">
                <button class="small" hidden=!reusable on:click=move |_| close(true)>{t!("story-use-draft")}</button>
                <button class="small" on:click=move |_| close(false)>{t!("story-discard-draft")}</button>
            </p>
        </div>
    }
    .into_any()
}

fn focus(selector: &str) {
    if let Some(element) = fields::find(selector) {
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

#[island]
pub fn PrintButton(label: String) -> impl IntoView {
    view! { <button class="small scripted" on:click=|_| _ = window().print()>{label}</button> }
}
