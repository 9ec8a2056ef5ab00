use axum::http::StatusCode;
use futures::{FutureExt, TryFutureExt, future::BoxFuture};
use leptos_axum::ResponseOptions;
use leptos_meta::Title;
use protocol::{AppError, ErrorKind, routes};

use crate::{
    drafts::unsent,
    forms,
    language::locale,
    prelude::*,
    request::{redirect, viewer, with_way_back},
};

/// A page, or part of one, that reads from the service first. An error becomes its message and its status.
pub fn load<V: IntoView + 'static>(
    page: impl Future<Output = Result<V, AppError>> + Send + 'static,
) -> AnyView {
    suspend(page.map_ok(IntoAny::into_any).boxed())
}

fn suspend(page: BoxFuture<'static, Result<AnyView, AppError>>) -> AnyView {
    Suspend::new(page.unwrap_or_else(|error| view! { {unsent()} <Failure error/> })).into_any()
}

#[component]
pub fn Failure(error: AppError) -> impl IntoView {
    let status = StatusCode::from_u16(error.kind.status()).unwrap_or_default();
    expect_context::<ResponseOptions>().set_status(status);
    if error.kind == ErrorKind::SignedOut && forms::refusal().is_none() {
        redirect(&with_way_back(routes::SIGN_IN));
    }
    // A link in a mail often opens in a browser that is not signed in, and a private table then does not exist.
    let is_no_table = error.code == "no-such-table";
    let was_invited =
        is_no_table && error.args.iter().any(|(name, fate)| name == "invitation" && *fate != "none".into());
    let may_be_theirs = viewer().is_none() && is_no_table && !was_invited;
    let (title, text) = match (was_invited, may_be_theirs) {
        (true, _) => (t!("room-invitation-closed"), error.message(locale())),
        (_, true) => (t!("failure-title", status = 401), t!("failure-sign-in-for-table")),
        _ => (t!("failure-title", status = status.as_u16()), error.message(locale())),
    };
    let (way_on, label) =
        if was_invited { (routes::LOBBY, t!("room-to-lobby")) } else { (routes::HOME, t!("failure-home")) };
    let sign_in = (viewer().is_none() && !status.is_server_error() && error.kind != ErrorKind::TooLarge).then(|| {
        view! { <a class="button" class:primary=may_be_theirs href=with_way_back(routes::SIGN_IN)>{t!("nav-sign-in")}</a> }
    });
    view! {
        <Title text=title.clone()/>
        <section class="page narrow failure">
            <h1>{title}</h1>
            <p>{text}</p>
            <p class="row">
                <a class="button" class:primary=!may_be_theirs href=way_on>{label}</a>
                {sign_in}
            </p>
        </section>
    }
}
