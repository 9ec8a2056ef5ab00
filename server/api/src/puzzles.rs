//! Puzzles: the shipped ones, and the cards that a player missed in a game.

use axum::{Json, extract::State};
use protocol::tables::TableId;
use puzzles::{Puzzle, PuzzleId, Theme, ThemeProgress, Verdict};
use rules::{
    astralida::{Outcome, Summary, Turn},
    zodiac::Planet,
};
use serde::{Deserialize, Serialize};
use service::Service;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{Anyone, Body, Path, Query, SignedIn};
use crate::refusal::Refusal;

pub fn routes() -> OpenApiRouter<Service> {
    OpenApiRouter::new()
        .routes(routes!(puzzle_progress))
        .routes(routes!(puzzle))
        .routes(routes!(answer_puzzle))
        .routes(routes!(missed_cards))
        .routes(routes!(answer_missed_card))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct NextPuzzle {
    /// Chooses `next` within one theme.
    theme: Option<String>,
    /// The puzzle just answered, from which a visitor goes on.
    after: Option<u16>,
}

#[derive(Serialize, ToSchema)]
struct PuzzleProgress {
    level: u8,
    solved: usize,
    total: usize,
    /// Null once all are solved.
    next: Option<u16>,
    themes: Vec<PuzzleTheme>,
}

#[derive(Serialize, ToSchema)]
struct PuzzleTheme {
    #[schema(value_type = String, example = "card")]
    theme: Theme,
    solved: usize,
    total: usize,
    /// Whether its latest new puzzle was answered wrongly.
    missed: bool,
}

#[derive(Serialize, ToSchema)]
struct PuzzleView {
    /// A shipped puzzle's number. For a missed card, how many of the game's events came before it.
    id: usize,
    /// Null for a missed card.
    level: Option<u8>,
    #[schema(value_type = String, example = "card")]
    theme: Theme,
    to_move: Option<usize>,
    die: u8,
    /// The position, as in a table's view.
    #[schema(value_type = Object)]
    summary: Summary,
}

impl PuzzleView {
    fn new(id: usize, level: Option<u8>, &Puzzle { theme, die, position }: &Puzzle) -> Self {
        Self { id, level, theme, to_move: position.to_move(), die: die.pips(), summary: position.summary() }
    }
}

/// With neither `work` nor `buy`, the move is given the spending that suits the theme.
#[derive(Deserialize, ToSchema)]
struct PuzzleAnswer {
    #[schema(value_type = String, example = "mars")]
    planet: Planet,
    #[schema(value_type = Option<String>)]
    free: Option<Planet>,
    #[schema(value_type = Option<String>)]
    work: Option<Planet>,
    #[schema(value_type = Option<String>)]
    buy: Option<Planet>,
}

impl From<PuzzleAnswer> for Turn {
    fn from(PuzzleAnswer { planet, free, work, buy }: PuzzleAnswer) -> Self {
        Self { planet, free, work, buy }
    }
}

#[derive(Serialize, ToSchema)]
struct PuzzleVerdict {
    solved: bool,
    played: TurnSum,
    best: TurnSum,
}

impl From<Verdict> for PuzzleVerdict {
    fn from(Verdict { solved, played, best }: Verdict) -> Self {
        Self { solved, played: played.into(), best: best.into() }
    }
}

#[derive(Serialize, ToSchema)]
struct TurnSum {
    #[schema(value_type = Object)]
    turn: Turn,
    /// From harmonious aspects.
    earned: u32,
    /// For tense aspects.
    paid: u32,
    /// At the turn's end.
    purse: u32,
}

impl From<Outcome> for TurnSum {
    fn from(outcome: Outcome) -> Self {
        Self {
            turn: outcome.turn,
            earned: outcome.earned(),
            paid: outcome.paid(),
            purse: outcome.purse_after,
        }
    }
}

/// Get your progress at puzzles, and your next one
#[utoipa::path(get, path = "/api/v1/puzzles", tag = "puzzles", params(NextPuzzle),
    responses((status = 200, body = PuzzleProgress)))]
async fn puzzle_progress(
    State(service): State<Service>,
    Anyone(viewer): Anyone,
    Query(NextPuzzle { theme, after }): Query<NextPuzzle>,
) -> Result<Json<PuzzleProgress>, Refusal> {
    let theme = service.puzzles().theme(theme.as_deref())?;
    let progress = service.puzzles().progress(viewer.as_ref()).await?;
    let of_theme = |theme| {
        let ThemeProgress { solved, total, missed } = progress.of_theme(theme);
        PuzzleTheme { theme, solved, total, missed }
    };
    Ok(Json(PuzzleProgress {
        level: progress.level(),
        solved: progress.solved(),
        total: puzzles::all().len(),
        next: progress.next(theme, after).map(|next| next.id),
        themes: Theme::ALL.map(of_theme).into(),
    }))
}

/// Get a puzzle
#[utoipa::path(get, path = "/api/v1/puzzles/{id}", tag = "puzzles", params(("id" = u16, Path)),
    responses((status = 200, body = PuzzleView)))]
async fn puzzle(
    State(service): State<Service>,
    Path(id): Path<PuzzleId>,
) -> Result<Json<PuzzleView>, Refusal> {
    let shipped = service.puzzles().get(id)?;
    Ok(Json(PuzzleView::new(id.into(), Some(shipped.level), &shipped.puzzle)))
}

/// Answer a puzzle. The result is kept if you are signed in
#[utoipa::path(post, path = "/api/v1/puzzles/{id}/answer", tag = "puzzles", params(("id" = u16, Path)),
    request_body = PuzzleAnswer, responses((status = 200, body = PuzzleVerdict)))]
async fn answer_puzzle(
    State(service): State<Service>,
    Anyone(viewer): Anyone,
    Path(id): Path<PuzzleId>,
    Body(answer): Body<PuzzleAnswer>,
) -> Result<Json<PuzzleVerdict>, Refusal> {
    Ok(Json(service.puzzles().answer(id, viewer.as_ref(), answer.into()).await?.into()))
}

/// List the cards that you missed in a finished game, as puzzles
#[utoipa::path(get, path = "/api/v1/tables/{id}/puzzles", tag = "puzzles", params(("id" = String, Path)),
    responses((status = 200, body = Vec<PuzzleView>)))]
async fn missed_cards(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path(id): Path<TableId>,
) -> Result<Json<Vec<PuzzleView>>, Refusal> {
    let missed = service.puzzles().missed_cards(&service.tables().open(id, Some(&me), None).await?).await?;
    Ok(Json(missed.iter().map(|missed| PuzzleView::new(missed.at, None, &missed.puzzle)).collect()))
}

/// Answer the puzzle of a card that you missed. Nothing is kept
#[utoipa::path(post, path = "/api/v1/tables/{id}/puzzles/{at}/answer", tag = "puzzles",
    params(("id" = String, Path), ("at" = usize, Path)),
    request_body = PuzzleAnswer, responses((status = 200, body = PuzzleVerdict)))]
async fn answer_missed_card(
    State(service): State<Service>,
    SignedIn(me): SignedIn,
    Path((id, at)): Path<(TableId, usize)>,
    Body(answer): Body<PuzzleAnswer>,
) -> Result<Json<PuzzleVerdict>, Refusal> {
    let missed = service.puzzles().missed_card(id, Some(&me), at).await?;
    Ok(Json(service.puzzles().judge(&missed.puzzle, answer.into())?.into()))
}
