//! What somebody with a phone goes through: a code, a nickname, and their place.

use account::session::{AuthSession, ensure_guest};
use leptos::server_fn::ServerFn;
use leptos_meta::Title;
use protocol::{
    AppError,
    rooms::{Entrance, RoomId},
    routes,
    tables::Occupant,
};
use ui::{
    forms::{PostForm, typed},
    load::load,
    prelude::*,
    request::{may_play, path_parameter, query, redirect, service, viewer, with_way_back},
};

use super::{member_name, room_name};

pub fn code_page() -> AnyView {
    let code = typed(FindRoom::PATH, "code");
    view! {
        <Title text=t!("join-title")/>
        <div class="page narrow">
            <h1>{t!("join-title")}</h1>
            <PostForm action=FindRoom::PATH attr:class="stack">
                <label class="field">
                    {t!("join-code")}
                    <input class="join-digits" name="code" value=code inputmode="numeric" autocomplete="off" required autofocus/>
                </label>
                <button class="primary large">{t!("join-find")}</button>
            </PostForm>
        </div>
    }
}

pub fn entrance_page() -> AnyView {
    let id = path_parameter::<RoomId>("id");
    load(async move {
        let entrance = service().rooms().entrance(id?, viewer().as_ref(), query("invite").as_deref()).await?;
        if entrance.is_inside {
            redirect(&routes::place_in(entrance.kind, entrance.id));
            return Ok(None);
        }
        let name = room_name(entrance.kind, &entrance.name);
        let handed = entrance.hands_over.as_ref().map(member_name);
        let way_in = if may_play() { form(&entrance) } else { no_guests() };
        Ok(Some(view! {
            <Title text=name.clone()/>
            <div class="page narrow">
                <h1 dir="auto">{name}</h1>
                {handed.map(|name| view! { <p class="notice">{t!("join-taking-over", name = name)}</p> })}
                {way_in}
            </div>
        }))
    })
}

fn form(entrance: &Entrance) -> AnyView {
    let (room, invite, me) = (entrance.id.to_string(), entrance.invite.clone(), viewer());
    let former = entrance.hands_over.as_ref().filter(|member| member.occupant == Occupant::Guest);
    let who = match me {
        Some(me) if !me.is_guest => view! { <p>{t!("join-as", name = me.name)}</p> },
        me => {
            let known = me.map(|me| me.name).filter(|name| !name.is_empty());
            let value = typed(EnterRoom::PATH, "nickname").or(former.map(member_name)).or(known);
            view! {
                <label class="field">
                    {t!("join-nickname")}
                    <input name="nickname" value=value autocomplete="nickname" required autofocus/>
                </label>
            }
        }
    };
    let sign_in = viewer().is_none_or(|me| me.is_guest).then(|| {
        let link = with_way_back(routes::SIGN_IN);
        view! { <p class="muted">{t!("seating-have-account")} " " <a href=link>{t!("nav-sign-in")}</a></p> }
    });
    view! {
        <PostForm action=EnterRoom::PATH attr:class="stack">
            <input type="hidden" name="room" value=room/>
            {invite.map(|key| view! { <input type="hidden" name="invite" value=key/> })}
            {who}
            <button class="primary large">{t!("join-enter")}</button>
        </PostForm>
        {sign_in}
    }
}

fn no_guests() -> AnyView {
    view! {
        <p class="notice">{t!("join-no-guests")}</p>
        <p><a class="button primary" href=with_way_back(routes::SIGN_IN)>{t!("nav-sign-in")}</a></p>
    }
}

#[server(prefix = "/action", endpoint = "find-room")]
async fn find_room(code: String) -> Result<(), AppError> {
    let visitor = AuthSession::current()?.visitor;
    let entrance = service().rooms().look_up(&code, visitor.viewer.as_ref(), visitor.address).await?;
    redirect(&routes::join_room(entrance.id, &entrance.invite.unwrap_or_default()));
    Ok(())
}

#[server(prefix = "/action", endpoint = "enter-room")]
async fn enter_room(room: RoomId, invite: Option<String>, nickname: Option<String>) -> Result<(), AppError> {
    let (service, invite, nickname) = (service(), invite.as_deref(), nickname.unwrap_or_default());
    if viewer().is_none() {
        service.rooms().check_visitor(room, invite, &nickname).await?;
    }
    let entrance = service.rooms().enter(room, &ensure_guest().await?, invite, Some(&nickname)).await?;
    redirect(&routes::place_in(entrance.kind, room));
    Ok(())
}
