//! Chat is news for whoever is away from the table.

use protocol::{
    notifications::{Channel, NoticeKind, Subject, Switch},
    tables::{GameKind, NewTable},
};
use testkit::{Database, on_both_databases};

use super::{Post, mail::with_address};

on_both_databases!(
    a_message_is_unread_until_its_reader_comes,
    chat_has_its_own_switch_and_respects_blocks,
    a_line_out_of_turn_brings_no_mail
);

async fn has_unread_chat(post: &Post) -> bool {
    let notifications = post.service.notifications();
    let inbox = notifications.inbox(&post.ann).await.unwrap();
    let is_listed = inbox.iter().any(|news| news.unread && news.kind == NoticeKind::Chat);
    assert_eq!(notifications.unread_chats(&post.ann).await.unwrap().len(), usize::from(is_listed));
    is_listed
}

async fn a_message_is_unread_until_its_reader_comes(database: &Database) {
    let post = with_address(database).await;
    let table = post.game_awaiting_ann().await;
    Post::one(post.mail().await);

    post.service.chat().say(table, &post.bob, "May I have one more day?").await.unwrap();
    assert!(has_unread_chat(&post).await);
    assert_eq!(post.service.notifications().unread(&post.ann).await, Ok(2));
    assert_eq!(post.service.notifications().unread(&post.bob).await, Ok(0));
    let mail = Post::one(post.mail().await);
    assert!(mail.text.contains("Bob: May I have one more day?"), "{}", mail.text);
    post.service.chat().say(table, &post.bob, "Please?").await.unwrap();
    assert!(post.mail().await.is_empty());

    post.service.notifications().visited(&post.ann, table).await.unwrap();
    assert!(!has_unread_chat(&post).await);
    post.service.chat().say(table, &post.bob, "Thank you").await.unwrap();
    Post::one(post.mail().await);
}

async fn chat_has_its_own_switch_and_respects_blocks(database: &Database) {
    let post = with_address(database).await;
    let table = post.game_awaiting_ann().await;
    let off = Switch { channel: Channel::Mail, subject: Subject::Chat };
    post.service.notifications().switch_off(&post.ann, &[off]).await.unwrap();
    post.service.chat().say(table, &post.bob, "Hurry up").await.unwrap();
    assert!(Post::one(post.mail().await).subject.contains("your turn"));
    assert!(has_unread_chat(&post).await);

    post.service.notifications().switch_off(&post.ann, &[]).await.unwrap();
    post.service.blocks().block(&post.ann, "Bob").await.unwrap();
    assert!(!has_unread_chat(&post).await);
    post.service.chat().say(table, &post.bob, "I said hurry up").await.unwrap();
    assert!(!has_unread_chat(&post).await && post.mail().await.is_empty());
}

async fn a_line_out_of_turn_brings_no_mail(database: &Database) {
    let post = with_address(database).await;
    let (tables, third) = (post.service.tables(), crate::member(&post.service, "Cleo").await);
    let story = tables.create(&post.bob, NewTable::new(GameKind::Sympathia, 3)).await.unwrap().table();
    for player in [&post.ann, &third] {
        tables.join(story.id, player, story.invite.as_deref()).await.unwrap();
    }
    Post::one(post.mail().await);

    let say = r#"{"step": 0, "command": {"type": "say", "text": "It is snowing."}}"#;
    tables.command_in_json(story.id, &post.bob, Default::default(), say).await.unwrap();
    assert_eq!(post.service.notifications().unread(&post.ann).await, Ok(2));
    assert!(post.mail().await.is_empty());
}
