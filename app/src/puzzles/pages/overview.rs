//! The viewer's progress, and the way to their next puzzle.

use leptos_meta::Title;
use protocol::routes;
use puzzles::{LEVELS, Progress, RUN_TO_RISE, Theme, ThemeProgress};
use rules::zodiac::ByPlanet;
use ui::{
    load::load,
    prelude::*,
    request::{query, redirect, service, viewer, with_way_back},
};

use super::shipped::within;
use crate::astralida::wheel::StillWheel;

#[component]
pub fn PuzzlesPage() -> impl IntoView {
    load(async move {
        let progress = service().puzzles().progress(viewer().as_ref()).await?;
        let (next, has_begun) = (progress.next(None, None), progress.tried() > 0);
        let begin = match next {
            Some(next) => {
                let label = if has_begun { t!("puzzle-next") } else { t!("puzzles-begin") };
                view! { <p><a class="button primary" href=routes::puzzle(next.id)>{label}</a></p> }
            }
            None => view! { <p class="notice success">{t!("puzzles-done")}</p> },
        };
        let wheel = next.map(|next| {
            let position = next.puzzle.position;
            view! { <StillWheel sky=*position.sky() owners=ByPlanet::from_fn(|planet| position.owner(planet))/> }
        });
        let keep = viewer().filter(|me| me.is_guest && has_begun).map(|_| {
            view! { <small>{t!("puzzles-guest")}" "<a href=with_way_back(routes::SIGN_UP)>{t!("nav-sign-up")}</a></small> }
        });
        let standing = has_begun.then(|| standing(&progress));
        let themes = Vec::from(Theme::ALL.map(|theme| tile(theme, &progress)));
        Ok(view! {
            <Title text=t!("puzzles-title")/>
            <div class="page puzzles">
                <header>
                    <div class="stack">
                        <h1>{t!("puzzles-title")}</h1>
                        <p class="prose">{t!("puzzles-lead")}</p>
                        {standing}{begin}{keep}
                    </div>
                    {wheel}
                </header>
                <h2>{t!("puzzles-themes")}</h2>
                <ul class="grid">{themes}</ul>
                <small>{t!("puzzles-levels", run = RUN_TO_RISE)}</small>
            </div>
        })
    })
}

/// Leads on to the viewer's next puzzle, so that a link need not know which that is.
#[component]
pub fn NextPuzzlePage() -> impl IntoView {
    load(async move {
        let service = service();
        let theme = service.puzzles().theme(query("theme").as_deref())?;
        let next = service.puzzles().progress(viewer().as_ref()).await?.next(theme, None);
        redirect(
            &next.map_or_else(|| routes::PUZZLES.to_owned(), |next| within(routes::puzzle(next.id), theme)),
        );
        Ok(())
    })
}

/// The level, the right answers towards the next one, and how many are solved.
pub fn standing(progress: &Progress) -> AnyView {
    let run = progress.run();
    let pips = (progress.level() < LEVELS).then(|| {
        let pips = (0..RUN_TO_RISE).map(|pip| view! { <i class:earned={pip < run}></i> }).collect_view();
        view! { <span class="puzzle-run" role="img" aria-label=t!("puzzles-run", run = run, of = RUN_TO_RISE)>{pips}</span> }
    });
    let level = t!("puzzles-your-level", level = progress.level());
    let solved = t!("puzzles-solved", solved = progress.solved(), total = puzzles::all().len());
    view! { <p class="row puzzle-standing"><b>{level}</b>{pips}<small>{solved}</small></p> }
}

fn tile(theme: Theme, progress: &Progress) -> AnyView {
    let ThemeProgress { solved, total, missed } = progress.of_theme(theme);
    let href = within(routes::NEXT_PUZZLE.to_owned(), Some(theme));
    view! {
        <li>
            <a class="panel signpost" href=href>
                <strong>{t!("puzzle-theme", theme = theme.id())}</strong>
                <small>{t!("puzzle-theme-gist", theme = theme.id())}</small>
                <span class="puzzles-bar" style=format!("--share:{}%", 100 * solved / total.max(1))></span>
                <small class="row spread">
                    {t!("puzzles-solved", solved = solved, total = total)}
                    {missed.then(|| view! { <span class="tag">{t!("puzzles-missed")}</span> })}
                </small>
            </a>
        </li>
    }
}
