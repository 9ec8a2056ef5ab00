use std::time::Duration;

use protocol::{
    Viewer,
    notifications::NoticeKind,
    tables::{TableId, TurnLimit},
    webhooks::{Webhook, WebhookFormat},
};
use service::{Config, NewWebhook, Service};
use testkit::{Database, Posted, WebhookReceiver, on_both_databases};

use super::{Post, SITE};
use crate::{PASSWORD, accounts::refusal};

on_both_databases!(
    a_retry_has_the_same_id_and_waits_as_it_is_told,
    a_players_text_mentions_nobody_and_is_no_markup,
    a_long_passage_fits_discords_limit,
    a_tables_hook_is_shown_and_carries_no_secret,
    a_hook_that_keeps_failing_is_switched_off_until_a_test_succeeds,
    a_chat_service_that_has_forgotten_a_hook_is_not_asked_again,
    one_hook_gets_a_message_a_second,
    a_test_that_succeeds_releases_what_waits,
    a_new_password_switches_off_every_hook_even_in_mid_delivery,
    a_slow_receiver_holds_up_no_other,
    only_public_https_addresses_are_posted_to,
    the_calendar_has_the_deadlines_for_as_long_as_its_key_stands,
);

const SECOND: Duration = Duration::from_secs(1);
const HOUR: Duration = Duration::from_hours(1);

impl Post {
    async fn hook(
        &self,
        owner: &Viewer,
        format: WebhookFormat,
        table: Option<TableId>,
    ) -> (Webhook, WebhookReceiver) {
        let receiver = WebhookReceiver::start().await;
        let new = NewWebhook { url: &receiver.url(), format, table, site: SITE };
        (self.service.webhooks().create(owner, new).await.unwrap().0, receiver)
    }

    async fn posts_within(&self, span: Duration, receiver: &WebhookReceiver) -> Vec<Posted> {
        self.mail_within(span).await;
        receiver.take()
    }

    async fn is_told_of_a_hook(&self) -> bool {
        let inbox = self.service.notifications().inbox(&self.ann).await.unwrap();
        inbox.iter().any(|news| news.kind == NoticeKind::WebhookOff)
    }
}

async fn a_retry_has_the_same_id_and_waits_as_it_is_told(database: &Database) {
    let post = Post::open(database).await;
    let (_, receiver) = post.hook(&post.ann, WebhookFormat::Json, None).await;
    receiver.answer_with(429, "90.5");
    let table = post.game_awaiting_ann().await;
    let first = Post::one(post.posts_within(SECOND, &receiver).await);
    assert_eq!(
        (&first.body["type"], &first.body["data"]["url"]),
        (&"news.your_turn".into(), &format!("{SITE}{}", table.path()).into())
    );
    assert!(post.posts_within(SECOND * 90, &receiver).await.is_empty());

    // A redirect is a failure, and is not followed.
    receiver.answer_with(307, "");
    Post::one(post.posts_within(SECOND, &receiver).await);
    receiver.answer_with(204, "");
    let last = Post::one(post.posts_within(SECOND * 12, &receiver).await);
    assert_eq!(
        (last.header("webhook-id"), &last.body["timestamp"]),
        (first.header("webhook-id"), &first.body["timestamp"])
    );
    assert_eq!(last.header("webhook-timestamp"), (post.service.now().0 / 1000).to_string());
    let hook = Post::one(post.service.webhooks().list(&post.ann).await.unwrap());
    assert_eq!(Vec::from_iter(hook.deliveries.iter().map(|it| it.status)), [Some(204), Some(307), Some(429)]);

    post.play(table, &post.ann).await;
    post.play(table, &post.bob).await;
    assert_ne!(
        Post::one(post.posts_within(SECOND, &receiver).await).header("webhook-id"),
        first.header("webhook-id")
    );
}

async fn a_players_text_mentions_nobody_and_is_no_markup(database: &Database) {
    let post = Post::open(database).await;
    let table = post.game_awaiting_bob(TurnLimit::ThreeDays).await;
    let mut receivers = Vec::new();
    for format in [WebhookFormat::Discord, WebhookFormat::Slack, WebhookFormat::Mattermost] {
        receivers.push(post.hook(&post.ann, format, None).await.1);
    }
    let text =
        "@everyone @channel <!here> <@1> **b** `c` [a](https://evil.example) www.evil.example :tada: &lt;";
    post.service.chat().say(table, &post.bob, text).await.unwrap();
    post.mail_within(SECOND).await;
    let [discord, slack, mattermost] = [0, 1, 2].map(|nth| Post::one(receivers[nth].take()));
    assert_eq!(
        (discord.query.as_deref(), &discord.body["allowed_mentions"]),
        (Some("wait=true"), &serde_json::json!({"parse": []}))
    );
    assert_eq!(slack.body["mrkdwn"], false);
    let texts = [&discord.body["content"], &slack.body["text"], &mattermost.body["text"]]
        .map(|text| text.as_str().unwrap());
    for sent in texts {
        for live in ["@e", "@c", "<!", "<@", "://evil", "www.evil", ":tada:"] {
            assert!(!sent.contains(live), "{live} in {sent}");
        }
        assert!(sent.ends_with(&format!("\n{SITE}{}", table.path())), "{sent}");
    }
    let visible = texts.map(|sent| sent.replace('\u{200b}', ""));
    assert!(
        visible[1].contains("&lt;!here&gt; &lt;@1&gt; **b**") && visible[1].contains("&amp;lt;"),
        "{}",
        visible[1]
    );
    for sent in [&visible[0], &visible[2]] {
        assert!(sent.contains(r"\*\*b\*\* \`c\` \[a\](") && sent.replace('\\', "").contains(text), "{sent}");
    }
}

async fn a_long_passage_fits_discords_limit(database: &Database) {
    let post = Post::open(database).await;
    let story = post.story().await;
    let (_, receiver) = post.hook(&post.bob, WebhookFormat::Discord, Some(story)).await;
    for nth in 0..4 {
        let text = format!("{nth}\n# {}", "*🌙".repeat(400));
        post.command(story, &post.ann, serde_json::json!({"type": "say", "text": text})).await;
    }
    let sent = Post::one(post.posts_within(SECOND, &receiver).await);
    let sent = sent.body["content"].as_str().unwrap();
    assert!(
        sent.encode_utf16().count() <= 2000
            && sent.contains(r"Ann: 3 \# \*🌙")
            && sent.contains("To move: Bob"),
        "{sent}"
    );
}

async fn a_tables_hook_is_shown_and_carries_no_secret(database: &Database) {
    let post = Post::open(database).await;
    let (story, webhooks) = (post.story().await, post.service.webhooks());
    let shown = async || post.service.tables().open(story, Some(&post.ann), None).await.unwrap().webhook();
    let new = || NewWebhook {
        url: "https://example.org/a",
        format: WebhookFormat::Slack,
        table: Some(story),
        site: SITE,
    };
    assert_eq!((refusal(webhooks.create(&post.ann, new()).await), shown().await), ("not-host".into(), None));
    let (hook, receiver) = post.hook(&post.bob, WebhookFormat::Json, Some(story)).await;
    assert_eq!(
        (refusal(webhooks.create(&post.bob, new()).await), shown().await),
        ("table-has-webhook".into(), Some(WebhookFormat::Json))
    );

    post.service.chat().say(story, &post.ann, "Between ourselves").await.unwrap();
    post.bob_tells(story, "He opened the door.").await;
    let sent = Post::one(post.posts_within(SECOND, &receiver).await).body;
    assert_eq!(
        (&sent["type"], &sent["data"]["recap"]),
        (&"table.playing".into(), &serde_json::json!(["Bob: He opened the door."]))
    );
    assert!(
        ["sealed", "ourselves", "hand"].iter().all(|secret| !sent.to_string().contains(secret)),
        "{sent}"
    );
    post.command(story, &post.ann, serde_json::json!({"type": "say", "text": "It creaked."})).await;
    assert_eq!(
        Post::one(post.posts_within(SECOND, &receiver).await).body["data"]["recap"],
        serde_json::json!(["Ann: It creaked."])
    );

    post.command(story, &post.ann, serde_json::json!({"type": "abstain", "on": true})).await;
    assert!(post.posts_within(SECOND, &receiver).await.is_empty(), "that is no news");

    assert_eq!(refusal(webhooks.delete(&post.ann, hook.id).await), "not-found");
    webhooks.delete(&post.bob, hook.id).await.unwrap();
    assert_eq!(shown().await, None);
}

async fn a_hook_that_keeps_failing_is_switched_off_until_a_test_succeeds(database: &Database) {
    let post = Post::open(database).await;
    let (hook, receiver) = post.hook(&post.ann, WebhookFormat::Json, None).await;
    receiver.answer_with(404, "");
    post.challenge().await;
    for _ in 0..24 {
        Post::one(post.posts_within(HOUR * 3, &receiver).await);
        assert!(!post.is_told_of_a_hook().await);
    }
    Post::one(post.posts_within(HOUR * 3, &receiver).await);
    assert!(post.is_told_of_a_hook().await);
    assert_eq!(
        post.service.queue_status().await.unwrap().last_failure,
        None,
        "it is no failure of the site's"
    );
    post.challenge().await;
    assert!(post.posts_within(HOUR * 3, &receiver).await.is_empty());

    let webhooks = post.service.webhooks();
    assert!(!webhooks.test(&post.ann, hook.id).await.unwrap().has_succeeded());
    receiver.answer_with(200, "");
    assert!(webhooks.test(&post.ann, hook.id).await.unwrap().has_succeeded());
    let hook = Post::one(webhooks.list(&post.ann).await.unwrap());
    assert_eq!((hook.off_at, hook.deliveries.len(), receiver.take().len()), (None, 10, 2));
    post.challenge().await;
    Post::one(post.posts_within(SECOND, &receiver).await);
}

async fn a_chat_service_that_has_forgotten_a_hook_is_not_asked_again(database: &Database) {
    let post = Post::open(database).await;
    let (_, receiver) = post.hook(&post.ann, WebhookFormat::Discord, None).await;
    for (status, is_gone) in [(400, false), (404, true)] {
        receiver.answer_with(status, "");
        post.challenge().await;
        Post::one(post.posts_within(SECOND, &receiver).await);
        assert!(post.posts_within(HOUR, &receiver).await.is_empty());
        assert_eq!(post.is_told_of_a_hook().await, is_gone);
    }
}

async fn one_hook_gets_a_message_a_second(database: &Database) {
    let post = Post::open(database).await;
    let (_, receiver) = post.hook(&post.ann, WebhookFormat::Slack, None).await;
    for _ in 0..3 {
        post.challenge().await;
    }
    for expected in [1, 1, 1, 0] {
        assert_eq!(post.posts_within(SECOND, &receiver).await.len(), expected);
    }
}

async fn a_test_that_succeeds_releases_what_waits(database: &Database) {
    let post = Post::open(database).await;
    let (hook, receiver) = post.hook(&post.ann, WebhookFormat::Json, None).await;
    receiver.answer_with(429, "3000");
    post.challenge().await;
    Post::one(post.posts_within(SECOND, &receiver).await);
    receiver.answer_with(200, "");
    post.service.webhooks().test(&post.ann, hook.id).await.unwrap();
    let events = post.posts_within(SECOND, &receiver).await.into_iter().map(|sent| sent.body["type"].clone());
    assert_eq!(Vec::from_iter(events), ["test", "news.challenge"]);
}

async fn a_new_password_switches_off_every_hook_even_in_mid_delivery(database: &Database) {
    let post = Post::open(database).await;
    let (story, accounts) = (post.story().await, post.service.accounts());
    let (_, receiver) = post.hook(&post.bob, WebhookFormat::Json, Some(story)).await;
    post.bob_tells(story, "He opened the door.").await;
    let bob = crate::accounts::session(&post.service, "Bob", "at home").await;
    let stall = receiver.stall().await;
    let change_password = async {
        receiver.arrival().await;
        accounts.change_password(&bob, PASSWORD, "another long password").await.unwrap();
        drop(stall);
    };
    tokio::join!(post.mail_within(SECOND), change_password);

    let hook = Post::one(post.service.webhooks().list(&post.bob).await.unwrap());
    assert!(hook.deliveries[0].has_succeeded() && hook.off_at.is_some());
    assert_eq!(post.service.tables().open(story, Some(&post.ann), None).await.unwrap().webhook(), None);
    let inbox = post.service.notifications().inbox(&post.bob).await.unwrap();
    assert!(inbox.iter().any(|news| news.kind == NoticeKind::WebhookOff));
}

async fn a_slow_receiver_holds_up_no_other(database: &Database) {
    let post = Post::open(database).await;
    let (_, slow) = post.hook(&post.ann, WebhookFormat::Json, None).await;
    let stall = slow.stall().await;
    post.service.start_jobs();
    post.challenge().await;
    slow.arrival().await;
    let (_, quick) = post.hook(&post.ann, WebhookFormat::Json, None).await;
    post.challenge().await;
    quick.arrival().await;
    let hooks = post.service.webhooks().list(&post.ann).await.unwrap();
    assert_eq!((&hooks[0].deliveries[..], slow.take().len()), (&[][..], 1), "the first is still in hand");
    drop(stall);
    post.service.close().await;
}

async fn only_public_https_addresses_are_posted_to(database: &Database) {
    let post = Post::open(database).await;
    let (made_earlier, receiver) = post.hook(&post.ann, WebhookFormat::Json, None).await;
    let guarded =
        Service::open(Config { push_to_private: false, ..post.service.config().clone() }).await.unwrap();
    let create = async |url: &str| {
        guarded
            .webhooks()
            .create(&post.ann, NewWebhook { url, format: WebhookFormat::Json, table: None, site: SITE })
            .await
    };
    for url in [receiver.url(), receiver.url().replace("http:", "https:"), "not an address".to_owned()] {
        assert_eq!(refusal(create(&url).await), "bad-webhook-address");
    }
    let by_name = create(&receiver.url().replace("http://127.0.0.1", "https://localhost")).await.unwrap().0;
    for hook in [made_earlier, by_name] {
        assert_eq!(guarded.webhooks().test(&post.ann, hook.id).await.unwrap().status, None);
    }
    assert!(receiver.take().is_empty());
}

async fn the_calendar_has_the_deadlines_for_as_long_as_its_key_stands(database: &Database) {
    let post = Post::open(database).await;
    let (table, calendar) = (post.game_awaiting_ann().await, post.service.calendar());
    post.game_awaiting_bob(TurnLimit::OneDay).await;
    let name = "Ёлка; a, b\\ ".repeat(5);
    post.service
        .tables()
        .set_own(table, &post.ann, service::SettingsChange { name: Some(&name), ..Default::default() })
        .await
        .unwrap();
    let key = calendar.new_key(&post.ann).await.unwrap();
    let feed = calendar.feed(&key, SITE).await.unwrap();
    assert!(feed.split("\r\n").all(|line| line.len() <= 76), "{feed}");
    let feed = feed.replace("\r\n ", "");
    assert_eq!(feed.matches("BEGIN:VEVENT").count(), 1);
    for line in ["DTSTART:20300104T120000Z", r"Ёлка\; a\, b\\ Ёлка", &format!("URL:{SITE}{}", table.path())]
    {
        assert!(feed.contains(line), "{line} in {feed}");
    }

    let next = calendar.new_key(&post.ann).await.unwrap();
    assert_eq!(refusal(calendar.feed(&key, SITE).await), "link-expired");
    post.hook(&post.ann, WebhookFormat::Slack, None).await;
    let ann = crate::accounts::session(&post.service, "Ann", "at home").await;
    post.service.accounts().change_password(&ann, PASSWORD, "another long password").await.unwrap();
    assert_eq!(refusal(calendar.feed(&next, SITE).await), "link-expired");
    assert!(Post::one(post.service.webhooks().list(&post.ann).await.unwrap()).off_at.is_some());
}
