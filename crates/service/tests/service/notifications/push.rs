use std::time::Duration;

use protocol::{
    notifications::{Channel, Subject, Switch},
    tables::TurnLimit,
};
use serde_json::json;
use service::{Config, Principal, PushSubscription, Service};
use testkit::{Database, Push, PushReceiver, on_both_databases};

use super::{Post, SITE};
use crate::accounts::{refusal, session};

on_both_databases!(
    a_push_is_encrypted_for_its_device_and_signed_by_the_site,
    a_failed_push_is_tried_again_and_a_gone_device_is_dropped,
    every_reminder_and_miss_is_pushed_under_the_tables_topic,
    a_push_lives_no_longer_than_its_turn,
    retry_after_is_honoured_and_a_permanent_refusal_is_not_retried,
    the_sender_is_named_without_a_public_url,
    push_lasts_as_long_as_its_session_and_its_switch,
);

fn subscription(device: &PushReceiver) -> PushSubscription {
    PushSubscription {
        endpoint: device.endpoint(),
        p256dh: device.p256dh.clone(),
        auth: device.auth.clone(),
        site: Some("https://club.example.org".to_owned()),
    }
}

pub(super) async fn subscribed(post: &Post) -> (Principal, PushReceiver) {
    let (principal, device) =
        (session(&post.service, "Ann", "on the phone").await, PushReceiver::start().await);
    post.service.notifications().start_push(&principal, &subscription(&device)).await.unwrap();
    (principal, device)
}

async fn pushes(post: &Post, device: &PushReceiver) -> Vec<Push> {
    post.mail_within(Duration::from_hours(1)).await;
    device.take()
}

async fn a_push_is_encrypted_for_its_device_and_signed_by_the_site(database: &Database) {
    let post = Post::open(database).await;
    let (_, device) = subscribed(&post).await;
    let table = post.game_awaiting_ann().await;
    let push = Post::one(pushes(&post, &device).await);

    let (title, body) = ("Astralida: it is your turn", "With Bob\nAbout 3 days left");
    assert_eq!(push.message, json!({"title": title, "body": body, "lang": "en", "path": table.path()}));
    let expiry = post.service.now().0 / 1000 + 12 * 3600;
    assert_eq!(push.claims, json!({"aud": format!("http://{}", device.address), "exp": expiry, "sub": SITE}));
    let restarted = Service::open(post.service.config().clone()).await.unwrap();
    assert_eq!(restarted.notifications().push_key().await.unwrap(), push.site_key);
    assert!(pushes(&post, &device).await.is_empty());
}

async fn a_failed_push_is_tried_again_and_a_gone_device_is_dropped(database: &Database) {
    let post = Post::open(database).await;
    let notifications = post.service.notifications();
    let (principal, device) = subscribed(&post).await;
    post.challenge().await;
    // A redirect that was followed would count twice.
    for (status, tries) in [(503, 1), (307, 1), (201, 1), (201, 0)] {
        device.answer_with(status);
        assert_eq!(pushes(&post, &device).await.len(), tries, "{status}");
    }
    for status in [404, 410] {
        notifications.start_push(&principal, &subscription(&device)).await.unwrap();
        assert_eq!(notifications.has_push(&principal).await, Ok(true));
        device.answer_with(status);
        post.challenge().await;
        Post::one(pushes(&post, &device).await);
        assert_eq!(notifications.has_push(&principal).await, Ok(false));
    }
}

async fn push_lasts_as_long_as_its_session_and_its_switch(database: &Database) {
    let post = Post::open(database).await;
    let (notifications, accounts) = (post.service.notifications(), post.service.accounts());
    let (principal, device) = subscribed(&post).await;
    let challenge_is_pushed = async || {
        post.challenge().await;
        !pushes(&post, &device).await.is_empty()
    };

    let off = Switch { channel: Channel::Push, subject: Subject::Challenge };
    notifications.switch_off(&post.ann, &[off]).await.unwrap();
    assert!(!challenge_is_pushed().await);
    notifications.switch_off(&post.ann, &[]).await.unwrap();

    let renewed = accounts.change_password(&principal, crate::PASSWORD, "a new password").await.unwrap();
    accounts.start_session("renewed", &renewed, "").await.unwrap();
    assert!(challenge_is_pushed().await);
    accounts.end_session("renewed").await.unwrap();
    assert!(!challenge_is_pushed().await);
}

#[tokio::test]
async fn nothing_is_posted_to_loopback_by_address_or_by_name() {
    let database = Database::sqlite().await;
    let mut post = Post::open(&database).await;
    let (principal, device) = subscribed(&post).await;
    post.service =
        Service::open(Config { push_to_private: false, ..post.service.config().clone() }).await.unwrap();
    let notifications = post.service.notifications();
    let at = |root: &str| PushSubscription {
        endpoint: format!("{root}:{}/push/device", device.address.port()),
        ..subscription(&device)
    };

    post.challenge().await;
    pushes(&post, &device).await;
    for root in ["http://127.0.0.1", "https://127.0.0.1", "http://localhost"] {
        assert_eq!(refusal(notifications.start_push(&principal, &at(root)).await), "bad-subscription");
    }
    notifications.start_push(&principal, &at("https://localhost")).await.unwrap();
    post.challenge().await;
    pushes(&post, &device).await;
    assert_eq!(device.connections(), 0);

    let unguarded =
        Service::open(Config { push_to_private: true, ..post.service.config().clone() }).await.unwrap();
    unguarded.config().clock.advance(Duration::from_hours(1));
    unguarded.run_due_jobs().await.unwrap();
    assert_eq!(device.connections(), 1, "it was the guard that stopped it");
}

async fn pushes_within(post: &Post, device: &PushReceiver, seconds: u64) -> Vec<Push> {
    post.mail_within(Duration::from_secs(seconds)).await;
    device.take()
}

async fn every_reminder_and_miss_is_pushed_under_the_tables_topic(database: &Database) {
    let post = Post::open(database).await;
    let (_, device) = subscribed(&post).await;
    let all = post.ann_never_comes_back(async || pushes(&post, &device).await).await;
    let count = |title: &str| {
        all.iter().filter(|push| push.message["title"] == format!("Astralida: {title}")).count()
    };
    assert_eq!(
        ["your time is running out", "you missed a turn", "the game is called off"].map(count),
        [3, 2, 1]
    );
    assert!(all.iter().all(|push| push.topic == all[0].topic) && all[0].topic.len() <= 32);

    post.challenge().await;
    assert_ne!(Post::one(pushes(&post, &device).await).topic, all[0].topic);
}

async fn a_push_lives_no_longer_than_its_turn(database: &Database) {
    let post = Post::open(database).await;
    let (tables, (_, device)) = (post.service.tables(), subscribed(&post).await);
    let table = post.challenge_with(TurnLimit::Live).await;
    tables.join(table, &post.ann, None).await.unwrap();
    if !tables.visit(table, Some(&post.bob), None).await.unwrap().table().awaits_you() {
        post.play(table, &post.ann).await;
    }
    post.play(table, &post.bob).await;
    assert_eq!(Post::one(pushes_within(&post, &device, 10).await).ttl, 110);
}

async fn retry_after_is_honoured_and_a_permanent_refusal_is_not_retried(database: &Database) {
    let post = Post::open(database).await;
    let (_, device) = subscribed(&post).await;
    device.answer_with(429);
    device.ask_to_wait(600);
    post.challenge().await;
    Post::one(pushes_within(&post, &device, 0).await);
    post.challenge().await;
    assert!(pushes_within(&post, &device, 599).await.is_empty());

    device.answer_with(400);
    assert_eq!(pushes_within(&post, &device, 15).await.len(), 2);
    assert!(pushes(&post, &device).await.is_empty());
}

async fn the_sender_is_named_without_a_public_url(database: &Database) {
    let mut post = Post::open(database).await;
    post.service = Service::open(Config { public_url: None, ..post.service.config().clone() }).await.unwrap();
    let (_, device) = subscribed(&post).await;
    post.challenge().await;
    assert_eq!(Post::one(pushes(&post, &device).await).claims["sub"], "https://club.example.org");
}
