use service::CredentialKind::{Session, Token};
use testkit::{Database, on_both_databases};

use super::{Foothold, refusal, session};
use crate::{PASSWORD, member, open, visitor};

on_both_databases!(
    a_new_password_ends_other_sessions_tokens_and_the_recovery_code,
    a_recovery_code_works_once_and_ends_everything,
    only_its_owner_sees_or_revokes_a_session_or_token,
);

async fn a_new_password_ends_other_sessions_tokens_and_the_recovery_code(database: &Database) {
    let service = open(database).await;
    let accounts = service.accounts();
    member(&service, "Ann").await;
    let (foothold, own) =
        (Foothold::in_account(&service, "Ann").await, session(&service, "Ann", "own").await);
    let code = accounts.new_recovery_code(&own.viewer, PASSWORD).await.unwrap();
    let racing = accounts.sign_in(&visitor(), "Ann", PASSWORD).await.unwrap();

    assert_eq!(
        refusal(accounts.change_password(&own, "a wrong one", "a new password").await),
        "wrong-password"
    );
    let renewed = accounts.change_password(&own, PASSWORD, "a new password").await.unwrap();
    for (secret, principal, works) in [("renewed", renewed, true), ("racing", racing, false)] {
        accounts.start_session(secret, &principal, "").await.unwrap();
        assert_eq!(accounts.session(secret).await.unwrap().is_some(), works, "{secret}");
    }
    assert_eq!(foothold.holds().await, (false, false));
    assert_eq!(refusal(accounts.recover(&visitor(), "Ann", &code, PASSWORD).await), "wrong-recovery-code");
    assert_eq!(refusal(accounts.sign_in(&visitor(), "Ann", PASSWORD).await), "wrong-credentials");
}

async fn a_recovery_code_works_once_and_ends_everything(database: &Database) {
    let service = open(database).await;
    let (accounts, ann) = (service.accounts(), member(&service, "Ann").await);
    member(&service, "Bob").await;
    let foothold = Foothold::in_account(&service, "Ann").await;
    let replaced = accounts.new_recovery_code(&ann, PASSWORD).await.unwrap();
    let code = accounts.new_recovery_code(&ann, PASSWORD).await.unwrap();
    let recover = async |name, code: &str| accounts.recover(&visitor(), name, code, "a new password").await;

    for (name, code) in [("Ann", replaced.as_str()), ("Bob", &code), ("Bob", ""), ("Nobody", &code)] {
        assert_eq!(refusal(recover(name, code).await), "wrong-recovery-code");
    }
    assert_eq!(recover("ann", &code.to_lowercase().replace('-', " ")).await.unwrap().viewer, ann);
    assert_eq!(foothold.holds().await, (false, false));
    assert_eq!(refusal(recover("Ann", &code).await), "wrong-recovery-code");
    accounts.sign_in(&visitor(), "Ann", "a new password").await.unwrap();
}

async fn only_its_owner_sees_or_revokes_a_session_or_token(database: &Database) {
    let service = open(database).await;
    let (accounts, ann, bob) =
        (service.accounts(), member(&service, "Ann").await, member(&service, "Bob").await);
    let foothold = Foothold::in_account(&service, "Ann").await;
    assert_eq!(refusal(accounts.create_token(&ann, "a wrong one", "bot").await), "wrong-password");
    assert_eq!(refusal(accounts.create_token(&ann, PASSWORD, " \0").await), "label-length");

    for (kind, label, left) in [(Session, "Firefox", (false, true)), (Token, "script", (false, false))] {
        let [listed] = accounts.credentials(&ann, kind).await.unwrap().try_into().unwrap();
        assert_eq!(listed.label, label);
        assert_eq!(accounts.credentials(&bob, kind).await.unwrap(), []);
        assert_eq!(refusal(accounts.revoke(&bob, kind, listed.id).await), "not-found");
        accounts.revoke(&ann, kind, listed.id).await.unwrap();
        assert_eq!(foothold.holds().await, left);
    }
}

#[tokio::test]
async fn no_secret_is_stored_as_it_is() {
    let database = Database::sqlite().await;
    let service = open(&database).await;
    let (accounts, ann) = (service.accounts(), member(&service, "Annabelle").await);
    member(&service, "Bob").await;
    session(&service, "Annabelle", "the session's secret").await;
    let secrets = [
        PASSWORD.to_owned(),
        "the session's secret".to_owned(),
        accounts.create_token(&ann, PASSWORD, "script").await.unwrap().1,
        accounts.new_recovery_code(&ann, PASSWORD).await.unwrap(),
        accounts.force_reset("Bob").await.unwrap(),
        accounts.invite().await.unwrap(),
    ];
    let file = database.url().strip_prefix("sqlite://").unwrap();
    let stored = [file, &format!("{file}-wal")].map(|file| std::fs::read(file).unwrap()).concat();
    let stored = String::from_utf8_lossy(&stored);
    assert!(stored.contains("Annabelle") && stored.contains("$argon2id$"));
    for secret in secrets {
        assert!(!stored.contains(&secret) && !stored.contains(&secret.replace('-', "")), "{secret}");
    }
}
