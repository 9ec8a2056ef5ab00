use std::time::Duration;

use protocol::{
    Viewer,
    notifications::{Channel, NoticeKind, Subject, Switch},
    tables::{BotLevel, GameKind, NewTable, TurnLimit},
};
use testkit::{Database, on_both_databases};

use super::Post;

on_both_databases!(
    a_turn_counts_until_it_is_taken_and_a_result_until_it_is_seen,
    a_subject_that_is_switched_off_is_not_shown,
    a_turn_still_counts_after_a_reminder_that_is_switched_off,
    the_first_turn_counts_whoever_took_the_last_seat,
    a_bots_move_is_news_only_where_a_clock_runs,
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

async fn a_turn_still_counts_after_a_reminder_that_is_switched_off(database: &Database) {
    let post = Post::open(database).await;
    post.game_awaiting_ann().await;
    post.mail_within(Duration::from_hours(49)).await;
    assert_eq!(inbox(&post, &post.ann).await, (1, vec![NoticeKind::DeadlineNear]));

    let off = |subject| Switch { channel: Channel::Inbox, subject };
    let notifications = post.service.notifications();
    notifications.switch_off(&post.ann, &[off(Subject::Deadline)]).await.unwrap();
    assert_eq!(inbox(&post, &post.ann).await, (1, vec![NoticeKind::YourTurn]));
    notifications.switch_off(&post.ann, &[off(Subject::Deadline), off(Subject::Turn)]).await.unwrap();
    assert_eq!(inbox(&post, &post.ann).await, (0, vec![]));
}

async fn the_first_turn_counts_whoever_took_the_last_seat(database: &Database) {
    let post = Post::open(database).await;
    let tables = post.service.tables();
    while !tables.join(post.challenge().await, &post.ann, None).await.unwrap().table().awaits_you() {}
    assert_eq!(inbox(&post, &post.ann).await, (1, vec![NoticeKind::YourTurn]));
}

async fn a_bots_move_is_news_only_where_a_clock_runs(database: &Database) {
    let post = Post::open(database).await;
    for (turn_limit, unread) in [(TurnLimit::Unlimited, 0), (TurnLimit::ThreeDays, 1)] {
        let new =
            NewTable { turn_limit, bots: vec![BotLevel::Novice], ..NewTable::new(GameKind::Astralida, 2) };
        post.service.tables().create(&post.ann, new).await.unwrap();
        post.service.scheduler().attend_to_all_due().await.unwrap();
        assert_eq!(inbox(&post, &post.ann).await.0, unread);
    }
}
