//! One table in a list, and a list with its heading.

use std::time::Duration;

use protocol::tables::{Status, TableKind, TableView};
use service::{MyGame, SeenTable};
use ui::{
    language::locale,
    prelude::*,
    request::viewer,
    time::{URGENT, span},
};

use super::Emblem;
use crate::{
    seating::{game_name, player_name, whose_move},
    tables::{
        games::{self, review_link},
        pages::table::{Answer, JoinButton, LaterButton, Terms, others},
    },
};

/// Nothing, if there are no items.
pub fn shelf(heading: String, class: &'static str, items: Vec<AnyView>) -> Option<AnyView> {
    (!items.is_empty()).then(|| {
        view! { <section class="stack"><h2>{heading}</h2><ul class=class>{items}</ul></section> }
    })
}

/// How many turns a tile retells.
const RETOLD: usize = 3;

/// What a tile has beyond what anybody could see.
#[derive(Default)]
pub struct Extras {
    pub name: Option<String>,
    pub unread_chat: bool,
    /// Under the picture and its caption.
    pub more: Option<AnyView>,
}

/// A game by its picture. The whole tile leads to the table.
pub fn tile(seen: &SeenTable) -> AnyView {
    tile_with(seen, Extras::default())
}

/// One of the viewer's unfinished games, with what helps to choose among them.
pub fn own_tile(MyGame { seen, settings, note, unread_chat, news, last_line }: &MyGame) -> AnyView {
    let (id, game, is_yours) = (seen.id(), seen.game(), seen.table().awaits_you());
    let line = |line: &String| view! { <li dir="auto">{games::plain_line(game, line)}</li> };
    let shown =
        if last_line.is_some() { last_line.as_slice() } else { &news[news.len().saturating_sub(RETOLD)..] };
    let count = (news.len() > shown.len() || last_line.is_some() && !news.is_empty()).then(
        || view! { <li class="how-many">{t!("games-news", game = game.id(), count = news.len())}</li> },
    );
    let lines = (!shown.is_empty()).then(|| {
        view! { <ul class="since" class:written=last_line.is_some()>{count}{shown.iter().map(line).collect_view()}</ul> }
    });
    let note = note
        .clone()
        .map(|text| view! { <p class="own-note" dir="auto"><b>{t!("games-note")}</b> " " {text}</p> });
    let marks = [
        seen.pause().map(|_| t!("games-paused")),
        seen.proposal().map(|_| t!("games-proposal")),
        seen.standing_order().map(|_| t!("plan-link", ordered = 1)),
        settings.muted.then(|| t!("games-muted")),
        (settings.later && is_yours).then(|| t!("games-put-off")),
    ];
    let marks =
        marks.into_iter().flatten().map(|mark| view! { <span class="tag">{mark}</span> }).collect_view();
    let score =
        seen.score_line(locale()).map(|score| view! { <span class="score-line" dir="auto">{score}</span> });
    let later = (is_yours && !settings.later).then(|| view! { <LaterButton table=id/> });
    let more = (seen.table().status == Status::Playing).then(|| {
        view! { <div class="more">{lines}{note}<div class="row">{score}{marks}{later}</div></div> }
    });
    tile_with(seen, Extras { name: settings.name.clone(), unread_chat: *unread_chat, more })
}

pub fn tile_with(seen: &SeenTable, Extras { name, unread_chat, more }: Extras) -> AnyView {
    let chat = unread_chat.then(|| view! { <span class="tag unread-chat">{t!("games-unread-chat")}</span> });
    let table = seen.table();
    let (picture, progress) = games::thumbnail(seen);
    let kind = (table.kind != TableKind::Standard).then(|| t!("terms-kind", kind = table.kind.id()));
    let when = table.finished_at.map(|at| ago(table.now.since(at))).or(progress);
    let (heading, company) = match name.or_else(|| games::title(&table)) {
        Some(title) => (title, others(&table)),
        None => (company(&table), None),
    };
    let about =
        Vec::from_iter([Some(game_name(table.game)), company, kind, when].into_iter().flatten()).join(" · ");
    let left = table.your_deadline().map(|deadline| {
        let left = deadline.since(table.now);
        view! { <span class="countdown" class:urgent={left < URGENT}>{t!("games-left", time = span(left))}</span> }
    });
    let review = review_link(&table).map(|link| link.view("review-link"));
    let (path, status, yours) = (table.id.path(), whose_move(&table), table.awaits_you());
    view! {
        <li class="game-tile" class:yours=yours>
            {picture}
            <div class="caption">
                <h3><a href=path dir="auto">{heading}</a></h3>
                <small>{about}</small>
                <p class="row"><span class="standing">{status}</span> {left} {chat} {review}</p>
            </div>
            {more}
        </li>
    }
}

/// A table that the viewer may join, or is challenged to.
pub fn offer(seen: &SeenTable) -> AnyView {
    let table = seen.table();
    let (id, game) = (table.id, table.game);
    let is_member = viewer().is_some_and(|me| !me.is_guest);
    let answer = match table.may {
        _ if table.status == Status::Playing => {
            view! { <a class="button primary" href=id.path()>{t!("lobby-read-first")}</a> }
        }
        may if may.decline => view! { <Answer table=id/> },
        may if may.join && is_member => {
            view! { <JoinButton table=id label=t!("seating-join") class="primary"/> }
        }
        may if may.join => {
            view! { <a class="button primary" href=id.path()>{t!("seating-join")}</a> }
        }
        _ => view! { <a class="button" href=id.path()>{t!("lobby-seated")}</a> },
    };
    let host = table.players.first().map(player_name);
    let state = seen
        .vacancy()
        .map_or_else(|| whose_move(&table), |vacancy| t!("lobby-vacant", count = vacancy.seats.len()));
    let (about, terms) = (format!("{} · {state}", game_name(game)), view! { <Terms terms=seen.terms()/> });
    let blurb = games::blurb(&table).map(|text| view! { <p class="blurb" dir="auto">{text}</p> });
    view! {
        <li class="table-offer">
            <Emblem game/>
            <div class="caption">
                <h3><a href=id.path()><bdi>{host}</bdi></a></h3>
                <small>{about}</small>
            </div>
            {terms}
            {answer}
            {blurb}
        </li>
    }
}

fn company(table: &TableView) -> String {
    others(table).unwrap_or_else(|| match table.status {
        Status::Open => t!("room-waiting"),
        _ => Vec::from_iter(table.players.iter().map(player_name)).join(", "),
    })
}

fn ago(span: Duration) -> String {
    match span.as_secs() / 3600 {
        0 => t!("games-just-now"),
        hours @ ..24 => t!("games-hours-ago", hours = hours),
        hours => t!("games-days-ago", days = hours / 24),
    }
}
