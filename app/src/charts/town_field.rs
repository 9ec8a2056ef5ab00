//! The place of birth, searched for as it is typed.

use std::time::Duration;

use leptos::leptos_dom::helpers::debounce;
use protocol::AppError;
use ui::prelude::*;

const PAUSE_IN_TYPING: Duration = Duration::from_millis(150);

/// Each town's id and label.
pub type Towns = Vec<(String, String)>;

#[server(prefix = "/action", endpoint = "find-towns")]
pub async fn find_towns(text: String) -> Result<Towns, AppError> {
    let language = ui::language::locale().code();
    let towns = ui::request::service().charts().towns(&text).await?;
    let labels = Vec::from_iter(towns.iter().map(|town| town.label(language)));
    let choice = |(town, label): (&&sky::atlas::Town, &String)| {
        // Namesakes in one region differ only by where they lie.
        let label = match labels.iter().filter(|other| *other == label).count() {
            1 => label.clone(),
            _ => format!("{label} ({})", super::pages::coordinates_text(town.coordinates)),
        };
        (town.id.to_string(), label)
    };
    Ok(towns.iter().zip(&labels).map(choice).collect())
}

/// The towns that fit are radio buttons under the field, which is also how a page without JavaScript asks.
#[island(lazy)]
pub fn TownField(
    /// For the text that the field starts with.
    towns: Towns,
    /// The id of the one that is checked, if not the first.
    chosen: String,
    /// The field.
    children: Children,
) -> impl IntoView {
    let search = Action::new(|text: &String| find_towns(text.clone()));
    let mut typed = debounce(PAUSE_IN_TYPING, move |text| _ = search.dispatch(text));
    let choices = move || {
        let found = search.value().get().map_or_else(|| towns.clone(), Result::unwrap_or_default);
        let checked = found.iter().position(|(id, _)| *id == chosen).unwrap_or_default();
        let choice = |(index, (id, label)): (usize, (String, String))| {
            let input = view! { <input type="radio" name="birth[town]" value=id checked={index == checked} prop:checked={index == checked}/> };
            view! { <label class="choice">{input}{label}</label> }
        };
        found.into_iter().enumerate().map(choice).collect_view()
    };
    view! {
        <div on:input=move |event| typed(event_target_value(&event))>{children()}</div>
        <div class="natal-towns" role="radiogroup" aria-live="polite" aria-label=t!("natal-towns")>{choices}</div>
    }
}
