use leptos::prelude::*;
use protocol::tables::{TableKind, TableView, TurnLimit};

use crate::seating::new_table::limit_name;
use crate::tables::games;

/// How a table is set up, as a row of tags.
#[component]
pub fn Terms<'a>(table: &'a TableView) -> impl IntoView + use<> {
    let pace = match (table.kind, table.turn_limit) {
        (TableKind::Standard, TurnLimit::Unlimited) => t!("terms-no-limit"),
        (TableKind::Standard, limit) => t!("terms-limit", limit = limit_name(limit)),
        (kind, _) => t!("terms-kind", kind = kind.id()),
    };
    let marks =
        [Some(pace), table.rated.then(|| t!("terms-rated")), table.public.then(|| t!("terms-public"))];
    let terms = games::terms(table).into_iter().chain(marks.into_iter().flatten());
    let tags = terms.map(|term| view! { <li class="tag">{term}</li> }).collect_view();
    view! { <ul class="row terms">{tags}</ul> }
}
