use protocol::{admin::Decision, tables::TextRef};
use service::live::Interest;
use testkit::{Database, on_both_databases};

use super::{Foothold, refusal};
use crate::{PASSWORD, member, notifications::Post, open, visitor};

on_both_databases!(
    a_ban_ends_sessions_tokens_and_streams,
    the_operators_reset_locks_the_account_until_its_link_is_used,
    reported_text_reaches_the_operator_who_can_hide_it,
);

async fn a_ban_ends_sessions_tokens_and_streams(database: &Database) {
    let service = open(database).await;
    let (accounts, ann) = (service.accounts(), member(&service, "Ann").await);
    member(&service, "Bob").await;
    let foothold = Foothold::in_account(&service, "Ann").await;
    let code = accounts.new_recovery_code(&ann, PASSWORD).await.unwrap();
    service.start_jobs();
    let stream = service.live().subscribe(Some(&ann), visitor().address, Interest::default()).await.unwrap();

    open(database).await.accounts().ban("ann").await.unwrap();
    while stream.next().await.is_some() {}
    assert_eq!(foothold.holds().await, (false, false));
    assert_eq!(refusal(accounts.sign_in(&visitor(), "Ann", PASSWORD).await), "banned");
    assert_eq!(refusal(accounts.recover(&visitor(), "Ann", &code, PASSWORD).await), "banned");
    let listed = accounts.members(None).await.unwrap();
    assert_eq!(
        Vec::from_iter(listed.iter().map(|one| (&*one.name, one.is_banned))),
        [("Ann", true), ("Bob", false)]
    );
    assert_eq!(accounts.members(Some("Ann")).await.unwrap(), listed[1..]);

    accounts.unban("Ann").await.unwrap();
    assert_eq!(foothold.holds().await, (false, false));
    accounts.sign_in(&visitor(), "Ann", PASSWORD).await.unwrap();
    service.close().await;
}

async fn the_operators_reset_locks_the_account_until_its_link_is_used(database: &Database) {
    let service = open(database).await;
    let (accounts, ann) = (service.accounts(), member(&service, "Ann").await);
    let foothold = Foothold::in_account(&service, "Ann").await;
    assert_eq!(refusal(accounts.force_reset("Nobody").await), "no-such-player");

    let link = accounts.force_reset("Ann").await.unwrap();
    assert_eq!(foothold.holds().await, (false, false));
    assert_eq!(refusal(accounts.sign_in(&visitor(), "Ann", PASSWORD).await), "wrong-credentials");
    assert_eq!(accounts.reset(&visitor(), &link, "a new password").await.unwrap().viewer, ann);
}

async fn reported_text_reaches_the_operator_who_can_hide_it(database: &Database) {
    let post = Post::open(database).await;
    let (table, tables, reports) =
        (post.game_awaiting_ann().await, post.service.tables(), post.service.reports());
    let message = |number| TextRef::Chat { table, number };
    for (number, text) in [(1, "Something rude"), (2, "Good luck")] {
        post.service.chat().say(table, &post.bob, text).await.unwrap();
        reports.file(&post.ann, message(number), "").await.unwrap();
    }
    reports.file(&post.ann, message(1), "It is\0 rude").await.unwrap();
    assert_eq!(refusal(reports.file(&post.ann, message(1), &"x".repeat(501)).await), "reason-length");
    assert!(reports.file(&member(&post.service, "Cy").await, message(1), "").await.is_err());

    let admin = post.service.command_line();
    let [rude, kind] = admin.reports(None).await.unwrap().try_into().unwrap();
    let [complaint] = rude.complaints.try_into().unwrap();
    assert_eq!((rude.quote.text.as_deref(), &*complaint.reason), (Some("Something rude"), "It is rude"));
    assert_eq!([rude.quote.author, complaint.reporter].map(|person| person.unwrap().name), ["Bob", "Ann"]);
    assert!(rude.table.unwrap().players.iter().map(|player| &player.name).eq(["Bob", "Ann"]));
    admin.decide(rude.id, Decision::Hide).await.unwrap();
    admin.decide(kind.id, Decision::Dismiss).await.unwrap();

    assert_eq!(refusal(admin.decide(kind.id, Decision::Hide).await), "no-such-report");
    let chat = tables.open(table, Some(&post.ann), None).await.unwrap().chat(0).await.unwrap();
    assert_eq!(Vec::from_iter(chat.iter().map(|message| message.text.as_deref())), [None, Some("Good luck")]);
}
