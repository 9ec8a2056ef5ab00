//! The players' chat.

mod composer;

use std::time::Duration;

use composer::Composer;
pub use composer::Say;
use leptos::html;
use protocol::{
    AppError, routes,
    tables::{CHAT_PAGE, ChatMessage, TableId},
};
use ui::{
    device,
    drafts::Draft,
    forms::{Refused, refusal_of},
    live::{self, Topic},
    prelude::*,
    time::Moment,
};

const PEEK_LASTS: Duration = Duration::from_secs(8);

/// `refused` is what a refused form held.
#[island]
pub fn Chat(table: TableId, messages: Vec<ChatMessage>, draft: Draft, refused: String) -> impl IntoView {
    let last_said = messages.iter().rfind(|message| message.yours).and_then(|message| message.text.clone());
    let messages = RwSignal::new(messages);
    let section = NodeRef::<html::Section>::new();
    let has_earlier = RwSignal::new(is_full_page(&messages.read_untracked()));
    live::follow(Topic::Chat(table), move || async move {
        let fresh = read_chat(table, None).await?;
        let first = fresh.first().filter(|_| is_full_page(&fresh)).map_or(0, |message| message.number);
        messages.update(|messages| {
            messages.retain(|earlier| earlier.number < first);
            messages.extend(fresh);
        });
        Ok(())
    });
    let read_earlier = Action::new(move |(): &()| async move {
        let first = messages.read_untracked().first().map(|message| message.number);
        let earlier = read_chat(table, first).await?;
        has_earlier.set(is_full_page(&earlier));
        messages.update(|messages| {
            messages.retain(|later| Some(later.number) >= first);
            messages.splice(..0, earlier);
        });
        Ok(())
    });
    let peek = peek_at_news(table, messages, section);
    let row = move |message| view! { <Message table message/> };
    let peeking =
        move || peek.get().map(|message| view! { <a class="chat-peek" href="#chat">{said(message)}</a> });
    view! {
        <section id="chat" class="chat" aria-labelledby="chat-title" node_ref=section>
            <h2 id="chat-title" class="eyebrow">{t!("chat-title")}</h2>
            <div class="messages" role="log" tabindex="0" aria-labelledby="chat-title">
                <ol>{keyed(move || messages.get(), |message| (message.number, message.text.is_some()), row)}</ol>
                <button class="link scripted" hidden=move || !has_earlier.get() on:click=move |_| _ = read_earlier.dispatch(())>{t!("chat-earlier")}</button>
            </div>
            <Refused error=refusal_of(read_earlier)/>
            <Composer table draft refused last_said/>
            {dynamic(peeking)}
        </section>
    }
}

fn is_full_page(messages: &[ChatMessage]) -> bool {
    messages.len() == usize::from(CHAT_PAGE)
}

/// Another player's latest message, for a few seconds, if it is new to this browser and the chat is out of sight.
fn peek_at_news(
    table: TableId,
    messages: RwSignal<Vec<ChatMessage>>,
    section: NodeRef<html::Section>,
) -> RwSignal<Option<ChatMessage>> {
    let (peek, key) = (RwSignal::new(None), format!("chat {table}"));
    let latest = Memo::new(move |_| messages.read().last().cloned());
    effect(move || {
        let Some(latest) = latest.get() else { return };
        let known = device::recall(&key).and_then(|number| number.parse().ok());
        device::remember(&key, &latest.number.to_string());
        let is_news = Some(latest.number) > known && !latest.yours;
        if is_news && section.get_untracked().is_some_and(|section| is_off_screen(&section)) {
            peek.set(Some(latest));
            set_timeout(move || peek.set(None), PEEK_LASTS);
        }
    });
    peek
}

fn is_off_screen(element: &web_sys::Element) -> bool {
    let window_height = window().inner_height().ok().and_then(|height| height.as_f64());
    let bounds = element.get_bounding_client_rect();
    bounds.top() < 0.0 || Some(bounds.bottom()) > window_height
}

#[component]
fn Message(table: TableId, message: ChatMessage) -> impl IntoView {
    let report = (!message.yours && message.text.is_some()).then(|| {
        view! { <a href=routes::report_message(table, message.number)>{t!("chat-report")}</a> }
    });
    let (yours, at) = (message.yours, message.at);
    view! {
        <li class:yours=yours>
            <p>{said(message)}</p>
            <small aria-live="off"><Moment at/> " " {report}</small>
        </li>
    }
}

fn said(message: ChatMessage) -> AnyView {
    let author = match message.author {
        Some(name) if name.is_empty() => t!("table-guest"),
        name => name.unwrap_or_else(|| t!("table-anonymous")),
    };
    let text = match message.text {
        Some(text) => view! { <bdi>{text}</bdi> },
        None => view! { <i>{t!("chat-hidden")}</i> },
    };
    view! { <b><bdi>{author}</bdi></b> " " {text} }
}

#[server(prefix = "/action", endpoint = "read-chat")]
async fn read_chat(table: TableId, before: Option<u32>) -> Result<Vec<ChatMessage>, AppError> {
    use ui::request::{service, signed_in};
    service().tables().open(table, Some(&signed_in()?), None).await?.chat_between(0, before).await
}
