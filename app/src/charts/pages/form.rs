//! The form for a birth. It keeps no draft, since a birth is stored only when a member saves it.

use leptos::server_fn::ServerFn;
use protocol::{
    AppError, Detail,
    charts::{Birth, HouseSystem, NewChart},
    input, routes,
};
use service::charts::{BirthForm, TypedBirth};
use ui::{
    forms::{self, ACTION_FIELD, Field, PostForm, SHOW_RESULT_FIELD, Segments, chosen},
    language::locale,
    prelude::*,
    request::{redirect, service, signed_in},
};

use super::{
    keeping::SaveChart,
    subject::{Source, Subject},
};
use crate::charts::town_field::{TownField, find_towns};

#[server(prefix = "/action", endpoint = "cast-chart")]
async fn cast_chart(birth: BirthForm) -> Result<TypedBirth, AppError> {
    service().charts().read(birth, locale()).await
}

/// Hands a birth, as JSON, from one page to the next.
#[server(prefix = "/action", endpoint = "show-chart")]
pub async fn show_chart(birth: String) -> Result<Birth, AppError> {
    from_json(&birth)
}

#[server(prefix = "/action", endpoint = "change-birth")]
async fn change_birth(id: i64, birth: BirthForm) -> Result<(), AppError> {
    let (me, service) = (signed_in()?, service());
    let saved = service.charts().get(&me, id).await?;
    let TypedBirth { birth, is_sure, .. } = service.charts().read(birth, locale()).await?;
    // This goes straight to storage, with no page that could show how the date was read.
    if !is_sure {
        return Err(protocol::refusal!(Invalid, "birth-date-unclear"));
    }
    service.charts().replace(&me, id, NewChart { name: saved.name, birth, own: saved.own }).await?;
    redirect(&routes::chart(id));
    Ok(())
}

pub fn from_json(birth: &str) -> Result<Birth, AppError> {
    Ok(input::read(birth.as_bytes())?)
}

/// The birth that has just been posted: typed, handed on, or with a refused attempt to save it.
pub fn posted() -> Option<TypedBirth> {
    forms::answer(CastChart::PATH).or_else(|| {
        let unsaved = || from_json(&forms::typed(SaveChart::PATH, "birth")?).ok();
        let birth = forms::answer(ShowChart::PATH).or_else(unsaved)?;
        Some(TypedBirth { birth, is_sure: true, swapped: None })
    })
}

#[component]
pub fn BirthField(birth: Birth) -> impl IntoView {
    view! { <input type="hidden" name="birth" value=serde_json::to_string(&birth).unwrap_or_default()/> }
}

/// Posts to the page of a chart. Unlike a `PostForm` it has no key, under which the site would keep the answer.
#[component]
pub fn UnkeptForm(action: &'static str, children: Children) -> impl IntoView {
    view! {
        <form method="post" action=routes::CHART>
            <input type="hidden" name=ACTION_FIELD value=action/>
            <input type="hidden" name=SHOW_RESULT_FIELD value="true"/>
            {children()}
        </form>
    }
}

pub async fn for_new_chart(given: BirthForm) -> AnyView {
    let action = CastChart::PATH;
    let fields = fields(action, given).await;
    view! {
        <UnkeptForm action attr:class="stack natal-form">
            {fields}
            <button class="primary large">{t!("natal-cast")}</button>
            <small>{t!("natal-private")}</small>
            <Credit/>
        </UnkeptForm>
    }
}

pub async fn change(subject: &Subject) -> Result<AnyView, AppError> {
    let given = service().charts().form_of(subject.chart.clone()).await?;
    let Source::Saved(saved) = &subject.source else { return Ok(for_new_chart(given).await) };
    let (action, id) = (ChangeBirth::PATH, saved.id);
    let fields = fields(action, given).await;
    Ok(view! {
        <PostForm action attr:class="stack natal-form">
            <input type="hidden" name="id" value=id/>
            {fields}
            <button class="primary large">{t!("natal-save")}</button>
            <Credit/>
        </PostForm>
    })
}

async fn fields(action: &'static str, given: BirthForm) -> AnyView {
    let BirthForm { date, time, place, town, latitude, longitude, zone, offset, houses, .. } = given;
    let towns = find_towns(chosen(action, "birth[place]", &place)).await.unwrap_or_default();
    let town = chosen(action, "birth[town]", &town);
    let exact = [
        ("birth[latitude]", &latitude),
        ("birth[longitude]", &longitude),
        ("birth[zone]", &zone),
        ("birth[offset]", &offset),
    ];
    let is_open = exact.iter().any(|(name, given)| !chosen(action, name, given).is_empty())
        || forms::refusal()
            .is_some_and(|error| ["no-such-town", "time-never-happened"].contains(&error.code.as_str()));
    let systems = Vec::from_iter(
        HouseSystem::ALL
            .iter()
            .map(|system| (system.id().to_owned(), t!("natal-system", system = system.id()))),
    );
    view! {
        <Field action name="birth[date]" value=date autocomplete="off" label=t!("natal-date") hint=t!("natal-date-hint")/>
        <Field action name="birth[time]" value=time autocomplete="off" optional=true label=t!("natal-time") hint=t!("natal-time-hint")/>
        <Occurrence action/>
        <div>
            <TownField towns chosen=town>
                <Field action name="birth[place]" value=place autocomplete="off" optional=true label=t!("natal-place") hint=t!("natal-place-hint")/>
            </TownField>
        </div>
        <details class="panel" open=is_open>
            <summary>{t!("natal-exact")}</summary>
            <div class="stack">
                <small>{t!("natal-exact-hint")}</small>
                <div class="grid">
                    <Field action name="birth[latitude]" value=latitude autocomplete="off" optional=true label=t!("natal-latitude") hint=t!("natal-latitude-hint")/>
                    <Field action name="birth[longitude]" value=longitude autocomplete="off" optional=true label=t!("natal-longitude") hint=t!("natal-longitude-hint")/>
                </div>
                <Field action name="birth[zone]" value=zone autocomplete="off" optional=true label=t!("natal-zone") hint=t!("natal-zone-hint")/>
                <Field action name="birth[offset]" value=offset autocomplete="off" optional=true label=t!("natal-offset") hint=t!("natal-offset-hint")/>
                <Segments action name="birth[houses]" legend=t!("natal-houses") options=systems default=houses.id()/>
            </div>
        </details>
    }
}

/// Asks which was meant, of a time that happened twice.
#[component]
fn Occurrence(action: &'static str) -> impl IntoView {
    let choice = |(which, offset): (String, Detail)| {
        let Detail::Text(offset) = offset else { return None };
        let label = t!("natal-occurrence", which = which.as_str(), offset = offset.replace('-', "−"));
        let checked = chosen(action, "birth[occurrence]", "") == which;
        Some(
            view! { <label class="choice"><input type="radio" name="birth[occurrence]" value=which checked=checked/>{label}</label> },
        )
    };
    forms::refusal().filter(|error| error.code == "time-happened-twice").map(|error| {
        let choices = error.args.into_iter().filter_map(choice).collect_view();
        view! { <fieldset class="notice"><legend class="visually-hidden">{t!("natal-which-time")}</legend>{choices}</fieldset> }
    })
}

#[component]
fn Credit() -> impl IntoView {
    view! {
        <small>
            {t!("natal-credit")}" "<a href="https://www.geonames.org" rel="noreferrer">"GeoNames"</a>", "
            <a href="https://creativecommons.org/licenses/by/4.0/" rel="noreferrer">"CC BY 4.0"</a>
        </small>
    }
}
