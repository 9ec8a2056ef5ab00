//! The operator's pages.

mod health;
mod invitations;
mod log;
mod names;
mod people;
mod person;
mod reports;
mod site;

pub use health::health_page;
use leptos_meta::Title;
pub use log::log_page;
pub use people::people_page;
pub use person::person_page;
use protocol::{AppError, routes};
pub use reports::reports_page;
use service::admin::{Admin, PAGE_SIZE};
pub use site::site_page;
use ui::{
    prelude::*,
    request::{address, link_to_share, service, signed_in},
};

/// The operator who is asking. Anybody else is refused.
async fn admin() -> Result<Admin, AppError> {
    let (service, me) = (service(), signed_in()?);
    service.admin(&me).await
}

/// Puts a page under its heading, beside the way to the others.
async fn framed(admin: &Admin, title: String, page: AnyView) -> Result<AnyView, AppError> {
    let (waiting, address) = (admin.open_reports().await?, address());
    let here = address.split('?').next().unwrap_or_default();
    let tabs = [
        (routes::ADMIN, t!("admin-health"), 0),
        (routes::ADMIN_REPORTS, t!("admin-reports"), waiting),
        (routes::ADMIN_PEOPLE, t!("admin-people"), 0),
        (routes::ADMIN_SITE, t!("admin-site"), 0),
        (routes::ADMIN_LOG, t!("admin-log"), 0),
    ];
    let tabs = tabs.map(|(path, label, count)| {
        let is_current = here == path || (path != routes::ADMIN && here.starts_with(path));
        let count = (count > 0).then(|| view! { " " <b class="waiting">{count}</b> });
        view! { <a href=path aria-current=is_current.then_some("page")>{label} {count}</a> }
    });
    let page = view! {
        <Title text=format!("{title} · {}", t!("admin-title"))/>
        <div class="page account-page admin-page">
            <h1><bdi>{title}</bdi></h1>
            <nav aria-label=t!("admin-title")>{tabs}</nav>
            <div class="stack">{page}</div>
        </div>
    };
    Ok(page.into_any())
}

/// The way on from a full page, whose `address` is made from its last item.
fn next_page<T>(page: &[T], address: impl FnOnce(&T) -> String) -> Option<AnyView> {
    let address = address(page.last().filter(|_| page.len() == PAGE_SIZE)?);
    Some(view! { <p><a class="button" rel="next" href=address>{t!("admin-next-page")}</a></p> })
}
