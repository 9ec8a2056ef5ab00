//! One of the shipped puzzles. `?theme=` keeps the next one within its theme.

use account::session::ensure_guest;
use leptos::server_fn::ServerFn;
use leptos_meta::Title;
use protocol::{AppError, routes};
use puzzles::{Progress, PuzzleId, Shipped, Theme};
use rules::{
    astralida::{Position, Turn},
    zodiac::Planet,
};
use ui::{
    forms::PostForm,
    load::load,
    prelude::*,
    request::{may_play, path_parameter, query, redirect, service, viewer},
};

use super::{overview::standing, sheet};
use crate::astralida::Names;

#[server(prefix = "/action", endpoint = "answer-puzzle")]
async fn answer_puzzle(
    puzzle: PuzzleId,
    planet: Planet,
    free: Option<Planet>,
    theme: Option<String>,
) -> Result<(), AppError> {
    let (service, turn) = (service(), Turn::moving(planet, free));
    let theme = service.puzzles().theme(theme.as_deref())?;
    // An answer that is refused makes no guest.
    service.puzzles().judge(&service.puzzles().get(puzzle)?.puzzle, turn)?;
    let me = if may_play() { Some(ensure_guest().await?) } else { None };
    service.puzzles().answer(puzzle, me.as_ref(), turn).await?;
    redirect(&within(format!("{}?{}", routes::puzzle(puzzle), sheet::confirming(turn)), theme));
    Ok(())
}

/// An address, with the theme that the player has chosen to stay in.
pub fn within(address: String, theme: Option<Theme>) -> String {
    let Some(theme) = theme else { return address };
    format!("{address}{}theme={}", if address.contains('?') { '&' } else { '?' }, theme.id())
}

#[component]
pub fn PuzzlePage() -> impl IntoView {
    let id = path_parameter::<PuzzleId>("id");
    load(async move {
        let (service, viewer) = (service(), viewer());
        let &Shipped { id, level, puzzle } = service.puzzles().get(id?)?;
        let chosen = service.puzzles().theme(query("theme").as_deref())?;
        let progress = match sheet::verdict(&puzzle)? {
            Some(verdict) => Some((verdict, service.puzzles().progress(viewer.as_ref()).await?)),
            None => None,
        };
        let names = names(&puzzle.position);
        let body = match progress {
            Some((verdict, progress)) => {
                sheet::judged(&puzzle, &verdict, names, onward(id, verdict.solved, &progress, chosen))
            }
            None => {
                let fields = sheet::fields(&puzzle);
                view! {
                    <PostForm action=AnswerPuzzle::PATH attr:action=routes::puzzle(id)>
                        <input type="hidden" name="puzzle" value=id/>
                        {chosen.map(|theme| view! { <input type="hidden" name="theme" value=theme.id()/> })}
                        {fields}
                    </PostForm>
                }
            }
        };
        let (number, theme) =
            (t!("puzzle-number", number = id), t!("puzzle-theme", theme = puzzle.theme.id()));
        let title = format!("{number} · {theme}");
        let teach =
            view! { <a href=format!("{}?puzzle={id}", routes::NEW_QUESTION)>{t!("question-from-here")}</a> };
        let heading = view! {
            <div class="row spread">
                <h1>{theme}</h1>
                <small><a href=routes::PUZZLES>{number}</a>" · "{t!("puzzle-level", level = level)}" · "{teach}</small>
            </div>
        };
        Ok(view! { <Title text=title/> {sheet::sheet(&puzzle, heading.into_any(), names, body)} })
    })
}

fn names(position: &Position) -> Names {
    let name = |seat| if Some(seat) == position.to_move() { t!("exercise-you") } else { t!("puzzle-rival") };
    Names::new(Vec::from_iter((0..position.players().len()).map(name)))
}

fn onward(id: PuzzleId, is_solved: bool, progress: &Progress, theme: Option<Theme>) -> AnyView {
    let (next, label) = match progress.next(theme, Some(id)) {
        Some(next) => (within(routes::puzzle(next.id), theme), t!("puzzle-next")),
        None => (routes::PUZZLES.to_owned(), t!("puzzles-all")),
    };
    let again = (!is_solved).then(
        || view! { <a class="button" href=within(routes::puzzle(id), theme)>{t!("exercise-again")}</a> },
    );
    let standing = (progress.tried() > 0).then(|| standing(progress));
    view! { <p class="row puzzle-buttons"><a class="button primary" href=next>{label}</a>{again}</p> {standing} }
}
