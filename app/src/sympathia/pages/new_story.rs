//! The form for a new story.

use content::sympathia::{Premise, premises};
use i18n::Locale;
use leptos::server_fn::ServerFn;
use protocol::{
    AppError, routes,
    sympathia::{Keepsake, NotebookEntry, StoryOptions},
    tables::{GameKind, GameOptions},
};
use rules::sympathia::{ASPECTS_TO_WIN, Narrator};
use serde::{Deserialize, Serialize};
use ui::{
    calendar::today,
    drafts::Draft,
    forms::{Check, Field, Segments, area_content, chosen, typed},
    language::locale,
    load::load,
    prelude::*,
    request::{service, signed_in, viewer},
};

use super::{alone::needs_lesson, notebook};
use crate::seating::new_table::{NewTableForm, TableForm};

const OWN_PREMISE: &str = "own";

#[component]
pub fn NewStoryPage() -> impl IntoView {
    load(async { Ok(form(notebook::entries().await?)) })
}

fn form(kept: Vec<NotebookEntry>) -> impl IntoView {
    let languages =
        Vec::from(Locale::ALL.map(|language| (language.code().to_owned(), language.own_name().to_owned())));
    let action = CreateStory::PATH;
    let narrators =
        ["host", "guest", "rotating"].map(|kind| (kind.to_owned(), t!("story-narrator-kind", kind = kind)));
    let counts = ASPECTS_TO_WIN.map(|count| (count.to_string(), count.to_string()));
    let aspects = Vec::from_iter([(String::new(), t!("story-new-usual"))].into_iter().chain(counts));
    let more = view! {
        <div class="hinted">
            <Segments action name="options[aspects_to_win]" legend=t!("story-new-aspects") options=aspects default=""/>
            <small>{t!("story-new-aspects-hint")}</small>
        </div>
        <div class="grid">
            <Field action name="options[first_day]" kind="date" optional=true label=t!("story-new-first-day") hint=t!("story-new-first-day-hint")/>
            <Field action name="options[days_per_turn]" kind="number" value="1" label=t!("story-new-days") hint=t!("story-new-days-hint")/>
        </div>
    };
    view! {
        <NewTableForm game=GameKind::Sympathia action seats=Narrator::Seated.seats() default_seats=4 option_terms=super::terms more=more.into_any()>
            <div class="hinted" data-with="friends anyone device">
                <Segments action name="options[narrator]" legend=t!("story-narrator") options=Vec::from(narrators) default="host"/>
                <small>{t!("story-new-narrator-hint")}</small>
            </div>
            <Segments action name="options[language]" legend=t!("story-language") options=languages default=locale().code()/>
            <div class="stack" data-draft=Draft::named("premise").key()><Premises action kept/></div>
        </NewTableForm>
    }
}

#[component]
fn Premises(action: &'static str, kept: Vec<NotebookEntry>) -> impl IntoView {
    let (name, ready) = ("options[premise]", premises(locale()));
    let current = chosen(action, name, ready.first().map_or(OWN_PREMISE, |premise| &premise.id));
    let radio =
        |id: &str| view! { <input type="radio" name=name value=id.to_owned() checked={current == id}/> };
    let choice = |premise: &Premise| {
        let cast =
            Vec::from_iter(premise.characters.iter().map(|character| character.name.as_str())).join(", ");
        view! {
            <label class="pick">
                {radio(&premise.id)}
                <span><b>{premise.title.clone()}</b> " " <small>{premise.first_day.year()}</small></span>
                <span class="premise-text">{premise.text.clone()} " " <small>{t!("story-new-cast", names = cast)}</small></span>
            </label>
        }
    };
    let text = area_content(&typed(action, "options[text]").unwrap_or_default());
    let choices = ready.iter().map(choice).collect_view();
    let kept_choice = |NotebookEntry { id, kept }| {
        let Keepsake::Premise { title, text } = kept else { return None };
        Some(view! {
            <label class="pick">
                {radio(&notebook::choice(id))}
                <span><b dir="auto">{title}</b> " " <small>{t!("notebook-from")}</small></span>
                <span class="premise-text" dir="auto">{text}</span>
            </label>
        })
    };
    let (kept, own) = (kept.into_iter().filter_map(kept_choice).collect_view(), radio(OWN_PREMISE));
    let is_member = viewer().is_some_and(|me| !me.is_guest);
    let keep = is_member.then(|| view! { <Check action name="options[keep]" label=t!("notebook-keep") hint=t!("notebook-keep-hint")/> });
    let notebook = is_member.then(|| view! { <p><a href=routes::NOTEBOOK>{t!("notebook-title")}</a></p> });
    view! {
        <fieldset class="premises">
            <legend>{t!("story-new-premise")}</legend>
            {choices}
            {kept}
            <label class="pick own-choice">{own} <span><b>{t!("story-new-own")}</b></span></label>
        </fieldset>
        <div class="stack own-fields">
            <Field action name="options[title]" optional=true label=t!("story-new-title")/>
            <label class="field">
                <span>{t!("story-new-text")}</span>
                <textarea name="options[text]" rows="5" dir="auto" inner_html=text></textarea>
            </label>
            {keep}
        </div>
        {notebook}
    }
}

/// The numbers are wider than the rules allow, so that a mistyped one is refused in the rules' words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoryForm {
    premise: String,
    #[serde(default)]
    title: String,
    #[serde(default)]
    text: String,
    #[serde(default)]
    keep: bool,
    language: Option<Locale>,
    narrator: WhoNarrates,
    aspects_to_win: Option<u8>,
    first_day: Option<String>,
    days_per_turn: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum WhoNarrates {
    Host,
    Guest,
    Rotating,
}

impl From<StoryForm> for StoryOptions {
    fn from(form: StoryForm) -> Self {
        let is_own = form.premise == OWN_PREMISE;
        Self {
            premise: (!is_own).then_some(form.premise),
            title: is_own.then_some(form.title),
            text: is_own.then_some(form.text),
            narrator: if form.narrator == WhoNarrates::Rotating {
                Narrator::Rotating
            } else {
                Narrator::Seated
            },
            host_narrates: form.narrator == WhoNarrates::Host,
            aspects_to_win: form.aspects_to_win,
            first_day: form
                .first_day
                .filter(|day| !day.is_empty())
                .or_else(|| is_own.then(|| today().to_string())),
            days_per_turn: form.days_per_turn.trim().parse().unwrap_or(u16::MAX),
            language: form.language.or_else(|| Some(locale())),
            lesson: false,
        }
    }
}

#[server(prefix = "/action", endpoint = "create-story")]
async fn create_story(table: TableForm, options: StoryForm) -> Result<(), AppError> {
    let mut form = options;
    if form.keep && form.premise == OWN_PREMISE {
        let premise = Keepsake::Premise { title: form.title.clone(), text: form.text.clone() };
        service().notebook().keep(&signed_in()?, premise).await?;
    }
    if let Some(Keepsake::Premise { title, text }) = notebook::chosen(&form.premise).await? {
        (form.premise, form.title, form.text) = (OWN_PREMISE.to_owned(), title, text);
    }
    let options = StoryOptions { lesson: table.is_alone() && needs_lesson().await?, ..form.into() };
    table.create(GameKind::Sympathia, GameOptions::of(&options)).await
}
