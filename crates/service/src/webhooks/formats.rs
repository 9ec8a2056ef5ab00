//! A message as each kind of receiver takes it. All of its text is escaped, whoever wrote it.

use base64::prelude::{BASE64_STANDARD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use protocol::{Timestamp, webhooks::WebhookFormat};
use reqwest::{RequestBuilder, header};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{Hook, message::Message};
use crate::local_time::exact;

/// Discord's limit, in UTF-16 units. Slack and Mattermost take more.
const LONGEST_TEXT: usize = 2000;
/// Discord's flag against previews of links.
const SUPPRESS_EMBEDS: u32 = 1 << 2;
/// Unseen, but it parts a sign from the word that it would turn into a mention, an emoji or a link.
const BREAK: char = '\u{200b}';

pub(super) fn write(
    post: RequestBuilder,
    format: WebhookFormat,
    hook: &Hook,
    message: &Message,
    site: &str,
    now: Timestamp,
) -> RequestBuilder {
    let (link, version) = (format!("{site}{}", message.path), env!("CARGO_PKG_VERSION"));
    let text = || chat_text(format, message, &link);
    let post = post.header(
        header::USER_AGENT,
        match format {
            WebhookFormat::Discord => format!("DiscordBot ({site}, {version})"),
            _ => format!("Astralida/{version}"),
        },
    );
    match format {
        // Without `wait`, Discord reports success for a message that it has not saved.
        WebhookFormat::Discord => post
            .query(&[("wait", "true")])
            .json(&json!({"content": text(), "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS})),
        WebhookFormat::Slack => post.json(&json!({"text": text(), "mrkdwn": false, "unfurl_links": false})),
        WebhookFormat::Mattermost => post.json(&json!({"text": text()})),
        WebhookFormat::Json => {
            let Message { event, at, title, recap, facts, table, .. } = message;
            let data = json!({"title": title, "recap": recap, "details": facts, "url": link, "table": table});
            let body = json!({"type": event, "timestamp": exact(*at), "data": data}).to_string();
            let id = Sha256::digest(format!("{} {}", hook.secret, message.identity));
            let (id, seconds) = (format!("msg_{}", hex::encode(&id[..16])), now.0 / 1000);
            post.header(header::CONTENT_TYPE, "application/json")
                .header("webhook-signature", signature(&hook.secret, &id, seconds, &body))
                .header("webhook-id", id)
                .header("webhook-timestamp", seconds)
                .body(body)
        }
    }
}

fn signature(secret: &str, id: &str, seconds: i64, body: &str) -> String {
    let key = BASE64_STANDARD.decode(secret.trim_start_matches("whsec_")).unwrap_or_default();
    let mac = Hmac::<Sha256>::new_from_slice(&key).expect("HMAC takes any key");
    let signed = mac.chain_update(format!("{id}.{seconds}.{body}")).finalize();
    format!("v1,{}", BASE64_STANDARD.encode(signed.into_bytes()))
}

/// Fills the room with the title and the facts first, and then with the recap from its end.
fn chat_text(format: WebhookFormat, message: &Message, link: &str) -> String {
    let length = |text: &str| text.encode_utf16().count() + 1;
    let mut room = LONGEST_TEXT.saturating_sub(length(link));
    let mut fitted = |line: &String| {
        let line = escaped(format, line);
        room = room.checked_sub(length(&line))?;
        Some(line)
    };
    let (title, facts) =
        (fitted(&message.title), Vec::from_iter(message.facts.iter().filter_map(&mut fitted)));
    let recap = Vec::from_iter(message.recap.iter().rev().map_while(fitted));
    Vec::from_iter(title.into_iter().chain(recap.into_iter().rev()).chain(facts).chain([link.to_owned()]))
        .join("\n")
}

/// On one line, so that none of it starts a heading, a quote or a list.
fn escaped(format: WebhookFormat, text: &str) -> String {
    let mut escaped = String::new();
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let joins_next = letters.peek().is_some_and(|next| !next.is_whitespace());
        match (format, letter) {
            (_, _) if letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') => escaped.push(' '),
            (WebhookFormat::Slack, '&') => escaped.push_str("&amp;"),
            (WebhookFormat::Slack, '<') => escaped.push_str("&lt;"),
            (WebhookFormat::Slack, '>') => escaped.push_str("&gt;"),
            (_, '@' | ':' | '.' | '<' | '&' | '$') if joins_next => escaped.extend([letter, BREAK]),
            (WebhookFormat::Slack, _) => escaped.push(letter),
            (_, '\\' | '`' | '*' | '_' | '~' | '|' | '[' | ']' | '#' | '>') => escaped.extend(['\\', letter]),
            (_, '-' | '+') if escaped.is_empty() => escaped.extend(['\\', letter]),
            _ => escaped.push(letter),
        }
    }
    escaped
}
