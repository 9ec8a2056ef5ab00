//! Saving a chart, and what its owner can then do with it.

use leptos::server_fn::ServerFn;
use protocol::{
    AppError,
    charts::{Birth, NewChart, SavedChart},
    routes,
};
use ui::{
    forms::{Field, PostForm, typed},
    invitation::Invitation,
    prelude::*,
    request::{redirect, service, signed_in, viewer, with_way_back},
};

use super::{
    form::{BirthField, from_json},
    subject::{Source, Subject},
};

#[server(prefix = "/action", endpoint = "save-chart")]
pub async fn save_chart(birth: String, name: String, own: Option<bool>) -> Result<(), AppError> {
    let me = signed_in()?;
    let new = NewChart { name, birth: from_json(&birth)?, own: own.unwrap_or_default() };
    redirect(&routes::chart(service().charts().save(&me, new).await?.id));
    Ok(())
}

#[server(prefix = "/action", endpoint = "rename-chart")]
async fn rename_chart(id: i64, name: String, own: Option<bool>) -> Result<(), AppError> {
    let me = signed_in()?;
    let birth = service().charts().get(&me, id).await?.birth;
    service()
        .charts()
        .replace(&me, id, NewChart { name, birth, own: own.unwrap_or_default() })
        .await
        .map(drop)
}

#[server(prefix = "/action", endpoint = "share-chart")]
async fn share_chart(id: i64) -> Result<(), AppError> {
    service().charts().share(&signed_in()?, id).await?;
    redirect(&format!("{}#link", routes::chart(id)));
    Ok(())
}

#[server(prefix = "/action", endpoint = "revoke-chart-link")]
async fn revoke_chart_link(id: i64) -> Result<(), AppError> {
    service().charts().revoke_link(&signed_in()?, id).await?;
    redirect(&format!("{}#link", routes::chart(id)));
    Ok(())
}

#[server(prefix = "/action", endpoint = "delete-chart")]
async fn delete_chart(id: i64) -> Result<(), AppError> {
    service().charts().delete(&signed_in()?, id).await?;
    redirect(routes::CHARTS);
    Ok(())
}

pub fn keeping(subject: &Subject) -> AnyView {
    match &subject.source {
        Source::Saved(saved) => manage(saved.clone()),
        _ if viewer().is_none_or(|me| me.is_guest) => sign_in_offer(t!("natal-keep-sign-in")),
        Source::Shared { name, .. } => save(subject.chart.birth.clone(), name.clone()),
        Source::Typed(_) => save(subject.chart.birth.clone(), String::new()),
    }
}

pub fn sign_in_offer(reason: String) -> AnyView {
    view! {
        <p>{reason}</p>
        <p class="row">
            <a class="button" href=with_way_back(routes::SIGN_UP)>{t!("nav-sign-up")}</a>
            <a href=with_way_back(routes::SIGN_IN)>{t!("nav-sign-in")}</a>
        </p>
    }
}

fn save(birth: Birth, name: String) -> AnyView {
    let action = SaveChart::PATH;
    view! {
        <PostForm action attr:class="stack">
            <BirthField birth/>
            <Naming action name own=false/>
            <button class="primary">{t!("natal-save")}</button>
        </PostForm>
    }
}

#[component]
fn Naming(action: &'static str, name: String, own: bool) -> impl IntoView {
    let own = if typed(action, "name").is_some() { typed(action, "own").is_some() } else { own };
    view! {
        <Field action name="name" value=name autocomplete="off" label=t!("natal-name")/>
        <label class="choice with-hint">
            <input type="checkbox" name="own" value="true" checked=own/>
            <span>{t!("natal-own")}" "<small>{t!("natal-own-hint")}</small></span>
        </label>
    }
}

fn manage(SavedChart { id, name, own, link, .. }: SavedChart) -> AnyView {
    let action = RenameChart::PATH;
    let button = move |action: &'static str, class: &'static str, label: String| {
        view! { <PostForm action><button class=class name="id" value=id>{label}</button></PostForm> }
    };
    let sharing = match link {
        Some(path) => {
            let site = service().config().public_url.clone();
            let link = site.and_then(|site| site.join(&path).ok()).map_or(path, String::from);
            let revoke = button(RevokeChartLink::PATH, "small", t!("natal-revoke"));
            view! { <small>{t!("natal-shared")}</small><Invitation link label=t!("natal-link")/>{revoke} }
        }
        None => {
            let share = button(ShareChart::PATH, "small", t!("natal-share"));
            view! { <small>{t!("natal-unshared")}</small>{share} }
        }
    };
    let delete = button(DeleteChart::PATH, "small danger", t!("natal-delete-for-good"));
    view! {
        <PostForm action attr:class="stack">
            <input type="hidden" name="id" value=id/>
            <Naming action name own/>
            <p class="row"><button>{t!("natal-save")}</button><a href=routes::CHARTS>{t!("natal-list")}</a></p>
        </PostForm>
        <div class="stack natal-link" id="link">{sharing}</div>
        <details><summary>{t!("natal-delete")}</summary>{delete}</details>
    }
}
