use leptos::prelude::*;

use super::{playback::Playback, state::Table};
use crate::astralida::{
    log::{Log, announcement},
    timeline::seen_by,
};

/// The most steps that are told without unfolding the log.
const MOST_RECENT: usize = 12;

/// What has happened since the viewer's last turn.
#[component]
pub fn Recent(table: Table, playback: Playback) -> impl IntoView {
    let names = table.names;
    // None where there is nothing to tell since then, or the viewer has no turns.
    let since = Memo::new(move |_| {
        let steps = table.steps.read();
        seen_by(table.you.get()?, &steps).filter(|&seen| seen < steps.len())
    });
    let first = Memo::new(move |_| {
        let all = table.steps.read().len();
        let latest = all.saturating_sub(table.position.read().players().len() + 1);
        since.get().unwrap_or(latest).max(all.saturating_sub(MOST_RECENT))
    });
    let title = move || if since.get().is_some() { t!("play-since") } else { t!("play-latest") };
    view! {
        <section class="recent" aria-labelledby="recent-title">
            <header class="row spread">
                <h2 id="recent-title">{title}</h2>
                <button class="link moving" on:click=move |_| playback.replay_from(first.get_untracked().max(1))>
                    {t!("play-replay")}
                </button>
            </header>
            {move || view! { <Log steps=table.steps.read()[first.get()..].to_vec() names/> }}
        </section>
    }
}

/// A part of the page that is rendered only once it is unfolded. With no JavaScript, a link asks the server for it.
#[component]
pub fn Fold(part: &'static str, title: String, open: bool, children: ChildrenFn) -> impl IntoView {
    let is_wanted = RwSignal::new(open);
    let is_rendered = Memo::new(move |_| is_wanted.get());
    let content = move || {
        if is_rendered.get() {
            children()
        } else {
            view! { <a href=format!("?unfold={part}#{part}")>{t!("play-show")}</a> }.into_any()
        }
    };
    view! {
        <details class="fold" id=part open=open on:toggle=move |_| is_wanted.set(true)>
            <summary>{title}</summary>
            {content}
        </details>
    }
}

/// Tells screen readers of each move as it arrives, and of the viewer's turn.
#[component]
pub fn Announcer(table: Table) -> impl IntoView {
    let news = RwSignal::new(Vec::<String>::new());
    Effect::new(move |told: Option<usize>| {
        let steps = table.steps.get();
        let fresh = steps.get(told.unwrap_or(steps.len())..).unwrap_or_default();
        untrack(|| {
            let own_die = table.die.get().filter(|_| table.is_your_turn() && !fresh.is_empty());
            let moves =
                fresh.iter().rev().take(MOST_RECENT).rev().map(|step| announcement(step, table.names));
            let prompt = own_die.map(|die| t!("play-announce-turn", pips = die.pips()));
            let end =
                (table.position.read().is_over() && !fresh.is_empty()).then(|| t!("play-announce-over"));
            news.update(|news| news.extend(moves.chain(prompt).chain(end)));
        });
        steps.len()
    });
    view! {
        <div class="visually-hidden" role="log" aria-label=t!("play-latest")>
            {move || news.get().into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
        </div>
    }
}
