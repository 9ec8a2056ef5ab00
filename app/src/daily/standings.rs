use protocol::{
    daily::{DailyGame, DailyStanding, Placed},
    routes,
    tables::BotLevel,
};
use ui::{prelude::*, request::viewer, words};

use crate::seating::{BotFace, bot_name};

/// One line of the table. Only members take up a place: the others are shown where they would have come.
struct Line {
    placed: Placed,
    who: AnyView,
    is_ranked: bool,
    is_you: bool,
}

pub(super) fn standings(game: &DailyGame, is_today: bool) -> AnyView {
    let mut lines = Vec::from_iter(game.standings.iter().map(member));
    if let Some((me, placed)) = viewer().zip(game.you).filter(|_| !lines.iter().any(|line| line.is_you)) {
        lines.push(Line { placed, who: t!("daily-you").into_any(), is_ranked: !me.is_guest, is_you: true });
    }
    let name = t!("table-bot", level = bot_name(BotLevel::Master));
    let who = view! { <BotFace bot=BotLevel::Master/> " " {name} };
    lines.push(Line { placed: game.master, who, is_ranked: false, is_you: false });
    lines.sort_by_key(|Line { placed: Placed { score, .. }, .. }| {
        (score.resigned, std::cmp::Reverse((score.cards, score.wealth)))
    });

    let heads =
        [t!("leaderboard-place"), t!("leaderboard-player"), t!("play-score-cards"), t!("play-score-wealth")];
    let note = match game.players {
        0 if is_today => t!("daily-nobody-yet"),
        0 => t!("daily-nobody"),
        count => t!("daily-players", count = count),
    };
    view! {
        <section class="stack">
            <h2>{t!("daily-standings")}</h2>
            <table class="leaderboard">
                <thead><tr>{heads.map(|head| view! { <th scope="col">{head}</th> })}</tr></thead>
                <tbody>{lines.into_iter().map(row).collect_view()}</tbody>
            </table>
            <p class="muted">{note} " " {t!("daily-master-note")}</p>
        </section>
    }
}

fn member(DailyStanding { name, placed, table }: &DailyStanding) -> Line {
    let game = table.map(|table| {
        view! { " " <a class="daily-game" href=routes::review(table)>{t!("daily-see-game")}</a> }
    });
    Line {
        placed: *placed,
        who: view! { <a href=routes::profile(name)><bdi>{name.clone()}</bdi></a> {game} },
        is_ranked: true,
        is_you: viewer().is_some_and(|me| me.name == *name),
    }
}

fn row(Line { placed: Placed { place, score }, who, is_ranked, is_you }: Line) -> AnyView {
    let resigned = score.resigned.then(|| view! { " " <small>{t!("daily-resigned")}</small> });
    view! {
        <tr aria-current=is_you.then_some("true")>
            <td>{if is_ranked { place.to_string() } else { format!("({place})") }}</td>
            <th scope="row">{who} {resigned}</th>
            <td>{score.cards}</td>
            <td>{words::number(score.wealth)}</td>
        </tr>
    }
}
