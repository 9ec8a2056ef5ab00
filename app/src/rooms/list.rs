//! Tournaments and classes in lists, and the way to be rid of one.

use leptos::server_fn::ServerFn;
use protocol::{
    AppError,
    rooms::{RoomId, RoomKind, RoomSummary},
    routes,
};
use ui::{
    forms::PostForm,
    prelude::*,
    request::{redirect, service, signed_in},
    time::LocalTime,
};

pub fn room_name(kind: RoomKind, name: &str) -> String {
    if name.is_empty() { t!("rooms-kind", kind = kind.id()) } else { name.to_owned() }
}

/// None if there are none.
pub fn room_list(heading: String, rooms: Vec<RoomSummary>) -> Option<AnyView> {
    let line = |room: RoomSummary| {
        let path =
            if room.kind == RoomKind::Class { routes::class(room.id) } else { routes::tournament(room.id) };
        let (name, at, is_over) =
            (room_name(room.kind, &room.name), room.created_at, room.finished_at.is_some());
        view! {
            <li class="panel row spread">
                <a href=path dir="auto">{name}</a>
                <small class="row">
                    {is_over.then(|| view! { <span class="tag">{t!("rooms-over")}</span> })}
                    <span>{t!("rooms-count", count = room.members)}</span>
                    <LocalTime at/>
                </small>
            </li>
        }
    };
    let lines = Some(rooms).filter(|rooms| !rooms.is_empty())?.into_iter().map(line).collect_view();
    Some(
        view! { <section class="stack"><h2>{heading}</h2><ul class="stack room-list">{lines}</ul></section> },
    )
}

/// Folded, so that it takes two presses.
pub fn delete_button(room: RoomId, kind: RoomKind) -> AnyView {
    view! {
        <details id="deleting" class="tucked">
            <summary>{t!("rooms-delete", kind = kind.id())}</summary>
            <PostForm action=DeleteRoom::PATH>
                <button class="danger small" name="room" value=room.to_string()>{t!("rooms-delete-for-good")}</button>
            </PostForm>
        </details>
    }
}

#[server(prefix = "/action", endpoint = "delete-room")]
async fn delete_room(room: RoomId) -> Result<(), AppError> {
    service().rooms().delete(room, &signed_in()?).await?;
    redirect(routes::CLUB);
    Ok(())
}
