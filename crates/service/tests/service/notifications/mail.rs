use std::{collections::HashSet, time::Duration};

use i18n::Locale;
use protocol::notifications::{Channel, NoticeKind, Subject, Switch};
use service::{Config, MAIL_DELAY, MailSettings, Service};
use testkit::{Database, on_both_databases};
use tokio::net::TcpListener;

use super::{Post, SITE};
use crate::accounts::refusal;

on_both_databases!(
    a_table_mails_one_turn_until_its_reader_has_been_back,
    nobody_loses_a_seat_in_silence,
    a_refused_address_is_given_up_at_once_and_its_owner_told,
    a_passing_refusal_is_tried_for_four_days,
    news_that_is_no_longer_true_is_not_sent_late,
    a_player_who_moves_at_once_gets_no_mail,
    a_dead_mail_server_loses_nothing,
    mail_can_be_switched_off_by_subject_or_in_one_click,
    two_instances_send_each_mail_once,
    another_instance_sends_what_a_dead_one_had_claimed,
);

pub(super) async fn with_address(database: &Database) -> Post {
    let post = Post::open(database).await;
    post.give_address(&post.ann, "ann@example.org").await;
    post
}

async fn a_table_mails_one_turn_until_its_reader_has_been_back(database: &Database) {
    let post = with_address(database).await;
    let table = post.game_awaiting_ann().await;
    let mail = Post::one(post.mail().await);
    assert_eq!(mail.recipients, ["ann@example.org"]);
    assert_eq!(mail.subject, "Astralida: it is your turn · With Bob");
    assert!(mail.text.contains("About 3 days left"), "{}", mail.text);
    assert_eq!(mail.link_after(SITE), table.path());

    post.service.tables().resign(table, &post.bob, None).await.unwrap();
    assert!(!Post::one(post.mail().await).subject.contains("your turn"));

    let table = post.game_awaiting_ann().await;
    Post::one(post.mail().await);
    post.service.notifications().visited(&post.ann, table).await.unwrap();
    post.service.accounts().set_language(&post.ann, Locale::Ru).await.unwrap();
    assert!(post.mail_within(Duration::from_hours(48)).await.is_empty());
    post.service.notifications().visited(&post.ann, table).await.unwrap();
    let reminder = Post::one(post.mail().await);
    assert_eq!(reminder.subject, "Астралида: время на ход истекает · За столом: Bob");
    assert!(reminder.text.contains("около 24 часов"), "{}", reminder.text);
}

async fn a_player_who_moves_at_once_gets_no_mail(database: &Database) {
    let post = with_address(database).await;
    let table = post.game_awaiting_ann().await;
    assert!(post.mail_within(MAIL_DELAY / 2).await.is_empty());
    post.play(table, &post.ann).await;
    assert!(post.mail().await.is_empty());
}

async fn a_dead_mail_server_loses_nothing(database: &Database) {
    let post = with_address(database).await;
    post.challenge().await;
    post.server.set_down(true);
    let before = post.server.connections();
    post.mail().await;
    let mut tries = Vec::new();
    for _ in 0..7 {
        post.mail_within(Duration::from_secs(15)).await;
        tries.push(post.server.connections() - before);
    }
    assert_eq!(tries, [2, 2, 3, 3, 3, 3, 4], "each wait is twice the last");
    for _ in 0..40 {
        post.mail_within(Duration::from_hours(1)).await;
    }

    post.server.set_down(false);
    let mail = Post::one(post.mail_within(Duration::from_hours(1)).await);
    assert_eq!(mail.subject, "Astralida: you are challenged · With Bob");
    assert!(post.mail_within(Duration::from_hours(1)).await.is_empty());
}

async fn mail_can_be_switched_off_by_subject_or_in_one_click(database: &Database) {
    let post = with_address(database).await;
    let notifications = post.service.notifications();
    notifications
        .switch_off(&post.ann, &[Switch { channel: Channel::Mail, subject: Subject::Turn }])
        .await
        .unwrap();
    let table = post.game_awaiting_ann().await;
    assert!(post.mail().await.is_empty());
    post.service.tables().resign(table, &post.bob, None).await.unwrap();
    let mail = Post::one(post.mail().await);

    let key = mail.link_after("/unsubscribe/");
    assert_eq!(mail.header("List-Unsubscribe"), Some(&*format!("<{SITE}/unsubscribe/{key}/one-click>")));
    assert_eq!(mail.header("List-Unsubscribe-Post"), Some("List-Unsubscribe=One-Click"));
    post.challenge().await;
    assert_eq!(refusal(notifications.unsubscribe("a\0guess").await), "link-expired");
    notifications.unsubscribe(&key).await.unwrap();
    assert!(post.mail().await.is_empty());
}

async fn two_instances_send_each_mail_once(database: &Database) {
    let post = with_address(database).await;
    let other = Service::open(post.service.config().clone()).await.unwrap();
    let mut links = HashSet::new();
    for _ in 0..40 {
        links.insert(post.challenge().await.path());
    }
    post.service.config().clock.advance(MAIL_DELAY);
    tokio::try_join!(post.service.run_due_jobs(), other.run_due_jobs()).unwrap();

    let mail = [post.server.take(), post.mail().await].concat();
    let words = mail.iter().flat_map(|mail| mail.text.split_whitespace());
    let sent = Vec::from_iter(
        words.filter_map(|word| word.strip_prefix(SITE)).filter(|path| path.starts_with("/tables/")),
    );
    assert!(mail.len() <= 2);
    assert_eq!(sent.len(), links.len());
    assert_eq!(HashSet::from_iter(sent.into_iter().map(str::to_owned)), links);
}

async fn another_instance_sends_what_a_dead_one_had_claimed(database: &Database) {
    let post = with_address(database).await;
    let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("smtp://{}", silent.local_addr().unwrap());
    let mail = MailSettings::new(&url, "games@example.org", SITE.parse().unwrap()).ok();
    let doomed = Service::open(Config { mail, ..post.service.config().clone() }).await.unwrap();
    post.challenge().await;
    post.service.config().clock.advance(MAIL_DELAY);
    tokio::select! {
        _ = doomed.run_due_jobs() => panic!("nothing answers it"),
        _ = silent.accept() => {}
    }

    assert!(post.mail_within(Duration::from_secs(29)).await.is_empty());
    Post::one(post.mail_within(Duration::from_secs(1)).await);
}

async fn nobody_loses_a_seat_in_silence(database: &Database) {
    let post = with_address(database).await;
    let mail = post.ann_never_comes_back(async || post.mail_within(Duration::from_hours(1)).await).await;
    let subjects = Vec::from_iter(
        mail.iter().map(|mail| mail.subject.replace(" · With Bob", "").replace("Astralida: ", "")),
    );
    let (reminder, missed) = ("your time is running out", "you missed a turn");
    assert_eq!(
        subjects,
        ["it is your turn", reminder, missed, reminder, missed, reminder, "the game is called off"]
    );
    for (number, words) in [
        (2, "the turn was played for you: it moved"),
        (2, "Miss 2 more in a row, and your seat is given up."),
        (4, "Miss one more in a row"),
        (6, "After three missed deadlines in a row, your seat was given up."),
    ] {
        assert!(mail[number].text.contains(words), "{}", mail[number].text);
    }
}

async fn a_refused_address_is_given_up_at_once_and_its_owner_told(database: &Database) {
    let post = with_address(database).await;
    let is_told = async || {
        let inbox = post.service.notifications().inbox(&post.ann).await.unwrap();
        inbox.iter().any(|news| news.kind == NoticeKind::MailRefused)
    };
    for (words, is_her_fault) in [("5.7.1 No relaying", false), ("5.1.1 No such user", true)] {
        post.server.refuse_with(Some((550, words)));
        post.challenge().await;
        post.mail().await;
        let status = post.service.queue_status().await.unwrap();
        assert_eq!((status.waiting, status.last_failure.unwrap().cause.as_str()), (0, "SMTP status 550"));
        assert_eq!(is_told().await, is_her_fault);
    }
}

async fn a_passing_refusal_is_tried_for_four_days(database: &Database) {
    let post = with_address(database).await;
    post.server.refuse_with(Some((451, "4.3.0 Try later")));
    post.challenge().await;
    for (hours, waiting) in [(1, 1), (94, 1), (2, 0)] {
        post.mail_within(Duration::from_hours(hours)).await;
        assert_eq!(post.service.queue_status().await.unwrap().waiting, waiting);
    }
}

async fn news_that_is_no_longer_true_is_not_sent_late(database: &Database) {
    let post = with_address(database).await;
    post.server.set_down(true);
    let table = post.challenge().await;
    post.mail().await;
    post.service.tables().withdraw(table, &post.bob).await.unwrap();
    post.server.set_down(false);
    assert!(post.mail_within(Duration::from_hours(1)).await.is_empty());
}
