//! What JavaScript adds to a story. The server renders the book and its forms; this keeps them fresh, saves
//! drafts, adds up stakes, and sends a move without leaving the page.

mod draft;
mod fields;
mod premise;
mod sending;
mod stray;
mod totals;

use draft::Drafts;
use fields::focus;
use leptos::{ev::SubmitEvent, prelude::*, task::spawn_local};
pub use premise::PremiseDraft;
use protocol::tables::TableId;
use sending::Problem;
use stray::KeptDraft;
use web_sys::HtmlFormElement;

use crate::{
    forms::pressed_button,
    live::{Topic, follow, refresh, renew_regions},
};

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
    let problem = RwSignal::new(None::<Problem>);
    let progress = RwSignal::new(Move::Unsent);

    let settle = move || {
        problem.maybe_update(|problem| problem.take_if(|problem| problem.is_outdated()).is_some());
        strays.set(drafts.restore());
        totals::update();
    };
    Effect::new(settle);
    follow(Topic::Table(table), move || async move {
        let follows_move = progress.get_untracked() == Move::Taken;
        let focused = document().active_element();
        let renewed = renew_regions().await;
        if follows_move {
            progress.set(Move::Unsent);
            focus("#now");
        }
        // The draft of a move that is on its way would pass for one that was never sent.
        if progress.get_untracked() == Move::Unsent {
            settle();
            focused.filter(|_| !follows_move).and_then(fields::refocus);
        }
        renewed
    });

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let form: HtmlFormElement = event_target(&event);
        let Some(button) = pressed_button(&event).filter(|_| progress.get_untracked() == Move::Unsent) else {
            return;
        };
        progress.set(Move::OnItsWay);
        problem.set(None);
        // Passing or standing aside keeps the draft, in case that was a slip.
        let sends_draft = !button.has_attribute("formnovalidate") && fields::form().as_ref() == Some(&form);
        if sends_draft {
            drafts.mark_posted(&form);
        }
        spawn_local(async move {
            if let Err(failure) = sending::send(&form, &button).await {
                progress.set(Move::Unsent);
                problem.set(Some(failure));
                settle();
                return request_animation_frame(|| focus("#now > .refusal"));
            }
            if sends_draft {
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
            {move || problem.get().map(|problem| alert(problem, table))}
            {move || strays.get().into_iter().map(|stray| view! { <KeptDraft stray drafts settle/> }).collect_view()}
            {children()}
        </div>
    }
}

fn alert(problem: Problem, table: TableId) -> impl IntoView {
    let link = || view! { " " <a href=format!("/sign-in?next={}", table.path())>{t!("live-sign-in")}</a> };
    let link = problem.needs_sign_in.then(link);
    view! { <p class="notice refusal" role="alert" tabindex="-1">{problem.message} {link}</p> }
}

#[island]
pub fn PrintButton(label: String) -> impl IntoView {
    view! { <button class="small scripted" on:click=|_| _ = window().print()>{label}</button> }
}
