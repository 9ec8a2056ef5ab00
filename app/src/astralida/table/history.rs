use ui::prelude::*;

use super::{playback::Playback, state::Table};
use crate::astralida::{
    log::{Log, announcement},
    timeline::seen_by,
};

/// The most steps that are told without unfolding the log.
const MOST_RECENT: usize = 12;

/// The step after the viewer's last turn. None where there is no such step yet, or the viewer has had no turn.
fn since(table: Table) -> Option<usize> {
    let steps = table.steps.read();
    seen_by(table.you.get()?, &steps).filter(|&seen| seen < steps.len())
}

fn first_recent(table: Table) -> usize {
    let all = table.steps.read().len();
    let latest = all.saturating_sub(table.position.read().players().len() + 1);
    since(table).unwrap_or(latest).max(all.saturating_sub(MOST_RECENT))
}

/// What has happened since the viewer's last turn.
#[component]
pub fn Recent(table: Table) -> impl IntoView {
    let names = table.names;
    let title = move || if since(table).is_some() { t!("play-since") } else { t!("play-latest") };
    view! {
        <section class="recent" aria-labelledby="recent-title">
            <h2 id="recent-title">{dynamic(title)}</h2>
            {dynamic(move || view! { <Log steps=table.steps.read()[first_recent(table)..].to_vec() names/> })}
        </section>
    }
}

/// Shows the recent steps on the wheel again.
#[component]
pub fn Replay(table: Table, playback: Playback) -> impl IntoView {
    let replay = move |_| playback.replay_from(untrack(|| first_recent(table)).max(1));
    let (label, is_early) = (t!("play-replay"), move || table.steps.read().len() < 2);
    view! {
        <button class="corner replay scripted" title=label.clone() aria-label=label hidden=is_early on:click=replay>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d="M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5M10.5 9v6l4.5-3z"/>
            </svg>
        </button>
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
            view! { <a href=format!("?unfold={part}#{part}")>{t!("play-show")}</a> }
        }
    };
    view! {
        <details class="fold" id=part open=open on:toggle=move |_| is_wanted.set(true)>
            <summary>{title}</summary>
            {dynamic(content)}
        </details>
    }
}

/// Tells screen readers of each move as it arrives, and of the viewer's turn.
#[component]
pub fn Announcer(table: Table) -> impl IntoView {
    let news = RwSignal::new(Vec::<String>::new());
    effect(move |told: Option<usize>| {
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
            {dynamic(move || news.get().into_iter().map(|line| view! { <p>{line}</p> }).collect_view())}
        </div>
    }
}
