//! The premises and characters that a member keeps.

use leptos::server_fn::ServerFn;
use leptos_meta::Title;
use protocol::{
    AppError, routes,
    sympathia::{Keepsake, NotebookEntry},
};
use rules::sympathia::Character;
use ui::{
    drafts::Draft,
    forms::{Field, PostForm, typed},
    load::load,
    prelude::*,
    request::{path_parameter, redirect, service, signed_in, viewer},
};

use super::{
    cast::Portrait,
    character_fields::character_fields,
    desk::Entry,
    looks::Badge,
    prose::{Prose, prose_box},
};

/// The viewer's own. A guest has none.
pub async fn entries() -> Result<Vec<NotebookEntry>, AppError> {
    match viewer().filter(|me| !me.is_guest) {
        Some(me) => service().notebook().list(&me).await,
        None => Ok(Vec::new()),
    }
}

/// How a form names an entry among its ready choices.
pub fn choice(id: i64) -> String {
    format!("kept:{id}")
}

/// None for a choice that is not from the notebook.
pub async fn chosen(choice: &str) -> Result<Option<Keepsake>, AppError> {
    match choice.strip_prefix("kept:").and_then(|id| id.parse().ok()) {
        Some(id) => Ok(Some(service().notebook().get(&signed_in()?, id).await?.kept)),
        None => Ok(None),
    }
}

pub fn notebook_page() -> AnyView {
    load(async {
        let is_guest = signed_in()?.is_guest;
        let (premises, characters): (Vec<_>, Vec<_>) =
            entries().await?.into_iter().partition(|entry| matches!(entry.kept, Keepsake::Premise { .. }));
        let section = |heading: String,
                       entries: Vec<NotebookEntry>,
                       add: String,
                       is_refused: bool,
                       form: AnyView| {
            let list = (!entries.is_empty())
                .then(|| view! { <ul class="notebook">{entries.iter().map(line).collect_view()}</ul> });
            view! {
                <section class="stack">
                    <h2>{heading}</h2>
                    {list}
                    <details class="panel notebook-adding" open=is_refused><summary>{add}</summary>{form}</details>
                </section>
            }
        };
        let sections = (!is_guest).then(|| {
            view! {
                {section(t!("notebook-premises"), premises, t!("notebook-add-premise"), typed(KeepPremise::PATH, "text").is_some(), premise_form(None, "", ""))}
                {section(t!("notebook-characters"), characters, t!("notebook-add-character"), typed(KeepCharacter::PATH, "entry[name]").is_some(), character_form(None, None))}
            }
        });
        Ok(view! {
            <Title text=t!("notebook-title")/>
            <div class="page reading">
                <header class="row spread">
                    <h1>{t!("notebook-title")}</h1>
                    <a class="button primary" href=routes::NEW_SYMPATHIA>{t!("home-start-story")}</a>
                </header>
                <p class="prose">{t!("notebook-about")}</p>
                {is_guest.then(|| view! { <p><a class="button" href=routes::SIGN_UP>{t!("nav-sign-up")}</a></p> })}
                {sections}
            </div>
        })
    })
}

fn line(NotebookEntry { id, kept }: &NotebookEntry) -> AnyView {
    let link = |name: &str| view! { <a href=routes::notebook_entry(*id) dir="auto">{name.to_owned()}</a> };
    match kept {
        Keepsake::Premise { title, text } => {
            view! { <li class="panel"><h3>{link(title)}</h3><Prose text/></li> }
        }
        Keepsake::Character(character) => view! {
            <li class="panel" data-colour=character.colour.map(|colour| colour.id())>
                <h3>{character.emblem.map(|emblem| view! { <Badge emblem/> })} {link(&character.name)}</h3>
                <Portrait character/>
            </li>
        },
    }
}

pub fn notebook_entry_page() -> AnyView {
    let id = path_parameter("id");
    load(async move {
        let NotebookEntry { id, kept } = service().notebook().get(&signed_in()?, id?).await?;
        let (name, form) = match &kept {
            Keepsake::Premise { title, text } => (title.clone(), premise_form(Some(id), title, text)),
            Keepsake::Character(character) => {
                (character.name.clone(), character_form(Some(id), Some(character)))
            }
        };
        Ok(view! {
            <Title text=name.clone()/>
            <div class="page reading">
                <p><a href=routes::NOTEBOOK>{t!("notebook-title")}</a></p>
                <h1 dir="auto">{name}</h1>
                {form}
                <PostForm action=DeleteKeepsake::PATH><button class="danger" name="id" value=id>{t!("notebook-delete")}</button></PostForm>
            </div>
        })
    })
}

fn form(action: &'static str, id: Option<i64>, draft: &str, fields: AnyView) -> AnyView {
    let draft = Draft::for_page().join(draft).key();
    view! {
        <PostForm action attr:class="stack" attr:data-draft=draft>
            {id.map(|id| view! { <input type="hidden" name="id" value=id/> })}
            {fields}
            <p><button class="primary">{t!("notebook-save")}</button></p>
        </PostForm>
    }
}

fn premise_form(id: Option<i64>, title: &str, text: &str) -> AnyView {
    let action = KeepPremise::PATH;
    let text = prose_box(
        "premise",
        "text",
        t!("story-new-text"),
        typed(action, "text").as_deref().unwrap_or(text),
        true,
    );
    let value = title.to_owned();
    form(
        action,
        id,
        "premise",
        view! { <Field action name="title" value label=t!("story-new-title")/> {text} },
    )
}

fn character_form(id: Option<i64>, character: Option<&Character>) -> AnyView {
    let action = KeepCharacter::PATH;
    form(action, id, "character", character_fields(character, |field| typed(action, field)))
}

async fn keep(id: Option<i64>, kept: Keepsake) -> Result<(), AppError> {
    let (service, me) = (service(), signed_in()?);
    match id {
        Some(id) => service.notebook().replace(&me, id, kept).await?,
        None => service.notebook().keep(&me, kept).await?,
    };
    redirect(routes::NOTEBOOK);
    Ok(())
}

#[server(prefix = "/action", endpoint = "keep-premise")]
async fn keep_premise(id: Option<i64>, title: String, text: String) -> Result<(), AppError> {
    keep(id, Keepsake::Premise { title, text }).await
}

#[server(prefix = "/action", endpoint = "keep-character")]
async fn keep_character(id: Option<i64>, entry: Entry) -> Result<(), AppError> {
    keep(id, Keepsake::Character(entry.character()?)).await
}

#[server(prefix = "/action", endpoint = "delete-keepsake")]
async fn delete_keepsake(id: i64) -> Result<(), AppError> {
    service().notebook().delete(&signed_in()?, id).await?;
    redirect(routes::NOTEBOOK);
    Ok(())
}
