use protocol::{
    rooms::MemberState,
    routes,
    tables::Status,
    tournaments::{Tournament, TournamentStanding},
};
use ui::{prelude::*, request::query, words};

use crate::rooms::{member_name, name_tags};

/// Before the start, who has come.
pub(super) fn section(tournament: &Tournament) -> AnyView {
    if tournament.seating.is_empty() {
        let names = Vec::from_iter(tournament.standings.iter().map(|line| member_name(&line.player)));
        return view! { <h2>{t!("rooms-present", count = names.len())}</h2>{name_tags(names)} };
    }
    let invite = query("invite").filter(|key| key.bytes().all(|byte| byte.is_ascii_hexdigit()));
    let file = routes::standings_file(tournament.id)
        + &invite.map(|key| format!("?invite={key}")).unwrap_or_default();
    let (table, same_deal) = (standings_table(tournament), u8::from(tournament.same_deal));
    view! {
        <div class="row spread">
            <h2>{t!("tournament-standings")}</h2>
            <a href=file download>{t!("tournament-csv")}</a>
        </div>
        {table}
        <small>{t!("tournament-scoring", same = same_deal)} " " {t!("tournament-ties")}</small>
    }
}

pub fn standings_table(tournament: &Tournament) -> AnyView {
    let heads = [
        t!("leaderboard-place"),
        t!("leaderboard-player"),
        t!("tournament-points"),
        t!("tournament-wins"),
        t!("play-score-cards"),
        t!("play-score-wealth"),
    ];
    let rows = tournament.standings.iter().map(row).collect_view();
    view! {
        <table class="leaderboard standings">
            <thead><tr>{heads.map(|head| view! { <th scope="col">{head}</th> })}</tr></thead>
            <tbody>{rows}</tbody>
        </table>
    }
}

fn row(line: &TournamentStanding) -> AnyView {
    let &TournamentStanding { place, points, wins, score, reserve, .. } = line;
    let (name, is_you) = (member_name(&line.player), line.player.yours);
    let gone =
        (line.player.state != MemberState::In).then(|| view! { " "<small>{t!("tournament-gone")}</small> });
    let game = |points: &Option<u32>| points.map_or("–".to_owned(), |points| points.to_string());
    let games = (line.games.len() > 1).then(|| Vec::from_iter(line.games.iter().map(game)).join(" + "));
    view! {
        <tr aria-current=is_you.then_some("true")>
            <td>{place}</td>
            <th scope="row"><bdi>{name}</bdi>{gone}{games.map(|games| view! { <small class="by-game">{games}</small> })}</th>
            <td><b>{points}</b></td>
            <td>{wins}</td>
            <td>{score}</td>
            <td>{words::number(reserve)}</td>
        </tr>
    }
}

/// None unless it has been played and is over.
pub(super) fn winners(tournament: &Tournament) -> Option<String> {
    let first = tournament.standings.iter().filter(|line| line.place == 1);
    let names = Vec::from_iter(first.map(|line| format!("\u{2068}{}\u{2069}", member_name(&line.player))));
    (tournament.status == Status::Over && !tournament.seating.is_empty())
        .then(|| t!("tournament-first-place", names = names.join(", ")))
}
