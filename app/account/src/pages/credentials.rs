//! What the lists of sessions and of tokens share.

use service::Credential;
use ui::{calendar::ago, forms::PostForm, prelude::*};

use super::Success;

#[component]
pub fn CredentialRow(
    credential: Credential,
    /// The server function that ends it, and the words on its button. The session in use has none.
    ending: Option<(&'static str, String)>,
) -> impl IntoView {
    let Credential { id, label, created_at, used_at } = credential;
    let label = if label.is_empty() { t!("sessions-unknown-device") } else { label };
    let name = format!("credential-{id}");
    let control = match ending {
        Some((action, words)) => {
            let name = name.clone();
            view! {
                <PostForm action>
                    <button class="small" name="id" value=id aria-describedby=name>{words}</button>
                </PostForm>
            }
        }
        None => view! { <span class="tag">{t!("sessions-this-one")}</span> },
    };
    view! {
        <li>
            <div id=name>
                <bdi>{label}</bdi>
                <small>{t!("credential-times", created = ago(created_at), used = ago(used_at))}</small>
            </div>
            {control}
        </li>
    }
}

/// A secret that is shown this once. One click selects all of it.
#[component]
pub fn ShownOnce(secret: String, children: Children) -> impl IntoView {
    view! { <Success><p>{children()}</p> <code class="secret" translate="no">{secret}</code></Success> }
}
