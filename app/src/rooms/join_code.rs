//! What a host shows to the room.

use leptos::server_fn::ServerFn;
use protocol::{
    AppError,
    rooms::{JoinCode, Member, RoomId, RoomKeys},
    routes,
};
use ui::{
    forms::{self, PostForm},
    invitation::Invitation,
    prelude::*,
    qr::Qr,
    request::{link_to_share, service, signed_in},
};

use super::member_name;

/// "123 456 789".
pub fn spaced(code: &str) -> String {
    Vec::from_iter(code.as_bytes().chunks(3).map(String::from_utf8_lossy)).join("\u{a0}")
}

/// Where a code is typed, as somebody would say it.
fn address_to_type() -> String {
    let link = link_to_share(routes::JOIN);
    link.split_once("://").map_or(link.as_str(), |(_, rest)| rest).to_owned()
}

pub fn join_code_view(join_code: &JoinCode) -> AnyView {
    let (path, code) = (join_code.path.clone(), spaced(&join_code.code));
    view! {
        <div class="join-code">
            <Qr path label=t!("join-code-qr")/>
            <div>
                <p class="muted">{t!("join-code-how")}</p>
                <p class="join-address">{address_to_type()}</p>
                <p class="join-digits">{code}</p>
            </div>
        </div>
    }
}

/// The code, its link and the big screen. The code is renewed in place when it expires.
pub fn host_panel(RoomKeys { join_code, screen }: RoomKeys) -> AnyView {
    let screen = screen.map(|path| {
        view! {
            <p class="row">
                <a class="button" href=path target="_blank">{t!("screen-open")}</a>
                <small>{t!("screen-hint")}</small>
            </p>
        }
    });
    let Some(join_code) = join_code else { return screen.into_any() };
    let is_local = ["localhost", "127.", "[::1]"].iter().any(|host| address_to_type().starts_with(host));
    let (shown, link) = (join_code_view(&join_code), link_to_share(&join_code.path));
    view! {
        <section class="panel stack">
            <h2>{t!("join-code-title")}</h2>
            <div id="join-code" data-live="">{shown}</div>
            {is_local.then(|| view! { <small>{t!("join-code-local")}</small> })}
            <Invitation link label=t!("invitation-link")/>
            {screen}
        </section>
    }
}

pub fn handover_button(room: RoomId, member: &Member) -> AnyView {
    let (number, name) = (member.number, member_name(member));
    view! {
        <PostForm action=HandOver::PATH shows_result=true>
            <input type="hidden" name="room" value=room.to_string()/>
            <button class="small" name="member" value=number aria-label=format!("{} · {name}", t!("handover-button"))>
                {t!("handover-button")}
            </button>
        </PostForm>
    }
}

/// The code that the host has just asked for, if they have.
pub fn handover<'a>(mut members: impl Iterator<Item = &'a Member>) -> Option<AnyView> {
    let (number, join_code) = forms::answer::<(u32, JoinCode)>(HandOver::PATH)?;
    let (name, shown) =
        (member_name(members.find(|member| member.number == number)?), join_code_view(&join_code));
    let panel = view! {
        <section class="notice stack handover" tabindex="-1" autofocus>
            <h2>{t!("handover-title", name = name)}</h2>
            {shown}
            <small>{t!("handover-hint")}</small>
        </section>
    };
    Some(panel.into_any())
}

#[server(prefix = "/action", endpoint = "hand-over")]
async fn hand_over(room: RoomId, member: u32) -> Result<(u32, JoinCode), AppError> {
    Ok((member, service().rooms().hand_over(room, &signed_in()?, member).await?))
}
