//! The list of people, and the search of it.

use protocol::{AccountId, admin::Person, routes};
use service::admin::PeopleSearch;
use ui::{calendar::ago, load::load, prelude::*, request::query};

use super::{
    admin, framed, invitations,
    names::{standing, who},
    next_page,
};

pub fn people_page() -> AnyView {
    load(async {
        let admin = admin().await?;
        let search = PeopleSearch {
            text: query("search").unwrap_or_default(),
            banned_only: query("banned").is_some(),
            before: query("before").and_then(|id| id.parse().ok()).map(AccountId),
        };
        let (people, unused) = (admin.people(&search).await?, admin.invitations().await?);
        let list = match &people[..] {
            [] => view! { <p class="muted">{t!("admin-nobody-found")}</p> },
            people => view! { <ul class="entries">{people.iter().map(row).collect_view()}</ul> },
        };
        let next = next_page(&people, |last| address_after(&search, last));
        let page = view! {
            {invitations::just_made()}
            <section class="panel stack">{form(&search)} {list} {next}</section>
            {invitations::panel(&unused)}
        };
        framed(&admin, t!("admin-people"), page.into_any()).await
    })
}

fn form(search: &PeopleSearch) -> AnyView {
    view! {
        <form class="row people-search" role="search" action=routes::ADMIN_PEOPLE>
            <div class="field">
                <label for="search">{t!("admin-search-label")}</label>
                <input id="search" type="search" name="search" value=search.text.clone() autocomplete="off"/>
            </div>
            <button>{t!("admin-search")}</button>
            <label class="choice">
                <input type="checkbox" name="banned" value="true" checked=search.banned_only/>
                {t!("admin-banned-only")}
            </label>
        </form>
    }
}

fn row(person: &Person) -> AnyView {
    let details = person.email.clone().into_iter().chain([t!("admin-joined", when = ago(person.created_at))]);
    let details = details.map(|detail| view! { <bdi>{detail}</bdi> }).collect_view();
    view! { <li><div>{who(Some(person))} {standing(person)} <small>{details}</small></div></li> }
}

fn address_after(search: &PeopleSearch, last: &Person) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.append_pair("search", &search.text).append_pair("before", &last.id.0.to_string());
    query.extend_pairs(search.banned_only.then_some(("banned", "true")));
    format!("{}?{}", routes::ADMIN_PEOPLE, query.finish())
}
