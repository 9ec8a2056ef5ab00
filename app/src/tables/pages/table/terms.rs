use protocol::tables::NewTable;
use ui::prelude::*;

use crate::{seating::pace::common_terms, tables::games};

/// How a table is set up, as a row of tags.
#[component]
pub fn Terms(terms: NewTable) -> impl IntoView {
    let all = games::terms(terms.game, &terms.options).into_iter().chain(common_terms(&terms));
    let tags = all.map(|term| view! { <li class="tag">{term}</li> }).collect_view();
    view! { <ul class="row terms">{tags}</ul> }
}
