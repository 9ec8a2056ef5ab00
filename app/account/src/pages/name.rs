use leptos::server_fn::ServerFn;
use protocol::{AppError, Timestamp, routes};
use ui::{
    calendar::day,
    forms::{Field, PostForm, typed},
    prelude::*,
    request::{redirect, service},
};

use super::{CurrentPasswordField, Panel, member};

#[component]
pub fn NamePanel(next_renaming: Option<Timestamp>) -> impl IntoView {
    let action = Rename::PATH;
    let form = match next_renaming {
        Some(at) => view! { <p>{t!("rename-next", day = day(at))}</p> },
        None => view! {
            <details open=typed(action, "name").is_some()>
                <summary>{t!("rename-open")}</summary>
                <PostForm action attr:class="stack">
                    <Field action name="name" label=t!("rename-name") autocomplete="username"/>
                    <CurrentPasswordField action/>
                    <button>{t!("rename-submit")}</button>
                </PostForm>
            </details>
        },
    };
    view! { <Panel title=t!("rename-title")><p class="muted">{t!("rename-about")}</p> {form}</Panel> }
}

#[server(prefix = "/action", endpoint = "rename")]
async fn rename(name: String, current: String) -> Result<(), AppError> {
    service().accounts().rename(&member()?, &current, &name).await?;
    redirect(routes::ACCOUNT);
    Ok(())
}
