//! Every page, and the address of each. Nothing here is in the wasm.

mod account;
mod document;
mod frame;
mod load;

pub use document::document;
pub use frame::LANGUAGE_COOKIE;
use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};
use load::{Failure, load};
use protocol::refusal;

#[component]
fn Pages() -> impl IntoView {
    view! {
        <Router>
            <FlatRoutes fallback=|| view! { <Failure error=refusal!(NotFound, "not-found")/> }>
                <Route path=path!("/") view=|| load(async { Ok(view! { <h1>{t!("site-name")}</h1> }) })/>
                <Route path=path!("/sign-in") view=account::SignInPage/>
                <Route path=path!("/sign-up") view=account::SignUpPage/>
            </FlatRoutes>
        </Router>
    }
}
