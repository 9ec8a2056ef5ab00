use protocol::admin::AdminAction;
use serde_json::json;
use service::{
    Config, Service, SignUpPolicy,
    admin::{PAGE_SIZE, PeopleSearch},
};
use testkit::{Database, on_both_databases};

use super::Club;
use crate::{PASSWORD, accounts::refusal, config, download::download, member, visitor};

on_both_databases!(
    only_the_command_line_gives_and_takes_the_role,
    no_operator_can_lock_out_another,
    a_reset_needs_the_operators_own_password,
    people_are_found_by_a_part_of_their_name_taken_literally,
    a_withdrawn_invitation_lets_nobody_in,
    the_log_says_who_did_what_and_forgets_a_deleted_account,
);

impl Club {
    async fn found(&self, search: PeopleSearch) -> Vec<String> {
        self.admin.people(&search).await.unwrap().into_iter().map(|person| person.name).collect()
    }
}

async fn only_the_command_line_gives_and_takes_the_role(database: &Database) {
    let club = Club::open(database).await;
    let (service, console) = (&club.service, club.service.command_line());
    let gets_in = async |who| service.admin(who).await.map(drop);
    assert_eq!(refusal(gets_in(&club.ann).await), "operators-only");
    assert_eq!(refusal(club.admin.grant("Ann").await), "command-line-only");
    assert_eq!(refusal(club.admin.revoke("Olga").await), "command-line-only");
    assert_eq!(refusal(console.grant("Nobody").await), "no-such-player");
    assert_eq!(refusal(console.revoke("Ann").await), "not-an-operator");

    console.grant("Olga").await.unwrap();
    console.grant("Ann").await.unwrap();
    assert!(gets_in(&club.ann).await.is_ok() && service.offers_admin_to(&club.ann));
    console.revoke("Ann").await.unwrap();
    assert!(gets_in(&club.ann).await.is_err() && !service.offers_admin_to(&club.ann));
    assert_eq!(club.log().await, [AdminAction::Grant, AdminAction::Revoke]);

    service.accounts().ban("Olga").await.unwrap();
    assert!(gets_in(&club.olga).await.is_err() && console.operators().await.unwrap().is_empty());
}

async fn no_operator_can_lock_out_another(database: &Database) {
    let club = Club::open(database).await;
    club.service.command_line().grant("Ann").await.unwrap();
    for operator in [club.ann.id, club.olga.id] {
        assert_eq!(refusal(club.admin.ban(operator).await), "command-line-only");
        assert_eq!(refusal(club.admin.reset(operator, PASSWORD).await), "command-line-only");
    }
    club.service.accounts().ban("Ann").await.unwrap();
    assert_eq!(refusal(club.admin.unban(club.ann.id).await), "command-line-only");
}

async fn a_reset_needs_the_operators_own_password(database: &Database) {
    let club = Club::open(database).await;
    let accounts = club.service.accounts();
    let guest = accounts.admit_guest(&visitor()).await.unwrap().viewer;
    assert_eq!(refusal(club.admin.reset(guest.id, PASSWORD).await), "guest-has-no-password");
    assert_eq!(refusal(club.admin.reset(club.ann.id, "a guess").await), "wrong-password");
    accounts.sign_in(&visitor(), "Ann", PASSWORD).await.unwrap();

    let link = club.admin.reset(club.ann.id, PASSWORD).await.unwrap();
    assert_eq!(refusal(accounts.sign_in(&visitor(), "Ann", PASSWORD).await), "wrong-credentials");
    assert_eq!(accounts.reset(&visitor(), &link, "a new password").await.unwrap().viewer, club.ann);
    assert_eq!(club.log().await, [AdminAction::Reset]);
}

async fn people_are_found_by_a_part_of_their_name_taken_literally(database: &Database) {
    let club = Club::open(database).await;
    for name in ["Пётр Ильич", "Jo_anna"] {
        member(&club.service, name).await;
    }
    let guest = club.service.accounts().admit_guest(&visitor()).await.unwrap().viewer;
    let found = async |text: &str| club.found(PeopleSearch { text: text.into(), ..Default::default() }).await;
    assert_eq!(found("").await, ["Jo_anna", "Пётр Ильич", "Bob", "Ann", "Olga"]);
    assert_eq!(found(" ANN ").await, ["Jo_anna", "Ann"]);
    assert_eq!(found("ПЕТР иль").await, ["Пётр Ильич"]);
    assert_eq!(found("_").await, ["Jo_anna"]);
    for nobody in ["%", "\\", "'", "x\0", "#0", "#99999999999999999999"] {
        assert_eq!(found(nobody).await, [""; 0], "{nobody:?}");
    }
    assert_eq!(found(&format!("#{}", guest.id.0)).await, [""]);

    for banned in [guest.id, club.bob.id] {
        club.admin.ban(banned).await.unwrap();
    }
    assert_eq!(club.found(PeopleSearch { banned_only: true, ..Default::default() }).await, ["", "Bob"]);
    assert_eq!(
        club.found(PeopleSearch { before: Some(club.bob.id), ..Default::default() }).await,
        ["Ann", "Olga"]
    );
}

async fn a_withdrawn_invitation_lets_nobody_in(database: &Database) {
    let service =
        Service::open(Config { sign_up: SignUpPolicy::Invitation, ..config(database) }).await.unwrap();
    let (admin, accounts) = (service.command_line(), service.accounts());
    let withdrawn = admin.invite().await.unwrap();
    let [listed] = admin.invitations().await.unwrap().try_into().unwrap();
    let kept = admin.invite().await.unwrap();
    let sign_up = async |code: &str| accounts.sign_up(&visitor(), "Ann", PASSWORD, Some(code)).await;
    assert_eq!(refusal(sign_up(&listed.id).await), "invitation-needed");

    admin.withdraw_invitation(&listed.id).await.unwrap();
    assert_eq!(refusal(admin.withdraw_invitation(&listed.id).await), "link-expired");
    assert_eq!(refusal(sign_up(&withdrawn).await), "invitation-needed");
    sign_up(&kept).await.unwrap();
    assert_eq!(admin.invitations().await, Ok(vec![]));
}

async fn the_log_says_who_did_what_and_forgets_a_deleted_account(database: &Database) {
    let club = Club::open(database).await;
    let accounts = club.service.accounts();
    club.admin.ban(club.bob.id).await.unwrap();
    club.admin.ban(club.bob.id).await.unwrap();
    accounts.unban("Bob").await.unwrap();

    let [unban, ban] = club.admin.entries(Some(club.bob.id), None).await.unwrap().try_into().unwrap();
    assert_eq!((unban.action, unban.command_line, unban.operator), (AdminAction::Unban, true, None));
    assert_eq!((ban.action, ban.command_line), (AdminAction::Ban, false));
    assert_eq!([ban.operator, ban.subject].map(|person| person.unwrap().name), ["Olga", "Bob"]);
    let own = download(&club.service, &club.bob).await["moderation"].take();
    assert_eq!((&own["is_operator"], &own["log"][0]["action"]), (&json!(false), &json!("ban")));

    accounts.delete(&club.bob, PASSWORD).await.unwrap();
    let entries = club.admin.entries(None, None).await.unwrap();
    assert!(entries.len() == 3 && !format!("{entries:?}").contains("Bob"), "{entries:?}");

    for _ in 0..PAGE_SIZE - 1 {
        club.admin.invite().await.unwrap();
    }
    let first = club.admin.entries(None, None).await.unwrap();
    assert_eq!(club.admin.entries(None, Some(first[PAGE_SIZE - 1].id)).await.unwrap(), entries[1..]);
}
