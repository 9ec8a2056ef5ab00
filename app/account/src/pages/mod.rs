//! Signing up and in, and an account's own pages.

pub mod arrival;
mod availability;
mod calendar;
mod credentials;
mod data;
mod email;
mod entry;
pub mod imports;
pub mod inbox;
mod name;
mod notifications;
mod overview;
mod recovery;
pub mod report;
mod schedule;
mod security;
mod tokens;
pub mod webhooks;

pub use data::data_page;
pub use email::{ConfirmEmailPage, UnsubscribePage};
pub use entry::{SignInPage, SignUpPage};
use leptos_meta::Title;
pub use notifications::notifications_page;
pub use overview::overview_page;
use protocol::{AppError, Viewer, refusal, routes};
pub use recovery::{RecoverPage, reset_page};
pub use security::security_page;
pub use tokens::tokens_page;
use ui::{
    forms::{self, Field},
    prelude::*,
    request::{address, viewer},
};

/// The account that is asking. A guest is sent to sign in.
pub fn member() -> Result<Viewer, AppError> {
    viewer().filter(|viewer| !viewer.is_guest).ok_or_else(|| refusal!(SignedOut, "signed-out"))
}

/// What the account's pages share: the way to each of them.
#[component]
fn AccountFrame(title: String, children: Children) -> impl IntoView {
    let here = address();
    let tabs = [
        (routes::ACCOUNT, t!("account-title")),
        (routes::ACCOUNT_NOTIFICATIONS, t!("switches-title")),
        (routes::ACCOUNT_WEBHOOKS, t!("webhooks-page")),
        (routes::ACCOUNT_SECURITY, t!("security-title")),
        (routes::ACCOUNT_TOKENS, t!("tokens-title")),
        (routes::ACCOUNT_DATA, t!("data-title")),
    ];
    let tabs = tabs.map(|(path, label)| {
        let current = (here.split('?').next() == Some(path)).then_some("page");
        view! { <a href=path aria-current=current>{label}</a> }
    });
    view! {
        <Title text=title.clone()/>
        <div class="page account-page">
            <h1>{title}</h1>
            <nav aria-label=t!("account-pages")>{tabs}</nav>
            <div class="stack">{children()}</div>
        </div>
    }
}

#[component]
pub fn Panel(title: String, children: Children) -> impl IntoView {
    view! { <section class="panel stack"><h2>{title}</h2> {children()}</section> }
}

/// A page with one small form, for somebody who need not be signed in.
#[component]
pub(super) fn Gate(title: String, children: Children) -> impl IntoView {
    view! {
        <Title text=title.clone()/>
        <section class="page narrow gate">
            <h1>{title}</h1>
            {children()}
        </section>
    }
}

#[component]
fn CurrentPasswordField(action: &'static str) -> impl IntoView {
    view! { <Field action name="current" kind="password" label=t!("account-current-password") autocomplete="current-password"/> }
}

/// Whether this action, in a form that asked to stay, has just succeeded.
pub fn is_done(action: &str) -> bool {
    forms::answer::<()>(action).is_some()
}

/// Takes the focus, so that it is scrolled to and read out.
#[component]
pub fn Success(children: Children) -> impl IntoView {
    view! { <div class="notice success stack" role="status" tabindex="-1" autofocus>{children()}</div> }
}
