//! The box in which a chat message is written.

use leptos::{ev::SubmitEvent, html, server_fn::ServerFn};
use protocol::{AppError, tables::TableId};
use ui::{
    drafts::{Draft, save_form},
    forms::{Idempotent, PostForm, Refused, refusal_of},
    prelude::*,
};

/// `refused` is what a refused form held, and `last_said` the player's own latest message.
#[component]
pub fn Composer(table: TableId, draft: Draft, refused: String, last_said: Option<String>) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    // Back in the box, ahead of anything typed since.
    let put_back = move |text: &str| {
        if let Some(input) = input.get_untracked() {
            input.set_value(format!("{text} {}", input.value()).trim_end());
            save_form(&input);
        }
    };
    // The box is emptied at once for the next message, so one that is on its way has a draft of its own.
    let outbox = StoredValue::new(draft.join("sending"));
    let sending = Action::new(move |text: &String| {
        let (text, kept) =
            (text.clone(), outbox.read_value().join(&(js_sys::Date::now() as u64).to_string()));
        kept.save(&text);
        async move {
            let outcome = say(table, text.clone()).await;
            kept.forget();
            outcome.inspect_err(|_| put_back(&text))
        }
    });
    effect(move || {
        let outbox = outbox.get_value();
        for name in outbox.names() {
            let kept = outbox.join(&name);
            if let Some(text) = kept.load::<String>().filter(|text| last_said.as_deref() != Some(text.trim()))
            {
                put_back(&text);
            }
            kept.forget();
        }
    });
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(input) = input.get_untracked() else { return };
        sending.dispatch(input.value());
        input.set_value("");
        save_form(&input);
    };
    view! {
        <PostForm action=Say::PATH attr:class="composer" attr:data-draft=draft.key() on:submit=send>
            <input type="hidden" name="table" value=table.to_string()/>
            <input
                name="text"
                value=refused
                required
                autocomplete="off"
                placeholder=t!("chat-placeholder")
                aria-label=t!("chat-message")
                node_ref=input
            />
            <button>{t!("chat-send")}</button>
        </PostForm>
        <Refused error=refusal_of(sending)/>
    }
}

#[server(prefix = "/action", endpoint = "say", client = Idempotent)]
pub async fn say(table: TableId, text: String) -> Result<(), AppError> {
    use ui::request::{service, signed_in};
    service().chat().say(table, &signed_in()?, &text).await
}
