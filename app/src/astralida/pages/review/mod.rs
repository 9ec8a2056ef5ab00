//! The review of a finished game of Astralida. The server draws all but the wheel and the step in hand.

mod advice;
mod charts;
mod dice;
mod missed;
mod moves;
mod verdict;

use account::pages::imports::deleting;
pub use advice::hint_in_words;
use bots::analysis::Analysis;
use leptos_meta::Title;
use protocol::{
    AppError, refusal, routes,
    tables::{Status, TableId, TableView},
};
use rules::astralida::{Position, Record, Seat};
use service::{Analysed, games::Astralida};
use ui::{
    language::locale,
    load::load,
    prelude::*,
    request::{address, path_parameter, query, redirect, service, viewer},
};

use crate::{
    astralida::{AnalysisProgress, GameReview, Names, Place, Remark, Step, timeline, wheel::Explainer},
    seating::{PlayerName, player_name, whose_move},
};

/// A game from its start to its end. Position `n` follows step `n - 1`.
struct Game {
    start: Position,
    steps: Vec<Step>,
    names: Names,
}

impl Game {
    fn position(&self, at: usize) -> &Position {
        at.checked_sub(1).map_or(&self.start, |last| &self.steps[last].after)
    }

    fn seats(&self) -> std::ops::Range<Seat> {
        0..self.start.players().len()
    }
}

/// `?at=N` is the position after N events, and `&better=true` shows the better turn instead of the last one.
#[component]
pub fn ReviewPage() -> impl IntoView {
    let id = path_parameter::<TableId>("id");
    load(async move {
        let (id, service, viewer) = (id?, service(), viewer());
        let seen = service.tables().open(id, viewer.as_ref(), None).await?;
        // The album links to turns of games that may not be over yet.
        if query("at").is_some() && seen.table().status == Status::Playing {
            redirect(&id.path());
            return Ok(None);
        }
        let record = service.review().record(&seen).await?;
        let missed = service.puzzles().missed_cards(&seen).await?;
        let (table, play) = seen.view::<Astralida>().await?.split();
        let play = play.ok_or_else(|| refusal!(Conflict, "not-started"))?;
        let analysed = service.review().analysis(id, viewer.as_ref()).await;

        let names = Vec::from_iter(table.players.iter().map(player_name));
        let game = Game { start: play.start, steps: timeline(&play), names: Names::new(names.clone()) };
        let at = query("at").and_then(|at| at.parse().ok()).unwrap_or(0).min(game.steps.len());
        let place = Place { at, better: query("better").is_some_and(|better| better == "true") };
        let analysis = if let Ok(Analysed::Fully(analysis)) = &analysed { Some(analysis) } else { None };
        let remarks = analysis.map(|analysis| remarks(&game, analysis)).unwrap_or_default();
        let parts = parts(&game, &table, &record, analysis, missed::cards(id, &missed), at);
        let (title, heading) = (t!("review-title", players = names.join(", ")), heading(&table));
        let (start, events, you) = (play.start, play.events, table.you);
        Ok(Some(view! {
            <Title text=title/>
            {heading}
            <GameReview table=id start events names you remarks place>{parts}{waiting(id, analysed)}</GameReview>
            <Explainer/>
        }))
    })
}

fn heading(table: &TableView) -> AnyView {
    let players = Vec::from_iter(table.players.iter().map(|player| view! { <li><PlayerName player/></li> }));
    let (id, result, deleting) = (table.id, whose_move(table), deleting(table));
    view! {
        <header class="review-heading">
            <h1>{t!("review-heading")}</h1>
            <ul>{players}</ul>
            <p class="muted">{result}</p>
            <div class="row">
                <a href=id.path()>{t!("review-to-table")}</a>
                <a href=routes::record_file(id) download=format!("astralida-{id}.json")>
                    {t!("table-record")}
                </a>
                <a href=format!("{}?table={id}", routes::NEW_QUESTION)>{t!("question-from-here")}</a>
                {deleting}
            </div>
        </header>
    }
}

fn parts(
    game: &Game,
    table: &TableView,
    record: &Record,
    analysis: Option<&Analysis>,
    missed: Option<AnyView>,
    at: usize,
) -> AnyView {
    let verdicts = analysis
        .map(|analysis| (verdict::turning_points(game, analysis), verdict::luck_and_skill(game, analysis)));
    view! {
        {charts::charts(game, analysis)}
        {moves::moves(game, analysis, at)}
        <div class="review-verdicts">{verdicts}{missed}{dice::check(table, record)}</div>
    }
}

/// What stands in for the analysis until it is there.
fn waiting(table: TableId, analysed: Result<Analysed, AppError>) -> Option<AnyView> {
    let state = match analysed {
        Ok(Analysed::Fully(_)) => return None,
        Ok(Analysed::Partly { percent }) => view! { <AnalysisProgress table percent/> },
        Err(error) => view! { <p>{error.message(locale())}</p> },
    };
    Some(
        view! { <div class="review-waiting notice">{state}<a class="look-again" href=address()>{t!("review-look-again")}</a></div> },
    )
}

/// One for each position.
fn remarks(game: &Game, analysis: &Analysis) -> Vec<Remark> {
    let remark = |at: usize| {
        let chances = chances(analysis, at).iter().map(|&chance| percent(chance) as u8).collect();
        let Some(last) = at.checked_sub(1) else { return Remark { chances, ..Remark::default() } };
        Remark { chances, ..advice::remark(game, last, &analysis.steps[last]) }
    };
    (0..=game.steps.len()).map(remark).collect()
}

fn chances(analysis: &Analysis, at: usize) -> &[f32] {
    at.checked_sub(1).map_or(&analysis.start, |last| &analysis.steps[last].chances)
}

fn percent(share: f32) -> i32 {
    (100.0 * share).round() as i32
}

/// A link to a position. Once the page is alive, the island follows it without a request.
fn link(at: usize) -> String {
    Place { at, better: false }.address()
}
