//! A table's page: the waiting room, and then the frame around its game.

mod notices;
mod seating;
mod settings;
mod terms;
mod waiting_room;

use account::{pages::imports::deleting, preferences::preferences};
use futures::try_join;
use leptos::server_fn::ServerFn;
use leptos_meta::Title;
pub use notices::{notices_at, webhook_notice};
use protocol::{
    AppError, routes,
    tables::{Cancellation, Note, Occupant, TableView},
};
pub use seating::{Answer, JoinButton};
use service::SeenTable;
pub use settings::{LaterButton, settings_page};
pub use terms::Terms;
use ui::{
    drafts::{Draft, unsent},
    forms::typed,
    load::load,
    prelude::*,
    request::{is_renewal, path_parameter, query, service, viewer},
};
use waiting_room::WaitingRoom;

use crate::{
    seating::{game_name, player_name},
    tables::{Chat, Clocks, Company, Notes, SaveNote, Say, TableBar, games},
};

#[component]
pub fn TablePage() -> impl IntoView {
    let id = path_parameter("id");
    load(async move {
        let seen = service().tables().visit(id?, viewer().as_ref(), query("invite").as_deref()).await?;
        let table = seen.table();
        let stranded = (!table.may.chat).then(stranded);
        let has_game =
            table.started_at.is_some() && matches!(table.cancellation, None | Some(Cancellation::Agreed));
        let page =
            async { if has_game { game(&seen, &table).await } else { waiting_room(&seen, &table).await } };
        let (page, settings, ()) = try_join!(page, seen.own_settings(), note_visit(&table))?;
        let title = settings.name.unwrap_or_else(|| usual_title(&table));
        Ok(view! { <Title text=title/> {stranded} {page} })
    })
}

fn usual_title(table: &TableView) -> String {
    games::title(table).or_else(|| others(table)).unwrap_or_else(|| t!("table-title"))
}

async fn note_visit(table: &TableView) -> Result<(), AppError> {
    match viewer().filter(|_| table.is_yours() && !is_renewal()) {
        Some(me) => service().notifications().visited(&me, table.id).await,
        None => Ok(()),
    }
}

/// A refused message or note whose form is no longer on the page, as when the session has ended.
fn stranded() -> Option<AnyView> {
    typed(Say::PATH, "text").or_else(|| typed(SaveNote::PATH, "text")).and_then(|_| unsent())
}

/// The names of the other players, by which a player tells their tables apart.
pub fn others(table: &TableView) -> Option<String> {
    let others = Vec::from_iter(table.players.iter().filter(|player| !player.yours).map(player_name));
    (!others.is_empty()).then(|| others.join(", "))
}

async fn waiting_room(seen: &SeenTable, table: &TableView) -> Result<AnyView, AppError> {
    let (present, rematch, chat) = try_join!(seen.present(), seen.rematch_offer(), chat(seen, table))?;
    // The room can be waited in even while no code can be stored for it.
    let keys = service().rooms().keys_of_table(seen).await.ok();
    Ok(view! { <WaitingRoom seen=seen.clone() present rematch chat keys/> })
}

async fn game(seen: &SeenTable, table: &TableView) -> Result<AnyView, AppError> {
    let note = async { if table.may.chat { seen.note_with_revision().await.map(Some) } else { Ok(None) } };
    let (company, chat, note, preferences) =
        try_join!(Company::at(seen), chat(seen, table), note, preferences())?;
    let clocks = has_company(table).then(|| view! { <Clocks company=company.clone()/> });
    let notes = note.map(|stored| {
        let revision = typed(SaveNote::PATH, "revision").and_then(|revision| revision.parse().ok());
        let unsaved = typed(SaveNote::PATH, "text")
            .map(|text| Note { text, revision: revision.unwrap_or(stored.revision) });
        view! { <Notes table=table.id stored unsaved drafts=Draft::named(&format!("note/{}", table.id))/> }
    });
    let side = view! { <div class="table-side">{clocks} {chat} {notes}</div> };
    let (menu, play) = (menu(seen, table), games::play(seen, side).await?);
    Ok(
        view! { <TableBar company straight_to_next=preferences.straight_to_next>{menu}</TableBar> {came_too_late(seen, table)} {play} },
    )
}

/// For somebody whose invitation leads to a public game that began without them.
fn came_too_late(seen: &SeenTable, table: &TableView) -> Option<AnyView> {
    (query("invite").is_some_and(|key| !seen.is_offered_to(Some(&key))) && !table.is_yours()).then(|| {
        let way_on = view! { <a href=routes::LOBBY>{t!("room-to-lobby")}</a> };
        view! { <div class="table-notices"><div><p>{t!("room-begun-without-you")} " " {way_on}</p></div></div> }
    })
}

/// Whether anybody is, or may come to be, at another device.
pub fn has_company(table: &TableView) -> bool {
    let is_remote = |occupant| matches!(occupant, Occupant::Account | Occupant::Guest | Occupant::Deleted);
    table.empty_seats() > 0 || table.players.iter().any(|player| !player.yours && is_remote(player.occupant))
}

async fn chat(seen: &SeenTable, table: &TableView) -> Result<Option<AnyView>, AppError> {
    if !table.may.chat || !has_company(table) || table.is_withdrawn() {
        return Ok(None);
    }
    let (messages, refused) = (seen.chat(0).await?, typed(Say::PATH, "text").unwrap_or_default());
    let draft = Draft::named(&format!("chat/{}", table.id));
    Ok(Some(view! { <Chat table=table.id messages draft refused/> }))
}

fn menu(seen: &SeenTable, table: &TableView) -> AnyView {
    let tournament = seen
        .fixture()
        .map(|it| view! { <a href=routes::tournament(it.tournament)>{t!("tournament-back")}</a> });
    let screen = seen
        .offers_screen()
        .then(|| view! { <a href=routes::table_screen(table.id) target="_blank">{t!("screen-open")}</a> });
    let commitment = table.commitment.clone().map(|hash| {
        view! { <p><small>{t!("table-commitment")} " " <code>{hash}</code></small></p> }
    });
    let terms = view! { <Terms terms=seen.terms()/> };
    let own = table.may.chat.then(|| {
        let later = (table.may.resign && has_company(table)).then(|| view! { <LaterButton table=table.id goes_on=true/> });
        view! { <div class="row"><a class="button small" href=routes::table_settings(table.id)>{t!("settings-link")}</a> {later}</div> }
    });
    let (game, id, deleting) = (table.game, table.id, deleting(table));
    view! {
        <div class="row spread">
            <h2>{game_name(game)}</h2>
            <button class="small" popovertarget="table-menu" popovertargetaction="hide">{t!("table-menu-close")}</button>
        </div>
        {terms}
        <p class="row page-links">
            <a href=routes::rules(game)>{t!("table-rules")}</a>
            <a href=routes::record_file(id) download=format!("{}-{id}.json", game.id())>
                {t!("table-record")}
            </a>
            {tournament}
            {screen}
        </p>
        {own}
        {commitment}
        {deleting}
    }
}
