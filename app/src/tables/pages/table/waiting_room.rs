use protocol::{
    rooms::RoomKeys,
    routes,
    tables::{Cancellation, GameKind, Player, RematchOffer, Slot, Status, TableView},
};
use service::SeenTable;
use ui::{
    invitation::{Invitation, invitation_link},
    live::{LiveRegions, Topic},
    prelude::*,
};

use super::{
    Terms,
    notices::{rematch_news, webhook_notice},
    seating,
};
use crate::tables::games;
use crate::{
    rooms::join_code_view,
    seating::{PlayerName, game_name, pace::usual_length, player_name, whose_move},
    tables::pages::lists::Emblem,
};

#[component]
pub fn WaitingRoom(
    seen: SeenTable,
    present: Vec<Slot>,
    rematch: Option<RematchOffer>,
    chat: Option<AnyView>,
    keys: Option<RoomKeys>,
) -> impl IntoView {
    let table = seen.table();
    let facts = [usual_length(&seen.terms()), webhook_notice(&seen)]
        .map(|fact| fact.map(|text| view! { <p class="muted">{text}</p> }));
    let settings = table
        .may
        .chat
        .then(|| view! { <p><a href=routes::table_settings(table.id)>{t!("settings-link")}</a></p> });
    let rematch = rematch.as_ref().and_then(rematch_news).map(|news| view! { <p class="notice">{news}</p> });
    let (id, game) = (table.id, table.game);
    let (terms, about) = (view! { <Terms terms=seen.terms()/> }, games::about(&table));
    let room = if table.status == Status::Over {
        view! { {rematch} {why_closed(&table).map(|why| view! { <p>{why}</p> })} <WayOn game/> {chat} }
    } else {
        let (invitation, seats, choices) =
            (invitation(&table, keys), seats(&table, &present), seating::choices(&table));
        let way_in = if is_full(&table) {
            view! { <WayOn game/> }
        } else {
            seating::way_in(&table)
        };
        // When a challenge is declined, the seat needs the invitation, and so the page is loaded whole.
        let region = if invitation.is_some() { "seats-to-offer" } else { "seats" };
        view! {
            {invitation}
            <div id=region class="stack" data-live="">{rematch} {way_in} {seats} {facts} {choices} {settings}</div>
            {chat}
            <LiveRegions topic=Topic::Company(id)/>
        }
    };
    let (heading, ring) = (heading(&table), ring(&table));
    view! {
        <div class="page waiting-room">
            <header class="stack">
                <p class="eyebrow">{game_name(game)}</p>
                <h1>{heading}</h1>
                {terms}
            </header>
            <div class="stack room">{room}</div>
            <div class="stack about">
                <div id="seat-ring" class="seat-ring" aria-hidden="true" data-live="">{ring}</div>
                <div class="prose">{about}</div>
                <p><a href=routes::rules(game)>{t!("table-rules")}</a></p>
            </div>
        </div>
    }
}

fn heading(table: &TableView) -> String {
    let host = table.players.first().map(player_name).unwrap_or_default();
    match table.may {
        _ if table.status == Status::Over => {
            t!("room-withdrawn", why = table.cancellation.map_or("other", Cancellation::id))
        }
        _ if is_full(table) => t!("room-full"),
        may if may.decline && table.is_rematch => t!("room-rematch", host = host),
        may if may.decline => t!("room-challenged", host = host),
        may if may.join => t!("room-invited", host = host),
        _ => t!("room-waiting"),
    }
}

/// Whether a newcomer finds every seat taken or promised.
fn is_full(table: &TableView) -> bool {
    !table.is_yours() && table.empty_seats() == 0
}

fn why_closed(table: &TableView) -> Option<String> {
    match table.cancellation? {
        Cancellation::Lapsed => Some(t!("lapsed-why", live = u8::from(table.is_live))),
        Cancellation::NoShow => Some(t!("called-off-why", why = "no-show")),
        Cancellation::Withdrawn | Cancellation::Declined | Cancellation::Agreed => None,
    }
}

#[component]
fn WayOn(game: GameKind) -> impl IntoView {
    view! {
        <p class="row">
            <a class="button primary" href=routes::LOBBY>{t!("room-to-lobby")}</a>
            <a class="button" href=routes::new_table(game)>{t!("lobby-be-first")}</a>
        </p>
    }
}

fn invitation(table: &TableView, keys: Option<RoomKeys>) -> Option<AnyView> {
    let key = table.invite.as_ref().filter(|_| table.empty_seats() > 0)?;
    let link = invitation_link(table.id, key);
    let (join_code, screen) =
        keys.map_or((None, None), |keys| (keys.join_code.as_ref().map(join_code_view), keys.screen));
    let screen = screen.map(|path| view! { <p><a href=path target="_blank">{t!("screen-open")}</a></p> });
    let panel = view! {
        <section class="panel stack">
            <h2>{t!("room-invite")}</h2>
            <p class="muted">{t!("room-invite-hint")}</p>
            <Invitation link label=t!("invitation-link")/>
            <div id="join-code" data-live="">{join_code}</div>
            {screen}
        </section>
    };
    Some(panel.into_any())
}

fn seats(table: &TableView, present: &[Slot]) -> AnyView {
    let taken = |player: &Player| {
        let name = view! { <PlayerName player/> };
        let mark = match player {
            _ if player.challenged => Some(t!("room-seat-challenged")),
            _ if player.is_host() => Some(t!("room-seat-host")),
            _ => None,
        };
        let is_present = player.yours || present.contains(&player.slot);
        view! {
            <li>
                {name}
                {mark.map(|mark| view! { <span class="tag">{mark}</span> })}
                {is_present.then(|| view! { <small class="presence present">{t!("table-present")}</small> })}
            </li>
        }
    };
    let empty = |_| view! { <li class="empty">{t!("room-seat-empty")}</li> };
    let (taken, empty) =
        (table.players.iter().map(taken).collect_view(), (0..table.empty_seats()).map(empty).collect_view());
    let count = whose_move(table);
    let start = if table.is_live { t!("room-starts-live") } else { t!("room-starts-when-full") };
    view! {
        <h2>{count}</h2>
        <ol class="seat-list">{taken} {empty}</ol>
        <p class="muted">{start}</p>
    }
}

/// The seats around the game's emblem, each with its player's initial.
fn ring(table: &TableView) -> AnyView {
    let seat = |slot: u8| {
        let player = table.players.get(usize::from(slot));
        let initial = player.and_then(|player| player_name(player).chars().next()).map(String::from);
        let is_taken = player.is_some_and(|player| !player.challenged);
        let at = format!("--at:{}deg", 360 * u32::from(slot) / u32::from(table.seats));
        view! { <span class:taken=is_taken style=at data-initial=initial></span> }
    };
    let (game, seats) = (table.game, (0..table.seats).map(seat).collect_view());
    view! { <Emblem game/> {seats} }
}
