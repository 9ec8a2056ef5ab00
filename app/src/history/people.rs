//! The players whom the viewer follows or has met lately.

use account::pages::{Panel, member};
use leptos::server_fn::ServerFn;
use leptos_meta::Title;
use protocol::{AppError, people::Acquaintance, routes, tables::Status};
use ui::{
    forms::{Field, PostForm},
    load::load,
    prelude::*,
    request::service,
};

use crate::{
    seating::new_table::record_in_words,
    tables::pages::lists::{offer, shelf, tile},
};

pub fn people_page() -> AnyView {
    load(async {
        let (me, service) = (member()?, service());
        let (followed, mut recent) =
            (service.people().followed(&me).await?, service.people().recent_opponents(&me).await?);
        recent.retain(|person| !person.followed);
        let tables = service.people().tables_of_followed(&me).await?;
        let (open, running): (Vec<_>, Vec<_>) =
            tables.iter().partition(|seen| seen.table().status == Status::Open);
        let open = shelf(
            t!("people-open"),
            "stack",
            open.into_iter().filter(|seen| seen.table().may.join).map(offer).collect(),
        );
        let running = shelf(t!("people-playing"), "grid game-tiles", running.into_iter().map(tile).collect());
        let recent =
            (!recent.is_empty()).then(|| view! { <Panel title=t!("people-recent")>{list(recent)}</Panel> });
        let action = Follow::PATH;
        Ok(view! {
            <Title text=t!("people-title")/>
            <div class="page reading people">
                <h1>{t!("people-title")}</h1>
                <Panel title=t!("people-followed")>
                    <p class="muted">{t!("people-about")}</p>
                    {(!followed.is_empty()).then(|| list(followed))}
                    <PostForm action attr:class="row inline-form">
                        <Field action name="name" label=t!("blocked-name")/>
                        <button>{t!("people-follow")}</button>
                    </PostForm>
                </Panel>
                {recent}
                {open}
                {running}
            </div>
        })
    })
}

fn list(people: Vec<Acquaintance>) -> AnyView {
    let row = |person: Acquaintance| {
        view! {
            <li class="row spread">
                <div>
                    <a href=routes::profile(&person.name)><bdi>{person.name.clone()}</bdi></a>
                    <small>{record_in_words(person.record)}</small>
                </div>
                <div class="row">
                    <a class="button small primary" href=challenge_address(&person.name)>{t!("profile-challenge")}</a>
                    {following(&person, "small")}
                </div>
            </li>
        }
    };
    view! { <ul class="entries">{people.into_iter().map(row).collect_view()}</ul> }
}

pub fn challenge_address(name: &str) -> String {
    format!(
        "{}?challenge={}",
        routes::NEW_ASTRALIDA,
        String::from_iter(form_urlencoded::byte_serialize(name.as_bytes()))
    )
}

/// The button that follows somebody, or stops that.
pub fn following(person: &Acquaintance, class: &'static str) -> AnyView {
    let (action, label) = if person.followed {
        (Unfollow::PATH, t!("people-unfollow"))
    } else {
        (Follow::PATH, t!("people-follow"))
    };
    let name = person.name.clone();
    view! { <PostForm action><button class=class name="name" value=name>{label}</button></PostForm> }
}

#[server(prefix = "/action", endpoint = "follow")]
async fn follow(name: String) -> Result<(), AppError> {
    service().people().follow(&member()?, &name).await
}

#[server(prefix = "/action", endpoint = "unfollow")]
async fn unfollow(name: String) -> Result<(), AppError> {
    service().people().unfollow(&member()?, &name).await
}
