use leptos::prelude::*;
use protocol::tables::NewTable;

use crate::{seating::pace::pace_terms, tables::games};

/// How a table is set up, as a row of tags.
#[component]
pub fn Terms(terms: NewTable) -> impl IntoView {
    let marks = [terms.rated.then(|| t!("terms-rated")), terms.public.then(|| t!("terms-public"))];
    let all = games::terms(terms.game, &terms.options).into_iter().chain(pace_terms(&terms));
    let tags = all
        .chain(marks.into_iter().flatten())
        .map(|term| view! { <li class="tag">{term}</li> })
        .collect_view();
    view! { <ul class="row terms">{tags}</ul> }
}
