//! An author's consent to put a finished story on the shelf.

use leptos::server_fn::ServerFn;
use protocol::{
    AppError, routes,
    tables::{Showing, TableId},
};
use service::SeenTable;
use ui::{
    forms::PostForm,
    prelude::*,
    request::{address, redirect, service, signed_in, with_way_back},
};

use crate::seating::names_of;

/// Nothing, but for an author of a story that is over.
pub fn panel(seen: &SeenTable) -> Option<AnyView> {
    let (Showing { shown, you_agree, needs_member, waiting_for }, table) = (seen.showing()?, seen.id());
    let state = match (shown, you_agree) {
        (true, _) => t!("shelf-is-shown"),
        (false, true) => t!("shelf-waits-for", names = names_of(&waiting_for)),
        (false, false) => t!("shelf-consent-about"),
    };
    let label = if you_agree { t!("shelf-take-back") } else { t!("shelf-agree") };
    let choice = if needs_member && !you_agree {
        view! { <p><a class="button" href=with_way_back(routes::SIGN_UP)>{t!("shelf-sign-up")}</a></p> }
    } else {
        // Without the address's fragment, a refusal is in sight.
        view! {
            <PostForm action=AgreeToShow::PATH attr:action=address()>
                <input type="hidden" name="table" value=table.to_string()/>
                <button name="agrees" value=(!you_agree).to_string()>{label}</button>
            </PostForm>
        }
    };
    let panel = view! {
        <section class="panel stack">
            <h2><a href=routes::SHELF>{t!("shelf-title")}</a></h2>
            <p>{state}</p>
            {choice}
        </section>
    };
    Some(panel.into_any())
}

#[server(prefix = "/action", endpoint = "agree-to-show")]
async fn agree_to_show(table: TableId, agrees: bool) -> Result<(), AppError> {
    service().tables().agree_to_show(table, &signed_in()?, agrees).await?;
    redirect(&format!("{}#story-consent", table.path()));
    Ok(())
}
