//! What there is to do with nobody else online.

use protocol::routes;
use puzzles::Progress;
use ui::{
    prelude::*,
    request::{service, viewer},
};

use crate::{astralida::wheel::StillWheel, daily::DailyCard, ladder::NextRungCard};

/// Today's game, the viewer's next puzzle and their next rung.
pub async fn next_up() -> service::Result<AnyView> {
    let (service, me) = (service(), viewer());
    let progress = service.daily().progress(me.as_ref()).await?;
    let puzzles = service.puzzles().progress(me.as_ref()).await?;
    let climb = service.ladder().climb(me.as_ref()).await?;
    Ok(view! {
        <div class="grid next-ups">
            <DailyCard progress/>
            <NextPuzzleCard progress=puzzles/>
            <NextRungCard climb/>
        </div>
    })
}

#[component]
fn NextPuzzleCard(progress: Progress) -> impl IntoView {
    let next = progress.next(None, None)?;
    let state = match progress.solved() {
        0 => t!("home-puzzle-gist"),
        solved => t!("puzzles-solved", solved = solved, total = puzzles::all().len()),
    };
    let (sky, theme, level) = (*next.puzzle.position.sky(), next.puzzle.theme.id(), next.level);
    Some(view! {
        <section class="panel next-up">
            <StillWheel sky/>
            <div>
                <p class="eyebrow">{t!("puzzle-level", level = level)}</p>
                <h2>{t!("puzzle-theme", theme = theme)}</h2>
                <p>{state}</p>
            </div>
            <div class="row">
                <a class="button" href=routes::puzzle(next.id)>{t!("home-puzzle-solve")}</a>
                <a href=routes::PUZZLES>{t!("home-puzzles-all")}</a>
            </div>
        </section>
    })
}
