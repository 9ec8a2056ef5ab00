//! Confirming an address, and resetting a password through it.

use std::time::Duration;

use service::{Config, Service};
use testkit::{Database, on_both_databases};

use super::Post;
use crate::{
    PASSWORD,
    accounts::{Foothold, refusal},
    config, member, open, visitor,
};

on_both_databases!(
    only_a_confirmed_address_gets_news_or_resets,
    a_reset_link_works_once_and_ends_everything,
    a_reset_link_dies_with_its_hour_or_its_address,
    a_confirmed_address_signs_in_each_account_that_has_it,
    an_address_at_an_international_domain_gets_its_mail,
);

async fn reset_link(post: &Post, who: &str) -> String {
    post.service.accounts().request_reset(&visitor(), who).await.unwrap();
    Post::one(post.mail().await).link_after("/reset/")
}

async fn only_a_confirmed_address_gets_news_or_resets(database: &Database) {
    let post = Post::open(database).await;
    let (ann, accounts) = (&post.ann, post.service.accounts());
    for address in
        ["ann", "a@b", "a@example.org\r\nBcc: b@example.org", "\"a b\"@example.org", "a@[127.0.0.1]"]
    {
        assert_eq!(refusal(accounts.set_email(ann, PASSWORD, address).await), "bad-email", "{address}");
    }
    assert_eq!(refusal(accounts.set_email(ann, "a wrong one", "a@example.org").await), "wrong-password");

    let own = post.ask_for_address(ann, "ann@example.org").await;
    post.ask_for_address(ann, "somebody.else@example.org").await;
    assert_eq!(refusal(accounts.confirm_email(&own).await), "link-expired");
    post.challenge().await;
    for who in ["Ann", "somebody.else@example.org", "Nobody\0"] {
        accounts.request_reset(&visitor(), who).await.unwrap();
    }
    assert!(post.mail().await.is_empty());
    assert_eq!(accounts.details(ann).await.unwrap().email, None);
}

async fn a_reset_link_works_once_and_ends_everything(database: &Database) {
    let post = Post::open(database).await;
    let accounts = post.service.accounts();
    post.give_address(&post.ann, "Ann@example.org").await;
    let foothold = Foothold::in_account(&post.service, "Ann").await;
    let (earlier, link) = (reset_link(&post, "ann").await, reset_link(&post, "ann@EXAMPLE.org").await);
    assert_eq!(accounts.reset_is_for(&link).await.unwrap(), "Ann");
    assert_eq!(foothold.holds().await, (true, true), "asking alone changes nothing");

    assert_eq!(refusal(accounts.reset(&visitor(), &link, "short").await), "password-length");
    accounts.reset(&visitor(), &link, "a new password").await.unwrap();
    assert_eq!(foothold.holds().await, (false, false));
    for spent in [&link, &earlier] {
        assert_eq!(refusal(accounts.reset(&visitor(), spent, "a third password").await), "link-expired");
    }
    accounts.sign_in(&visitor(), "Ann", "a new password").await.unwrap();
}

async fn a_reset_link_dies_with_its_hour_or_its_address(database: &Database) {
    let post = Post::open(database).await;
    let accounts = post.service.accounts();
    post.give_address(&post.ann, "old@example.org").await;
    let link = reset_link(&post, "Ann").await;
    post.service.config().clock.advance(Duration::from_hours(1));
    assert_eq!(refusal(accounts.reset(&visitor(), &link, PASSWORD).await), "link-expired");

    let link = reset_link(&post, "Ann").await;
    post.give_address(&post.ann, "new@example.org").await;
    assert_eq!(refusal(accounts.reset(&visitor(), &link, PASSWORD).await), "link-expired");

    accounts.remove_email(&post.ann, PASSWORD).await.unwrap();
    accounts.request_reset(&visitor(), "Ann").await.unwrap();
    assert!(post.mail().await.is_empty());
}

async fn a_confirmed_address_signs_in_each_account_that_has_it(database: &Database) {
    let post = Post::open(database).await;
    let accounts = post.service.accounts();
    let sign_in = async |address, password| accounts.sign_in(&visitor(), address, password).await;
    let link = post.ask_for_address(&post.ann, "Home@example.org").await;
    let unknown = sign_in("nobody@example.org", PASSWORD).await.unwrap_err();
    assert_eq!(sign_in("Home@example.org", PASSWORD).await.unwrap_err(), unknown, "it is not confirmed yet");

    accounts.confirm_email(&link).await.unwrap();
    assert_eq!(sign_in("home@example.org", "a wrong one").await.unwrap_err(), unknown);
    post.give_address(&post.bob, "home@example.org").await;
    let bob = sign_in("Bob", PASSWORD).await.unwrap();
    accounts.change_password(&bob, PASSWORD, "his own password").await.unwrap();
    assert_eq!(sign_in(" HOME@Example.ORG\t", PASSWORD).await.unwrap().viewer, post.ann);
    assert_eq!(sign_in("home@example.org", "his own password").await.unwrap().viewer, post.bob);
}

async fn an_address_at_an_international_domain_gets_its_mail(database: &Database) {
    let post = Post::open(database).await;
    let accounts = post.service.accounts();
    assert_eq!(refusal(accounts.set_email(&post.ann, PASSWORD, "аня@пример.рф").await), "bad-email");
    post.give_address(&post.ann, "ann@пример.рф").await;
    assert_eq!(accounts.details(&post.ann).await.unwrap().email.as_deref(), Some("ann@пример.рф"));
    for typed in ["ANN@ПРИМЕР.РФ", "ann@xn--e1afmkfd.xn--p1ai"] {
        assert_eq!(accounts.sign_in(&visitor(), typed, PASSWORD).await.unwrap().viewer, post.ann);
        accounts.request_reset(&visitor(), typed).await.unwrap();
        assert_eq!(Post::one(post.mail().await).recipients, ["ann@xn--e1afmkfd.xn--p1ai"]);
    }
}

#[tokio::test]
async fn a_name_and_its_address_share_one_allowance_of_guesses_and_do_not_show_it() {
    let database = Database::sqlite().await;
    let post = Post::open(&database).await;
    post.give_address(&post.ann, "ann@example.org").await;
    let service = Service::open(Config { rate_limits: true, ..config(&database) }).await.unwrap();
    let sign_in = async |who, password| service.accounts().sign_in(&visitor(), who, password).await;

    for _ in 0..10 {
        assert_eq!(refusal(sign_in("Ann", "guess").await), "wrong-credentials");
    }
    assert_eq!(refusal(sign_in("Ann", PASSWORD).await), "too-often");
    for address in ["ann@example.org", "nobody@example.org"] {
        for _ in 0..10 {
            assert_eq!(refusal(sign_in(address, PASSWORD).await), "wrong-credentials");
        }
        assert_eq!(refusal(sign_in(address, PASSWORD).await), "too-often");
    }
    service.config().clock.advance(Duration::from_mins(1));
    sign_in("ann@example.org", PASSWORD).await.unwrap();
}

#[tokio::test]
async fn with_no_mail_server_no_mail_is_offered() {
    let database = Database::sqlite().await;
    let service = open(&database).await;
    let ann = member(&service, "Ann").await;
    assert_eq!(refusal(service.accounts().set_email(&ann, PASSWORD, "ann@example.org").await), "no-mail");
    assert_eq!(refusal(service.accounts().request_reset(&visitor(), "Ann").await), "no-mail");
}
