use std::time::Duration;

use futures::FutureExt;
use service::{Config, SESSION_LIFE, Service, SignUpPolicy, Visitor};
use testkit::{Database, on_both_databases};
use tokio::task::unconstrained;

use super::refusal;
use crate::{PASSWORD, config, member, open, visitor};

on_both_databases!(
    only_the_right_password_signs_in,
    a_name_is_unique_whatever_its_case_or_normal_form,
    a_session_lasts_while_it_is_used,
    a_guest_who_signs_up_keeps_their_identity,
    an_invitation_admits_one_person,
);

async fn only_the_right_password_signs_in(database: &Database) {
    let service = open(database).await;
    let (accounts, visitor) = (service.accounts(), visitor());
    let made = accounts.sign_up(&visitor, " Élodie ", "mot de passé", None).await.unwrap().viewer;
    assert_eq!(made.name, "Élodie");

    let principal = accounts.sign_in(&visitor, "e\u{301}LODIE", "mot de passe\u{301}").await.unwrap();
    assert_eq!(principal.viewer, made);
    for (name, password) in [("Élodie", "mot de passe"), ("Nobody", "mot de passé"), ("a\0", ""), ("", "")]
    {
        assert_eq!(refusal(accounts.sign_in(&visitor, name, password).await), "wrong-credentials");
    }
    for password in ["1234567", &"x".repeat(257)] {
        assert_eq!(refusal(accounts.sign_up(&visitor, "Ann", password, None).await), "password-length");
    }
}

async fn a_name_is_unique_whatever_its_case_or_normal_form(database: &Database) {
    let service = open(database).await;
    for (name, twin) in [
        ("Алёна", "АЛЕ\u{308}НА"),
        ("Straße", "STRASSE"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        ("Ann Lee", "ａｎｎ\u{a0} ｌｅｅ"),
        ("علی\u{200c}رضا", "علیرضا"),
        ("O'Neil", "o’neil"),
    ] {
        let first = member(&service, name).await;
        assert_eq!(refusal(service.accounts().sign_up(&visitor(), twin, PASSWORD, None).await), "name-taken");
        assert_eq!(service.accounts().find(twin).await, Ok(first));
    }
}

#[tokio::test]
async fn a_name_is_in_any_script_and_all_of_it_is_visible() {
    let database = Database::sqlite().await;
    let service = open(&database).await;
    for name in ["李", "प्रिया", "น้ำฝน", "שרה", "김하늘", "R2-D2_x.y"] {
        member(&service, name).await;
    }
    let try_name =
        async |name: &str| refusal(service.accounts().sign_up(&visitor(), name, PASSWORD, None).await);
    for name in
        ["a\0", "a\nb", "a\u{202e}b", "a\u{200b}", "\u{3164}", "a\u{fe0f}", "<b>", "..", "a/b", "\u{301}a"]
    {
        assert_eq!(try_name(name).await, "name-characters", "{name:?}");
    }
    for name in ["", "  ", &"я".repeat(33)] {
        assert_eq!(try_name(name).await, "name-length", "{name:?}");
    }
}

async fn a_session_lasts_while_it_is_used(database: &Database) {
    let service = open(database).await;
    let (accounts, clock) = (service.accounts(), &service.config().clock);
    let principal = accounts.sign_up(&visitor(), "Ann", PASSWORD, None).await.unwrap();
    accounts.start_session("secret", &principal, "Firefox").await.unwrap();
    assert!(!principal.needs_renewal(service.now()));
    assert_eq!(accounts.token("secret").await, Ok(None));

    for _ in 0..2 {
        clock.advance(SESSION_LIFE - Duration::from_secs(1));
        service.sweep().await.unwrap();
        accounts.renew(&accounts.session("secret").await.unwrap().expect("it has not expired")).await;
    }
    clock.advance(SESSION_LIFE);
    assert_eq!(accounts.session("secret").await, Ok(None));
}

async fn a_guest_who_signs_up_keeps_their_identity(database: &Database) {
    let service = open(database).await;
    let accounts = service.accounts();
    let guest = accounts.admit_guest(&visitor()).await.unwrap();
    accounts.start_session("as guest", &guest, "").await.unwrap();
    assert!(guest.viewer.is_guest);

    let returning = Visitor { viewer: Some(guest.viewer.clone()), ..visitor() };
    let ann = accounts.sign_up(&returning, "Ann", PASSWORD, None).await.unwrap().viewer;
    assert_eq!((ann.id, ann.is_guest), (guest.viewer.id, false));
    assert_eq!(accounts.session("as guest").await, Ok(None));
    assert_eq!(refusal(accounts.sign_up(&returning, "Bob", PASSWORD, None).await), "already-signed-up");
}

async fn an_invitation_admits_one_person(database: &Database) {
    let service =
        Service::open(Config { sign_up: SignUpPolicy::Invitation, ..config(database) }).await.unwrap();
    let (accounts, visitor) = (service.accounts(), visitor());
    let codes = [accounts.invite().await.unwrap(), accounts.invite().await.unwrap()];
    let sign_up = async |name, code| accounts.sign_up(&visitor, name, PASSWORD, code).await;

    assert_eq!(refusal(accounts.admit_guest(&visitor).await), "signed-out");
    assert_eq!(refusal(sign_up("Ann", None).await), "invitation-needed");
    sign_up("Ann", Some(&codes[0])).await.unwrap();
    assert_eq!(refusal(sign_up("Bob", Some(&codes[0])).await), "invitation-needed");
    assert_eq!(refusal(sign_up("Ann", Some(&codes[1])).await), "name-taken");
    sign_up("Bob", Some(&codes[1])).await.expect("a refused attempt does not use the code up");

    let closed = Service::open(Config { sign_up: SignUpPolicy::Closed, ..config(database) }).await.unwrap();
    assert_eq!(refusal(closed.accounts().sign_up(&visitor, "Cy", PASSWORD, None).await), "sign-up-closed");
    closed.accounts().sign_in(&visitor, "Ann", PASSWORD).await.unwrap();
}

#[tokio::test]
async fn guessing_is_slowed_without_locking_the_owner_out() {
    let database = Database::sqlite().await;
    let service = Service::open(Config { rate_limits: true, ..config(&database) }).await.unwrap();
    member(&service, "Ann").await;
    let from = |address: &str| Visitor { address: address.parse().unwrap(), ..visitor() };
    let sign_in =
        async |address: &str, password| service.accounts().sign_in(&from(address), "ann", password).await;

    for host in 1..=10 {
        assert_eq!(refusal(sign_in(&format!("2001:db8::{host}"), "guess").await), "wrong-credentials");
    }
    let refused = sign_in("2001:db8::ff", PASSWORD).await.unwrap_err();
    assert_eq!(refused.to_string(), "That was too often. Try again in 60 seconds.");
    sign_in("192.0.2.1", PASSWORD).await.unwrap();
    service.config().clock.advance(Duration::from_secs(60));
    sign_in("2001:db8::ff", PASSWORD).await.unwrap();
}

#[tokio::test]
async fn one_address_makes_only_so_many_accounts_and_guests() {
    let database = Database::sqlite().await;
    let service = Service::open(Config { rate_limits: true, ..config(&database) }).await.unwrap();
    for number in 0..150 {
        member(&service, &format!("Player {number}")).await;
        service.accounts().admit_guest(&visitor()).await.unwrap();
    }
    assert_eq!(refusal(service.accounts().sign_up(&visitor(), "Late", PASSWORD, None).await), "too-often");
    assert_eq!(refusal(service.accounts().admit_guest(&visitor()).await), "too-often");
}

#[tokio::test]
async fn sign_ins_past_the_hashers_queue_are_refused() {
    let database = Database::sqlite().await;
    let (service, visitor) = (open(&database).await, visitor());
    // An impossible name needs no look-up, so all these reach the queue at once.
    let mut guesses =
        Vec::from_iter((0..130).map(|_| Box::pin(service.accounts().sign_in(&visitor, "", PASSWORD))));
    let refused = guesses.iter_mut().filter_map(|guess| unconstrained(guess).now_or_never()).map(refusal);
    assert_eq!(Vec::from_iter(refused), ["sign-in-busy"; 2]);

    drop(guesses);
    member(&service, "Ann").await;
}
