//! What the operator's pages call people and places.

use protocol::{
    AccountId,
    admin::{Person, Place},
    routes,
};
use ui::prelude::*;

pub fn person_path(id: AccountId) -> String {
    routes::admin_person(id)
}

/// Guests are told apart by their numbers.
pub fn name(person: &Person) -> String {
    if person.is_guest { t!("admin-guest", number = person.id.0.to_string()) } else { person.name.clone() }
}

/// A name that leads to its person's page.
pub fn who(person: Option<&Person>) -> AnyView {
    match person {
        Some(person) => view! { <a href=person_path(person.id)><bdi>{name(person)}</bdi></a> },
        None => view! { <i>{t!("admin-deleted-account")}</i> },
    }
}

/// What sets a person apart from the others.
pub fn standing(person: &Person) -> AnyView {
    view! {
        {person.is_operator.then(|| view! { " " <span class="tag">{t!("admin-tag-operator")}</span> })}
        {person.is_banned.then(|| view! { " " <span class="tag bad">{t!("admin-tag-banned")}</span> })}
    }
}

pub fn place_name(place: Place) -> String {
    t!("admin-place", place = place.id())
}
