use std::time::Duration;

use protocol::notifications::{Channel, Subject, Switch};
use serde_json::json;
use service::{Config, Principal, PushSubscription, Service};
use testkit::{Database, Push, PushReceiver, on_both_databases};

use super::{Post, SITE};
use crate::accounts::{refusal, session};

on_both_databases!(
    a_push_is_encrypted_for_its_device_and_signed_by_the_site,
    a_failed_push_is_tried_again_and_a_gone_device_is_dropped,
    push_lasts_as_long_as_its_session_and_its_switch,
);

fn subscription(device: &PushReceiver) -> PushSubscription {
    PushSubscription { endpoint: device.endpoint(), p256dh: device.p256dh.clone(), auth: device.auth.clone() }
}

async fn subscribed(post: &Post) -> (Principal, PushReceiver) {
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
    unguarded.notifications().send_due().await.unwrap();
    assert_eq!(device.connections(), 1, "it was the guard that stopped it");
}
