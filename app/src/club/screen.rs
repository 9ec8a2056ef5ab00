//! The big screen. It has no control and no link, and keeps itself fresh.

use leptos_meta::Title;
use protocol::{
    AppError,
    lessons::{Asked, Class},
    refusal,
    rooms::{JoinCode, RoomId, RoomKind},
    tables::Status,
    tournaments::{SeatedTable, Tournament},
};
use service::{Screen, SeenTable, Shown};
use ui::{
    live::{LiveRegions, Topic},
    load::load,
    prelude::*,
    request::{path_parameter, query, redirect, service, signed_in},
};

use crate::{
    lessons::{answer_name, class_status, explanation, prompt, question_wheel, spread_bars},
    rooms::{join_code_view, member_name, name_tags, room_name, spaced},
    seating::{game_name, player_name, whose_move},
    tables::games,
    tournaments::{progress_bar, seated_names, standings_table, status_line},
};

const REFRESH_WITHOUT_SCRIPTS: &str = r#"<meta http-equiv="refresh" content="5">"#;
/// With more tables than this, there is no room for who sits at each.
const TABLES_WITH_NAMES: usize = 8;

struct Picture {
    title: String,
    status: String,
    /// The large part, and what stands beside it.
    halves: [AnyView; 2],
}

pub fn screen_page() -> AnyView {
    let id = path_parameter::<RoomId>("id");
    load(async move {
        let id = id?;
        let Screen { join_code, shown } = service().rooms().screen(id, query("invite").as_deref()).await?;
        let (is_gathering, Picture { title, status, halves: [main, side] }) = match &shown {
            Shown::Tournament(it, table) => {
                (it.status == Status::Open, tournament(it, table.as_ref(), join_code.as_ref()).await?)
            }
            Shown::Class(it) => (it.status == Status::Open, class(it, join_code.as_ref())),
            Shown::Table(seen) => (true, table(seen, join_code.as_ref()).await?),
        };
        let late = join_code
            .filter(|_| !is_gathering)
            .map(|join_code| view! { <small>{t!("screen-code", code = spaced(&join_code.code))}</small> });
        Ok(view! {
            <Title text=title.clone()/>
            <div class="screen">
                <header id="screen-head" data-live="">
                    <h1 dir="auto">{title}</h1>
                    <p class="row spread"><span>{status}</span>{late}</p>
                </header>
                <div id="screen-main" data-live="">{main}</div>
                <div id="screen-side" data-live="">{side}</div>
                <LiveRegions topic=Topic::Room(id)/>
                <noscript inner_html=REFRESH_WITHOUT_SCRIPTS></noscript>
            </div>
        })
    })
}

/// A table gets its screen only when its host asks for it.
pub fn table_screen_page() -> AnyView {
    let id = path_parameter::<RoomId>("id");
    load(async move {
        let screen = service().rooms().keys(id?, &signed_in()?).await?.screen;
        redirect(&screen.ok_or_else(|| refusal!(Forbidden, "not-host"))?);
        Ok(())
    })
}

fn gathering(join_code: Option<&JoinCode>, names: Vec<String>) -> [AnyView; 2] {
    let count = t!("rooms-present", count = names.len());
    [join_code.map(join_code_view).into_any(), view! { <h2>{count}</h2>{name_tags(names)} }]
}

async fn table(seen: &SeenTable, join_code: Option<&JoinCode>) -> Result<Picture, AppError> {
    let table = seen.table();
    let halves = match table.started_at {
        Some(_) => games::screen(seen).await?,
        None => gathering(join_code, table.players.iter().map(player_name).collect()),
    };
    Ok(Picture {
        title: games::title(&table).unwrap_or_else(|| game_name(table.game)),
        status: whose_move(&table),
        halves,
    })
}

async fn tournament(
    it: &Tournament,
    featured: Option<&SeenTable>,
    join_code: Option<&JoinCode>,
) -> Result<Picture, AppError> {
    let (title, mut status) = (room_name(RoomKind::Tournament, &it.name), status_line(it));
    // A table that has ended gives way to the standings.
    let featured = featured.and_then(|seen| {
        Some((seen, it.seating.iter().find(|table| table.id == seen.id() && !table.is_over)?.number))
    });
    let halves = match featured {
        _ if it.seating.is_empty() => {
            gathering(join_code, it.standings.iter().map(|line| member_name(&line.player)).collect())
        }
        Some((seen, number)) => {
            status = format!("{status} · {}", t!("tournament-table", number = number));
            games::screen(seen).await?
        }
        None => {
            let (rows, standings) = (format!("--rows:{}", it.standings.len()), standings_table(it));
            let side = if it.status == Status::Over { podium(it) } else { tables(it) };
            [view! { <div class="screen-standings" style=rows>{standings}</div> }, side]
        }
    };
    Ok(Picture { title, status, halves })
}

fn tables(tournament: &Tournament) -> AnyView {
    let has_names = tournament.seating.len() <= TABLES_WITH_NAMES;
    let tile = |table: &SeatedTable| {
        let title =
            if has_names { t!("tournament-table", number = table.number) } else { table.number.to_string() };
        view! { <li><b>{title}</b>{has_names.then(|| seated_names(tournament, table))}{progress_bar(table)}</li> }
    };
    let (tiles, count) =
        (tournament.seating.iter().map(tile).collect_view(), format!("--crowd:{}", tournament.seating.len()));
    view! { <ul class="grid screen-tables" class:crowded=!has_names style=count>{tiles}</ul> }
}

fn podium(tournament: &Tournament) -> AnyView {
    let best = tournament.standings.iter().take_while(|line| line.place <= 3).take(6);
    let steps = best.map(|line| {
        let (place, name) = (line.place, member_name(&line.player));
        view! { <li data-place=place><b>{place}</b><bdi>{name}</bdi></li> }
    });
    view! { <ol class="stack podium">{steps.collect_view()}</ol> }
}

fn class(class: &Class, join_code: Option<&JoinCode>) -> Picture {
    let halves = match &class.asked {
        Some(asked) => {
            [question_wheel(&asked.question, asked.spread.is_some()), question(asked, class.pupils.len())]
        }
        None if class.status == Status::Over => {
            [view! { <p class="screen-word">{t!("class-thanks")}</p> }, ().into_any()]
        }
        None => gathering(join_code, class.pupils.iter().map(member_name).collect()),
    };
    Picture { title: class.title.clone(), status: class_status(class), halves }
}

fn question(asked: &Asked, pupils: usize) -> AnyView {
    let subject = asked.question.subject;
    let below = match &asked.spread {
        Some(spread) => (spread_bars(subject, spread), explanation(&asked.question)).into_any(),
        None => {
            let choices =
                name_tags(asked.choices.iter().map(|choice| answer_name(subject, choice)).collect());
            let share = format!("--share:{}%", 100 * asked.answered as usize / pupils.max(1));
            let count = t!("class-answered", count = asked.answered, all = pupils);
            view! { {choices}<p class="meter screen-count" style=share>{count}</p> }
        }
    };
    let (heading, is_revealed) = (prompt(&asked.question), asked.spread.is_some());
    view! { <h2 class:answered=is_revealed>{heading}</h2>{below} }
}
