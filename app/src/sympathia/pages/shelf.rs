//! The finished stories that anybody may read.

use content::sympathia::premises;
use i18n::Locale;
use leptos_meta::Title;
use protocol::{
    routes,
    sympathia::StoryOptions,
    tables::{Occupant, Player},
};
use service::{PAGE_SIZE, SeenTable, stories::ShelfFilter};
use ui::{
    language::locale,
    load::load,
    prelude::*,
    request::{query, service, viewer},
};

use super::{PlayAloneButton, first_lines, title};
use crate::seating::names_of;

/// `?language=`, `?premise=` and `?after=` are those of [`ShelfFilter`].
pub fn shelf_page() -> AnyView {
    load(async {
        let (service, me) = (service(), viewer());
        let filter = ShelfFilter {
            language: query("language").as_deref().and_then(Locale::from_code),
            premise: query("premise"),
            after: query("after").map(|id| id.parse()).transpose()?,
        };
        let stories = service.stories().shelf(me.as_ref(), &filter).await?;
        let asked = match &me {
            Some(me) => service.stories().awaiting_consent(me).await?,
            None => Vec::new(),
        };
        let request = |seen: &SeenTable| {
            let href = format!("{}#story-consent", seen.id().path());
            view! { <p class="notice">{t!("shelf-asked")} " " <a href=href>{title(&seen.table())}</a></p> }
        };
        let list = if stories.is_empty() {
            view! { <p class="vacancy">{t!("shelf-empty")}</p> }
        } else {
            view! { <ul class="grid story-shelf">{stories.iter().map(volume).collect_view()}</ul> }
        };
        let older = stories.last().filter(|_| stories.len() == PAGE_SIZE).map(|last| {
            view! { <p><button form="shelf-filter" name="after" value=last.id().to_string()>{t!("shelf-older")}</button></p> }
        });
        Ok(view! {
            <Title text=t!("shelf-title")/>
            <div class="page">
                <header class="row spread"><h1>{t!("shelf-title")}</h1> <PlayAloneButton/></header>
                <p class="prose">{t!("shelf-about")}</p>
                {asked.iter().map(request).collect_view()}
                {filters(&filter)}
                {list}
                {older}
            </div>
        })
    })
}

fn filters(filter: &ShelfFilter) -> AnyView {
    let list = |name: &'static str, label: String, choices: Vec<(&str, String)>, chosen: Option<&str>| {
        let option = |(value, label): (&str, String)| view! { <option value=value.to_owned() selected={chosen == Some(value)}>{label}</option> };
        let options = choices.into_iter().map(option).collect_view();
        view! {
            <label class="field">
                <span>{label}</span>
                <select name=name><option value="">{t!("shelf-any")}</option>{options}</select>
            </label>
        }
    };
    let languages = Locale::ALL.map(|language| (language.code(), language.own_name().to_owned())).into();
    let ready = premises(locale()).iter().map(|premise| (premise.id.as_str(), premise.title.clone()));
    let premises = ready.chain([(ShelfFilter::OWN_PREMISE, t!("shelf-own-premise"))]).collect();
    view! {
        <form id="shelf-filter" class="row shelf-filter" action=routes::SHELF>
            {list("language", t!("story-language"), languages, filter.language.map(Locale::code))}
            {list("premise", t!("story-new-premise"), premises, filter.premise.as_deref())}
            <button>{t!("shelf-show")}</button>
        </form>
    }
}

fn volume(seen: &SeenTable) -> AnyView {
    let (table, earlier) = (seen.table(), seen.predecessors());
    let is_named = |player: &&Player| !matches!(player.occupant, Occupant::Bot | Occupant::Deleted);
    let authors =
        names_of(earlier.iter().map(|earlier| &earlier.player).chain(&table.players).filter(is_named));
    let language = table.options.read::<StoryOptions>().ok().and_then(|options| options.language);
    view! {
        <li>
            <h2><a href=routes::story(table.id) dir="auto">{title(&table)}</a></h2>
            <p class="authors"><bdi>{authors}</bdi></p>
            <p dir="auto">{first_lines(&table)}</p>
            <small>{language.map(Locale::own_name)}</small>
        </li>
    }
}
