//! The standings, for a spreadsheet.

use axum::{
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use protocol::{refusal, rooms::RoomId, tournaments::Tournament};
use service::Service;

use crate::{
    extract::{Anyone, Path, Query},
    refusal::Refusal,
    tables::view::Invitation,
};

/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COLUMNS: [&str; 7] = ["place", "name", "points", "wins", "score", "reserve", "state"];

/// Get a tournament's standings as CSV
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/standings.csv", tag = "tournaments",
    params(("id" = String, Path), Invitation),
    responses((status = 200, description = "A row for each player, best first", content_type = "text/csv")))]
pub async fn standings_file(
    State(service): State<Service>,
    Anyone(viewer): Anyone,
    Path(id): Path<RoomId>,
    Query(link): Query<Invitation>,
) -> Result<Response, Refusal> {
    let tournament = service.tournaments().get(id, viewer.as_ref(), link.invite.as_deref()).await?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"standings-{id}.csv\"")),
    ];
    Ok((headers, write(&tournament).map_err(|_| refusal!(Internal, "internal"))?).into_response())
}

fn write(tournament: &Tournament) -> anyhow::Result<Vec<u8>> {
    let mut file = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    let games = tournament.standings.first().map_or(0, |line| line.games.len());
    file.write_record(
        COLUMNS.map(String::from).into_iter().chain((1..=games).map(|game| format!("game {game}"))),
    )?;
    for line in &tournament.standings {
        let mut row = vec![line.place.to_string(), as_text(&line.player.name)];
        row.extend([line.points, line.wins, line.score, line.reserve].map(|figure| figure.to_string()));
        row.push(line.player.state.to_string());
        row.extend(
            line.games.iter().map(|points| points.map(|points| points.to_string()).unwrap_or_default()),
        );
        file.write_record(row)?;
    }
    Ok(file.into_inner()?)
}

/// A spreadsheet would make a number, a date or a formula of a name that starts with no letter.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.to_owned() } else { format!("'{name}") }
}
