use protocol::routes;
use ui::{
    assets::asset,
    live::{Badge, ConnectionNotice, count_unread},
    prelude::*,
    request::{address, service, viewer, with_way_back},
};

#[component]
pub fn Header() -> impl IntoView {
    let entrance = |page, label| view! { <a class="button small" href=with_way_back(page)>{label}</a> };
    let account = match viewer() {
        Some(viewer) if viewer.is_guest => entrance(routes::SIGN_UP, t!("nav-sign-up")),
        Some(viewer) => {
            view! { <a class="account" href=routes::ACCOUNT><bdi>{viewer.name}</bdi></a> }
        }
        None => entrance(routes::SIGN_IN, t!("nav-sign-in")),
    };
    // If the count cannot be had, the page itself will say why.
    let badge = viewer().map(|_| {
        Suspend::new(async {
            let unread = count_unread().await.unwrap_or_default();
            view! { <Badge unread/> }
        })
    });
    let admin = viewer()
        .filter(|me| service().offers_admin_to(me))
        .map(|_| view! { <Section path=routes::ADMIN label=t!("admin-title")/> });
    view! {
        <header class="site-header">
            <a class="brand" href=routes::HOME>
                <img src=asset("icon.svg") alt="" width="28" height="28"/>
                {t!("site-name")}
            </a>
            <nav aria-label=t!("nav-main")>
                <Section path=routes::LOBBY label=t!("nav-lobby")/>
                <Section path=routes::GAMES label=t!("nav-games")/>
                <Section path=routes::PUZZLES label=t!("puzzles-title")/>
                <Section path=routes::CARDS label=t!("nav-cards")/>
                <Section path=routes::LEARN label=t!("nav-learn")/>
                {admin}
            </nav>
            <div class="you">{badge} {account}</div>
            <ConnectionNotice sign_in=with_way_back(routes::SIGN_IN)/>
        </header>
    }
}

#[component]
fn Section(path: &'static str, label: String) -> impl IntoView {
    view! { <a href=path aria-current=address().starts_with(path).then_some("true")>{label}</a> }
}
