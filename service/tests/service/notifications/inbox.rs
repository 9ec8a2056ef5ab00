use std::time::Duration;

use protocol::{
    Viewer,
    notifications::{Channel, NoticeKind, Subject, Switch},
};
use testkit::{Database, on_both_databases};

use super::Post;

on_both_databases!(
    a_turn_counts_until_it_is_taken_and_a_result_until_it_is_seen,
    a_subject_that_is_switched_off_is_not_shown,
);

async fn inbox(post: &Post, me: &Viewer) -> (u32, Vec<NoticeKind>) {
    let notifications = post.service.notifications();
    let kinds = notifications.inbox(me).await.unwrap().into_iter().map(|news| news.kind).collect();
    (notifications.unread(me).await.unwrap(), kinds)
}

async fn a_turn_counts_until_it_is_taken_and_a_result_until_it_is_seen(database: &Database) {
    let post = Post::open(database).await;
    let (Post { ann, bob, .. }, notifications) = (&post, post.service.notifications());
    let table = post.game_awaiting_ann().await;
    notifications.visited(ann, table).await.unwrap();
    assert_eq!(inbox(&post, ann).await, (1, vec![NoticeKind::YourTurn]));
    assert_eq!(inbox(&post, bob).await, (0, vec![]));

    post.play(table, ann).await;
    assert_eq!(inbox(&post, ann).await, (0, vec![]));
    post.service.tables().resign(table, bob, None).await.unwrap();
    assert_eq!(inbox(&post, ann).await, (1, vec![NoticeKind::GameOver]));
    notifications.visited(ann, table).await.unwrap();
    assert_eq!(inbox(&post, ann).await, (0, vec![NoticeKind::GameOver]));

    post.service.config().clock.advance(Duration::from_hours(91 * 24));
    post.service.sweep().await.unwrap();
    assert_eq!(inbox(&post, ann).await, (0, vec![]));
}

async fn a_subject_that_is_switched_off_is_not_shown(database: &Database) {
    let post = Post::open(database).await;
    let (ann, notifications) = (&post.ann, post.service.notifications());
    post.game_awaiting_ann().await;
    post.challenge().await;
    assert_eq!(inbox(&post, ann).await.0, 2);

    let off = Switch { channel: Channel::Inbox, subject: Subject::Turn };
    notifications.switch_off(ann, &[off, off]).await.unwrap();
    assert_eq!(notifications.switched_off(ann).await.unwrap(), [off]);
    assert_eq!(inbox(&post, ann).await, (1, vec![NoticeKind::Challenge]));
    notifications.mark_all_read(ann).await.unwrap();
    assert_eq!(inbox(&post, ann).await, (0, vec![NoticeKind::Challenge]));
}
