use axum::http::StatusCode;
use leptos::prelude::*;
use leptos_axum::ResponseOptions;
use leptos_meta::Title;
use protocol::{AppError, ErrorKind};

use crate::{
    forms,
    language::locale,
    request::{redirect, viewer, with_way_back},
};

/// A page, or part of one, that reads from the service first. An error becomes its message and its status.
pub fn load<V: IntoView + 'static>(
    page: impl Future<Output = Result<V, AppError>> + Send + 'static,
) -> AnyView {
    Suspend::new(async move {
        match page.await {
            Ok(view) => view.into_any(),
            Err(error) => view! { <Failure error/> }.into_any(),
        }
    })
    .into_any()
}

#[component]
pub fn Failure(error: AppError) -> impl IntoView {
    let status = StatusCode::from_u16(error.kind.status()).unwrap_or_default();
    expect_context::<ResponseOptions>().set_status(status);
    if error.kind == ErrorKind::SignedOut && forms::refusal().is_none() {
        redirect(&with_way_back("/sign-in"));
    }
    let title = t!("failure-title", status = status.as_u16());
    view! {
        <Title text=title.clone()/>
        <section class="page narrow failure">
            <h1>{title}</h1>
            <p>{error.message(locale())}</p>
            <p class="row">
                <a class="button primary" href="/">{t!("failure-home")}</a>
                {viewer().is_none().then(|| view! { <a class="button" href=with_way_back("/sign-in")>{t!("nav-sign-in")}</a> })}
            </p>
        </section>
    }
}
